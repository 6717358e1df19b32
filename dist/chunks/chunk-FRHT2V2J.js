import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/base/paths.ts
import { posix, relative, resolve } from "node:path";
function folderOf(path) {
  const slash = path.lastIndexOf("/");
  return slash < 0 ? "." : path.slice(0, slash);
}
function baseNameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function* foldersAbove(path) {
  for (let folder = path; folder !== "."; ) {
    folder = folderOf(folder);
    yield folder;
  }
}
function isWithin(path, folder) {
  return folder === "." || path === folder || path.startsWith(folder) && path[folder.length] === "/";
}
function tidyPath(typed) {
  return posix.normalize(typed.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}
function toRepositoryPath(root, typed, cwd = process.cwd()) {
  return tidyPath(relative(root, resolve(cwd, tidyPath(typed))));
}
function wordsOf(text) {
  return (text.normalize("NFC").match(new RegExp("\\p{Lu}?[\\p{Ll}\\p{Lo}]+|\\p{Lu}+(?!\\p{Ll})|\\d+", "gu")) ?? []).map(
    (word) => word.toLowerCase()
  );
}

export {
  folderOf,
  baseNameOf,
  foldersAbove,
  isWithin,
  tidyPath,
  toRepositoryPath,
  wordsOf
};
