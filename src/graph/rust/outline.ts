import type { Outline } from "../language.ts";
import { commandOf, foldedStrings, MentionList } from "../strings.ts";
import {
  blockComment,
  isMark,
  isName,
  quotedSpan,
  rawSpan,
  restOfLine,
  type Token,
  tokenizer,
} from "../tokens.ts";

const FILE_SYSTEM = /^(fs|File|Path|PathBuf|glob|WalkDir|include_dir|include(_str|_bytes)?)$/;
const OWN_BINARY = /^(cargo_bin\w*|assert_cmd|trycmd|snapbox|current_exe|CARGO_BIN_EXE_.*)$/;

const tokenize = tokenizer({
  // A quote that no character and quote follow starts a lifetime.
  opener: `//|/\\*|[bc]?r#*"|[bc]?"|b?'(?=\\\\|[^']')`,
  span(source, opener, from) {
    if (opener === "//") return restOfLine(source, from);
    if (opener === "/*") return blockComment(source, from, true);
    if (opener.endsWith("'")) return { end: quotedSpan(source, from, "'", false).end };
    return opener.includes("r")
      ? rawSpan(source, from, `"${opener.replace(/[^#]/g, "")}`)
      : quotedSpan(source, from, '"', true);
  },
});

/**
 * `module` is the path of a `mod a;` below the modules around it, `include` a file that the compiler reads,
 * and `binary` says that the crate's own programs are started.
 */
export function outlineRust(text: string): Outline {
  const { tokens, damage } = tokenize(text);
  const list = new MentionList();
  const inline: { name: string; end: number }[] = [];
  const context = {
    usesFiles: tokens.some(({ kind, text }) => kind === "name" && FILE_SYSTEM.test(text)),
    spawns: tokens.some((token) => isName(token, "process")),
  };
  tokens.forEach((token, at) => {
    while (at > (inline.at(-1)?.end ?? at)) inline.pop();
    if (OWN_BINARY.test(token.text)) list.add("binary", "");
    if (token.kind !== "name") return;
    if (token.text === "mod") {
      const named = isMark(tokens[at + 2], "#") ? at + 3 : at + 1;
      const [name, next] = [tokens[named]?.text ?? "", tokens[named + 1]];
      if (isMark(next, "{") && inline.length < 16) inline.push({ name, end: (next as Token).partner });
      else if (isMark(next, ";")) list.add("module", [...inline.map((outer) => outer.name), name].join("/"));
    } else if (token.text === "path" && isMark(tokens[at + 1], "=") && tokens[at + 2]?.text.endsWith(".rs")) {
      list.add("include", (tokens[at + 2] as Token).text);
    } else if (/^include(_str|_bytes)?$/.test(token.text) && isMark(tokens[at + 1], "!")) {
      for (const { text: path } of foldedStrings(tokens, at + 3, Math.min(at + 4, tokens.length)))
        list.add("include", path);
    } else if (context.spawns && token.text === "Command" && isName(tokens[at + 3], "new")) {
      const isOwn = tokens.slice(at + 4, at + 10).some(({ text }) => OWN_BINARY.test(text));
      if (!isOwn) list.add("spawn", commandOf(tokens, at + 4));
    }
  });
  list.addStrings(tokens, context);
  return { mentions: list.mentions, damage };
}
