// The words of a command line, with every kind of quote that keyboards and phones produce.

export interface Word {
  text: string;
  quoted: boolean;
  /** Where it starts and ends in the line. */
  start: number;
  end: number;
}

const QUOTES = [/``(.+?)``/, /`([^`]+)`/, /["“„]([^"”“]*)["”“]/, /['‘]([^'’]*)['’]/];
const QUOTED = QUOTES.map(({ source }) => source).join("|");
// A phone turns two hyphens into a dash.
const OPTION = /^(?:--?|[–—])([a-z]+)=?$/i;
const WORD = new RegExp(`(?:${QUOTED})(?=[\\s,.:;]|$)[,.:;]?|(?:--?|[–—])[a-z]+=|\\S+`, "gi");

export function splitWords(line: string): Word[] {
  return [...line.matchAll(WORD)].map((match) => {
    const inside = match.slice(1).find((group) => group !== undefined);
    const { 0: whole, index: start } = match;
    return { text: inside?.trim() ?? whole, quoted: inside !== undefined, start, end: start + whole.length };
  });
}

/** `note` for `--note`. */
export function optionName({ text, quoted }: Word): string | undefined {
  return quoted ? undefined : OPTION.exec(text)?.[1]?.toLowerCase();
}

/** Text as one word that `splitWords` reads back. */
export function quoteWord(text: string): string {
  if (/^[\p{L}\d][\p{L}\d./_*-]*$/u.test(text)) return text;
  if (!/["”“]/.test(text)) return `"${text}"`;
  return text.includes("`") ? `\`\` ${text} \`\`` : `\`${text}\``;
}
