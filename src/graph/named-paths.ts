// Which files a string may name. The folder that it starts from is rarely known, so each likely one is tried.
import { baseNameOf, folderOf, foldersAbove, isWithin } from "../base/paths.ts";
import { isCode, isScript, isTestFolder } from "./file-kinds.ts";
import { extensionOf, type Files, joinPath } from "./files.ts";
import type { Link, Mention } from "./language.ts";
import { fixedFolderOf, folderScope, globToPattern, type Holding, patternScope } from "./scopes.ts";

export interface PathSearch {
  files: Files;
  /** The file that holds the string, and its package's folder. */
  from: string;
  home: string;
  sourcesOf(path: string): readonly Link[];
}

export function linksToNamedPath([kind, written]: Mention, search: PathSearch): Link[] {
  const { files, from, home } = search;
  const text = written.replace(/^(<rootDir>|\*+)?\/+/, "").replace(/\/\*+$/, "/");
  const isWord = kind === "word";
  const bases = [...foldersAbove(from)].filter(
    (base) => text.includes("/") || !isWord || isWithin(base, home),
  );
  const links = bases.flatMap((base) => linksAt(joinPath(base, text), isWord, search));
  if (links.length > 0 || (isWord && extensionOf(text) === "")) return links;
  const built =
    isWord && !text.includes("/") ? [] : bases.flatMap((base) => search.sourcesOf(joinPath(base, text)));
  if (built.length > 0) return built.map((link) => ({ ...link, kind: "spawn" }));
  // A helper or a variable supplies the folder.
  const tail = `/${text.replace(/^(\.+\/)+/, "")}`;
  return files
    .named(baseNameOf(text))
    .filter((path) => path.endsWith(tail) && isWithin(path, home))
    .filter((path) => !isCode(path) || tail.lastIndexOf("/") > 0 || isTestFolder(folderOf(path)))
    .map((path) => ({ ...linkToFile(path), nature: isTestFolder(folderOf(path)) ? undefined : "guess" }));
}

function linkToFile(path: string): Link {
  return { to: path, kind: isCode(path) || isScript(path) || extensionOf(path) === "" ? "spawn" : "data" };
}

function linksAt(path: string, isWord: boolean, { files, from, home }: PathSearch): Link[] {
  if (files.has(path)) {
    const isSure = !isWord || !isCode(path) || isTestFolder(folderOf(path));
    return path === from ? [] : [{ ...linkToFile(path), nature: isSure ? undefined : "guess" }];
  }
  const pattern = files.isFolder(path) ? path : globToPattern(path);
  const isPattern = pattern.includes("*");
  const folder = isPattern ? fixedFolderOf(pattern) : path;
  if (!files.isFolder(folder)) return [];
  const isAround = isWithin(from, folder);
  // `*.json` may lie anywhere, but is not looked for beyond the package.
  if (isAround && (!isPattern || isWord || !isWithin(folder, home))) return [];
  const isForTests = isTestFolder(folder) && (!isAround || folder === folderOf(from));
  const holding: Holding = isAround || (isWord && !isForTests) ? "data" : "all";
  return [
    {
      to: isPattern ? patternScope(pattern, holding) : folderScope(folder, holding),
      kind: "data",
      nature: isForTests && !isAround ? undefined : "guess",
    },
  ];
}
