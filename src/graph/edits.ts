// What the change did to its files, as far as their old and new text tell.
import { messageOf } from "../base/errors.ts";
import { decodeText } from "../base/text.ts";
import { type Change, changedPaths } from "../git/change.ts";
import { type FileSet, readCommitFiles } from "../git/commit-files.ts";
import { resolveCommit } from "../git/refs.ts";
import type { SourceTree } from "../git/source-tree.ts";
import { loadJavaScriptParser, loadLezerParser, languageOf as syntaxOf } from "../syntax/parse.ts";
import { ownExports } from "./exports.ts";
import { isCode } from "./file-kinds.ts";
import type { Outline } from "./language.ts";
import { languageOf } from "./languages.ts";
import { outlineText } from "./outlines.ts";

export interface Edit {
  before?: Outline;
  syntaxError?: string;
}

/** Files that are named without a base are compared with HEAD. */
export async function readEdits(tree: SourceTree, change: Change): Promise<Map<string, Edit>> {
  const paths = changedPaths(change).filter(isCode);
  const base =
    paths.length > 0 && tree.isRepository && (await resolveCommit(tree.root, change.base ?? "HEAD"));
  const old: FileSet = base ? await readCommitFiles(tree.root, base, paths) : new Map();
  const edits = new Map<string, Edit>();
  for (const path of paths) {
    const bytes = old.get(path);
    const oldText = bytes && decodeText(bytes);
    const language = languageOf(path, tree);
    const text = tree.read(path);
    edits.set(path, {
      before: language && oldText !== undefined ? outlineText(language, oldText, path) : undefined,
      syntaxError: text === undefined ? undefined : await findSyntaxError(path, text, oldText),
    });
  }
  return edits;
}

/** Longer texts are left to the scanner's own check of strings and brackets. */
const LONGEST_PARSED = 2 ** 20;

async function findSyntaxError(path: string, text: string, oldText = ""): Promise<string | undefined> {
  const syntax = syntaxOf(path);
  if (!syntax || text.length > LONGEST_PARSED) return undefined;
  if (syntax === "javascript") {
    const parse = await loadJavaScriptParser();
    try {
      parse(text, path);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }
  if (text === oldText) return undefined;
  // These grammars lag behind their languages, so an error counts only where there was none before.
  const parse = await loadLezerParser(syntax);
  const hasError = (source: string): boolean => {
    const cursor = parse(source).cursor();
    while (!cursor.type.isError) if (!cursor.next()) return false;
    return true;
  };
  return hasError(text) && !hasError(oldText) ? "it has a syntax error" : undefined;
}

/** Whether the change can matter to code that loads the file and uses none of its names. */
export function bearsOnLoading(now: Outline | undefined, before: Outline | undefined = now): boolean {
  if (!now?.wiring || !before?.wiring) return true;
  if ([...now.wiring.parts, ...before.wiring.parts].some(({ effect }) => effect)) return true;
  const loaded = ({ mentions, wiring }: Outline): string => String(wiring?.loads.map((at) => mentions[at]));
  const kept = new Set(ownExports(now.wiring));
  return loaded(now) !== loaded(before) || ownExports(before.wiring).some((name) => !kept.has(name));
}
