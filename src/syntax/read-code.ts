import type { Code } from "./code.ts";
import { type Language, loadJavaScriptParser, loadLezerParser } from "./parse.ts";

/** Throws a `SyntaxError` for JavaScript that does not parse, and a `RangeError` for code nested too deeply. */
export async function readCode(language: Language, text: string, path: string): Promise<Code> {
  if (language === "javascript") {
    const [parse, { lower }] = await Promise.all([loadJavaScriptParser(), import("./lower/javascript.ts")]);
    return lower(parse(text, path).program, text);
  }
  const lowerers = {
    python: () => import("./lower/python.ts"),
    go: () => import("./lower/go.ts"),
    java: () => import("./lower/java.ts"),
  };
  const [parse, { lower }] = await Promise.all([loadLezerParser(language), lowerers[language]()]);
  return lower(parse(text).topNode, text);
}
