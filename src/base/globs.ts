import { Minimatch } from "minimatch";
import { append } from "./collections.ts";
import { folderOf, foldersAbove, isWithin } from "./paths.ts";

export type PathMatcher = (path: string) => boolean;

const MAGIC = /[*?[{(\\]/;

/** A backslash is a Windows separator unless it escapes a bracket. */
function tidyGlob(glob: string): string {
  const tidy = glob
    .normalize("NFC")
    .replace(/\\(?![[\]{}()!])/g, "/")
    .replace(/^(\.?\/)+|\/$/g, "");
  return tidy === "" ? "." : tidy;
}

function compileGlob(glob: string): PathMatcher {
  if (!MAGIC.test(glob)) return (path) => isWithin(path, glob);
  // `app/[id]/**` may mean a character class or a folder of that name, so both readings match.
  const readings = new Set([glob, glob.replace(/(?<!\\)[[\]]/g, "\\$&")]);
  // A Go package is named by its folder, which `folder/**` has to match too.
  if (glob.endsWith("/**")) for (const reading of [...readings]) readings.add(reading.slice(0, -3));
  const patterns = [...readings].map(
    (reading) => new Minimatch(reading, { dot: true, nonegate: true, nocomment: true }),
  );
  return (path) => glob === "**" || isWithin(path, glob) || patterns.some((pattern) => pattern.match(path));
}

/** A plain folder matches what it holds, and a glob that starts with `!` takes paths away. */
export function compileGlobs(globs: readonly string[]): PathMatcher {
  const included = globs.filter((glob) => !glob.startsWith("!")).map((glob) => compileGlob(tidyGlob(glob)));
  const excluded = globs
    .filter((glob) => glob.startsWith("!"))
    .map((glob) => compileGlob(tidyGlob(glob.slice(1))));
  return (path) => {
    const composed = path.normalize("NFC");
    return included.some((matches) => matches(composed)) && !excluded.some((matches) => matches(composed));
  };
}

/** The glob that matches this path and no other. */
export function literalGlob(path: string): string {
  return path.replace(/[[\]{}()]|^!/g, "\\$&").replace(/[*?\\]/g, (char, at: number, text: string) => {
    if (char !== "\\") return `[${char}]`;
    return /[[\]{}()!]/.test(text.charAt(at + 1)) ? char : "?";
  });
}

/** The deepest path that holds, or is, everything that the glob can match. */
export function literalPrefix(glob: string): string {
  const tidy = tidyGlob(glob);
  const magic = tidy.search(MAGIC);
  return magic < 0 ? tidy : folderOf(tidy.slice(0, magic));
}

/** What a matching path must have: a folder or file of some name, as "/name", or else a prefix. */
function indexKey(glob: string): string {
  const tidy = tidyGlob(glob);
  // Braces and parentheses may hold slashes.
  const segments = /[{(]/.test(tidy) ? [] : tidy.split("/");
  const plainAt = segments.findLastIndex((segment) => !MAGIC.test(segment));
  const followsMagic = segments.slice(0, plainAt + 1).some((segment) => MAGIC.test(segment));
  return followsMagic ? `/${segments[plainAt]}` : literalPrefix(glob);
}

/** Finds the values whose globs match a path, without trying those that cannot. */
export function indexByGlobs<Value>(
  values: Iterable<Value>,
  globsOf: (value: Value) => readonly string[],
): (path: string) => Value[] {
  const byKey = new Map<string, { value: Value; order: number; matches?: PathMatcher }[]>();
  let order = 0;
  for (const value of values) {
    const entry = { value, order: order++ };
    for (const glob of globsOf(value)) if (!glob.startsWith("!")) append(byKey, indexKey(glob), entry);
  }
  if (byKey.size === 0) return () => [];
  return (path) => {
    const composed = path.normalize("NFC");
    const names = composed.split("/").map((segment) => `/${segment}`);
    const candidates = [composed, ...foldersAbove(composed), ...names].flatMap((key) => byKey.get(key) ?? []);
    return [...new Set(candidates)]
      .filter((entry) => {
        entry.matches ??= compileGlobs(globsOf(entry.value));
        return entry.matches(composed);
      })
      .sort((a, b) => a.order - b.order)
      .map((entry) => entry.value);
  };
}
