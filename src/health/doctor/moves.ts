import { foldersAbove } from "../../base/paths.ts";
import { diffCommits } from "../../git/change.ts";
import { splitEntries, tryGit } from "../../git/git.ts";
import { resolveCommit } from "../../git/refs.ts";
import type { SourceTree } from "../../git/source-tree.ts";

const COMMITS_SEARCHED = 2000;

/** Follows a file, or a folder whose files all went the same way, through committed and staged renames. */
export async function readMoves(tree: SourceTree): Promise<(path: string) => string | undefined> {
  const { root } = tree;
  if (!(tree.isRepository && (await resolveCommit(root, "HEAD")))) return () => undefined;
  const range = (await resolveCommit(root, `HEAD~${COMMITS_SEARCHED}`))
    ? `HEAD~${COMMITS_SEARCHED}..HEAD`
    : "HEAD";
  const log = await tryGit(root, [
    "log",
    "-z",
    "--format=",
    "--name-status",
    "-M",
    "--diff-filter=R",
    range,
    "--",
  ]);
  const entries = splitEntries(log ?? "");
  const renames = (await diffCommits(root, "HEAD")).files.flatMap(({ path, previousPath }) =>
    previousPath ? [[previousPath, path]] : [],
  );
  for (let at = 0; at < entries.length; at += 3) renames.push(entries.slice(at + 1, at + 3));

  // Newest first, so that a chain of renames leads to its last name.
  const files = new Map<string, string>();
  for (const [from = "", to = ""] of renames) {
    const last = tree.has(to) ? to : files.get(to);
    if (last && !tree.has(from) && !files.has(from)) files.set(from, last);
  }
  const folders = new Map<string, string | undefined>();
  for (const [from, to] of files) {
    for (const folder of foldersAbove(from)) {
      const rest = from.slice(folder.length);
      const target = to.endsWith(rest) ? to.slice(0, -rest.length) : undefined;
      folders.set(folder, folders.has(folder) && folders.get(folder) !== target ? undefined : target);
    }
  }
  return (path) => files.get(path) ?? (tree.under(path).length === 0 ? folders.get(path) : undefined);
}
