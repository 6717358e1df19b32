// Repository paths are relative, use forward slashes, and call the root ".".
import { posix, relative, resolve } from "node:path";

export function folderOf(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash < 0 ? "." : path.slice(0, slash);
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The folders above `path`, nearest first, ending with ".". */
export function* foldersAbove(path: string): Generator<string> {
  for (let folder = path; folder !== "."; ) {
    folder = folderOf(folder);
    yield folder;
  }
}

export function isWithin(path: string, folder: string): boolean {
  return folder === "." || path === folder || (path.startsWith(folder) && path[folder.length] === "/");
}

/** A path as a person or a Windows tool wrote it, in repository form. */
export function tidyPath(typed: string): string {
  return posix.normalize(typed.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}

/** A command-line argument, relative to `cwd` or absolute, as a repository path. */
export function toRepositoryPath(root: string, typed: string, cwd: string = process.cwd()): string {
  return tidyPath(relative(root, resolve(cwd, tidyPath(typed))));
}

/** The lower-case words of a path or name, split at punctuation and camelCase humps. */
export function wordsOf(text: string): string[] {
  return (text.normalize("NFC").match(/\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}+(?!\p{Ll})|\d+/gu) ?? []).map((word) =>
    word.toLowerCase(),
  );
}
