import { groupBy } from "../base/collections.ts";
import { baseNameOf, folderOf, foldersAbove } from "../base/paths.ts";
import type { SourceTree } from "../git/source-tree.ts";

/** The tree's files and those that the change deletes, so that what still names one leads to it. */
export interface Files extends Pick<SourceTree, "paths" | "has" | "named" | "under" | "read"> {
  isFolder(path: string): boolean;
  /** The files directly in a folder. */
  inFolder(folder: string): readonly string[];
}

export function filesWith(tree: SourceTree, deleted: readonly string[]): Files {
  const gone = new Set(deleted);
  const goneByName = groupBy(gone, baseNameOf);
  const goneByFolder = groupBy(
    deleted.flatMap((path) => [...foldersAbove(path)].map((folder) => ({ folder, path }))),
    ({ folder }) => folder,
  );
  const paths = gone.size === 0 ? tree.paths : [...tree.paths, ...gone];
  let byFolder: Map<string, string[]> | undefined;
  let folders: Set<string> | undefined;
  const listing = (): Map<string, string[]> => {
    byFolder ??= groupBy(paths, folderOf);
    return byFolder;
  };
  return {
    paths,
    read: tree.read,
    has: (path) => tree.has(path) || gone.has(path),
    named: (name) => [...tree.named(name), ...(goneByName.get(name) ?? [])],
    under: (folder) => [...tree.under(folder), ...(goneByFolder.get(folder) ?? []).map(({ path }) => path)],
    inFolder: (folder) => listing().get(folder) ?? [],
    isFolder: (path) => {
      folders ??= new Set([...listing().keys()].flatMap((folder) => [folder, ...foldersAbove(folder)]));
      return folders.has(path);
    },
  };
}

/** A path above the repository keeps its leading `..`, and so names no file. */
export function joinPath(folder: string, relative: string): string {
  const segments = folder === "." ? [] : folder.split("/");
  for (const segment of relative.split("/")) {
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/") || ".";
}

/** Without its dot, in lower case. Empty where there is none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") + 1 ? path.slice(dot + 1).toLowerCase() : "";
}

export function withoutExtension(path: string): string {
  const { length } = extensionOf(path);
  return length === 0 ? path : path.slice(0, -length - 1);
}

/** The nearest folder above the path that holds a file of one of these names. */
export function nearestFolderWith(files: Files, path: string, names: readonly string[]): string | undefined {
  for (const folder of foldersAbove(path)) {
    if (names.some((name) => files.has(folder === "." ? name : `${folder}/${name}`))) return folder;
  }
  return undefined;
}

/** `start`, then all that `next` leads to. */
export function closureOf<Item>(start: Iterable<Item>, next: (item: Item) => Iterable<Item>): Item[] {
  const found = new Set(start);
  for (const item of found) for (const other of next(item)) found.add(other);
  return [...found];
}
