// Whether evaluating an expression can do more than produce its value.
import { after, isMark, isName, type Token } from "../tokens.ts";
import { PURE_MARK } from "./tokenize.ts";

/** Built-ins that touch nothing but what they return. */
const HARMLESS_CALLS =
  /^(Symbol(\.for)?|(Weak)?(Map|Set)|RegExp|\w*Error|\w+Array|Date|String|Number|Boolean|BigInt|Text(En|De)coder|Promise\.resolve|Object\.(freeze|create|keys|values|entries|fromEntries)|Array(\.isArray)?|Math\.\w+)$/;
const ACTING_KEYWORDS = new Set(["await", "delete", "yield"]);
const NOT_CALLEES = new Set("typeof void as satisfies in instanceof keyof async extends".split(" "));
const BEFORE_METHOD_NAME = new Set(["{", ",", "*", "async", "get", "set"]);

export function hasEffect(tokens: readonly Token[], start: number, end: number): boolean {
  const enclosing: string[] = [];
  let pureAtDepth = -1;
  for (let at = start; at < end; ) {
    const token = tokens[at] as Token;
    const previous = tokens[at - 1];
    const skipTo = endOfFunction(tokens, at, end, enclosing.at(-1));
    if (skipTo > at) {
      at = skipTo;
      continue;
    }
    if (token.kind === "name") {
      if (ACTING_KEYWORDS.has(token.text) && !isMark(previous, ".")) return true;
      if (token.text === "class" && !isMark(tokens[at + 1], ":")) return true;
    } else if (token.kind === "string") {
      if (at > start && isCallee(previous) && !isMark(previous, ">") && previous?.text !== "raw") return true;
    } else if (token.text === PURE_MARK) pureAtDepth = enclosing.length;
    else if (token.text === "++" || token.text === "--") return true;
    else if (token.text === "=" && isAssignment(tokens, at, start, enclosing.length)) return true;
    else if (token.text === "(" && at > start && isCallee(previous)) {
      if (pureAtDepth === enclosing.length) pureAtDepth = -1;
      else if (!HARMLESS_CALLS.test(calleeOf(tokens, at))) return true;
    }
    if (token.partner > at) enclosing.push(token.text);
    else if (token.partner >= 0) enclosing.pop();
    at++;
  }
  return false;
}

function isCallee(token: Token | undefined): boolean {
  if (token?.kind === "name") return !NOT_CALLEES.has(token.text);
  return token?.kind === "mark" && /^([)\]}>]|\?\.)$/.test(token.text);
}

/** Any `=` but the one that gives a declared variable its value. */
function isAssignment(tokens: readonly Token[], at: number, start: number, depth: number): boolean {
  if (depth > 0) return !isMark(tokens[at - 1], "<") && !isMark(tokens[at - 1], ">");
  let before = at - 1;
  while (
    before > start &&
    (tokens[before]?.kind === "name" || isMark(tokens[before], ".") || isMark(tokens[before], "]"))
  ) {
    before = Math.min(before, tokens[before]?.text === "]" ? (tokens[before] as Token).partner : before) - 1;
  }
  return isMark(tokens[before], "=");
}

/** `Object.freeze` for the `(` of `Object.freeze<T>(`. */
function calleeOf(tokens: readonly Token[], open: number): string {
  let at = open - 1;
  for (let depth = 0; at > open - 60 && (depth > 0 || isMark(tokens[at], ">")); at--) {
    if (isMark(tokens[at], ">")) depth++;
    else if (isMark(tokens[at], "<")) depth--;
  }
  const name = tokens[at]?.text ?? "";
  return isMark(tokens[at - 1], ".") ? `${tokens[at - 2]?.text}.${name}` : name;
}

/** The position after the piece of a function that starts here, since none of it runs yet. */
function endOfFunction(tokens: readonly Token[], at: number, end: number, enclosing?: string): number {
  const token = tokens[at] as Token;
  const isParenthesis = isMark(token, "(");
  const isMethod =
    isParenthesis &&
    enclosing === "{" &&
    BEFORE_METHOD_NAME.has(tokens[startOfKey(tokens, at - 1) - 1]?.text ?? "") &&
    /^[{:]$/.test(tokens[token.partner + 1]?.text ?? "");
  const stopAt = (stops: RegExp): number => {
    let stop = after(tokens, at);
    while (stop < end && !(tokens[stop]?.kind === "mark" && stops.test((tokens[stop] as Token).text))) {
      stop = after(tokens, stop);
    }
    return stop;
  };
  if (isMethod || isName(token, "function")) {
    let stop = stopAt(/^[{)\]}]$/);
    // A return type may have braces too.
    while (isMark(tokens[stop], "{")) stop = after(tokens, stop);
    return stop;
  }
  if (isMark(token, "=>")) return stopAt(/^[,;:=)\]}]$/);
  if (!isParenthesis) return at;
  const next = tokens[token.partner + 1];
  if (isMark(next, "=>")) return token.partner + 1;
  // Parameters before a return type, unless this is a branch of `a ? (b) : c`.
  const opensValue = /^([=:,(>]|async)$/.test(tokens[at - 1]?.text ?? "");
  return isMark(next, ":") && opensValue && !isMark(tokens[at - 1], ">") ? token.partner + 1 : at;
}

function startOfKey(tokens: readonly Token[], last: number): number {
  return isMark(tokens[last], "]") ? (tokens[last] as Token).partner : last;
}
