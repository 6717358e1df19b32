import type { FileSet } from "../git/commit-files.ts";
import { git, splitEntries } from "../git/git.ts";
import { fetchedBranchRef } from "../git/refs.ts";
import { committedStore } from "./knowledge.ts";
import { STORE_FOLDER, UPDATES_BRANCH } from "./layout.ts";

/** What the updates branch, as last fetched, offers that `HEAD` has never held: a file once deleted stays so. */
export async function locallyPending(root: string): Promise<FileSet> {
  const updates = await fetchedBranchRef(root, UPDATES_BRANCH);
  if (updates === undefined) return new Map();
  const [offered, everHeld] = await Promise.all([
    committedStore(root, updates),
    git(root, ["log", "-z", "--format=", "--name-only", "--no-renames", "HEAD", "--", STORE_FOLDER]),
  ]);
  const held = new Set(splitEntries(everHeld));
  return new Map([...offered].filter(([path]) => !held.has(path)));
}
