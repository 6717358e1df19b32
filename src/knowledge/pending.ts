// What the updates branch offers that the default branch has yet to take.
import type { FileSet } from "../git/commit-files.ts";
import { type FetchOptions, fetchCommits } from "../git/fetch.ts";
import { git, splitEntries } from "../git/git.ts";
import { defaultBranchRef, fetchedBranchRef, resolveCommit } from "../git/refs.ts";
import type { Repo } from "../github/client.ts";
import { committedStore, verdictsIn } from "./knowledge.ts";
import { STORE_FOLDER, UPDATES_BRANCH } from "./layout.ts";
import { excuses } from "./standing.ts";

const NAMES_ONLY: readonly string[] = ["-z", "--name-only", "--no-renames"];

/** What the updates branch, as last fetched, has and `HEAD` lacks. A file once deleted stays so. */
export async function locallyPending(root: string): Promise<FileSet> {
  const updates = await fetchedBranchRef(root, UPDATES_BRANCH);
  if (updates === undefined || (await resolveCommit(root, "HEAD")) === undefined) return new Map();
  const added = await addedBetween(root, "HEAD", updates);
  if (added.size === 0) return new Map();
  const tips = ["HEAD", (await defaultBranchRef(root)) ?? "HEAD"];
  const [offered, deletions] = await Promise.all([
    committedStore(root, updates),
    // A deletion in the branch's own history has taken effect there, so the walk stops where they meet.
    git(root, [
      "log",
      ...NAMES_ONLY,
      "--format=",
      "--full-history",
      "--diff-filter=D",
      ...tips,
      `^${updates}`,
      "--",
      STORE_FOLDER,
    ]),
  ]);
  const deleted = new Set(splitEntries(deletions));
  return new Map([...offered].filter(([path]) => added.has(path) && !deleted.has(path)));
}

export interface LiveStores {
  live: FileSet;
  pending: FileSet;
  warnings: string[];
}

/** The default branch as it is now, and the updates branch less all that it has delivered or inherited. */
export async function liveStores(
  root: string,
  repo: Repo,
  defaultBranch: string,
  options: FetchOptions = {},
): Promise<LiveStores> {
  // Imported here, since every command loads this file and only CI gets this far.
  const { readUpdatesAsPermitted } = await import("../github/updates-branch.ts");
  const { live, offered, lastMerged, seesPulls } = await readUpdatesAsPermitted(repo, defaultBranch);
  const tip = offered?.head.sha;
  const spent = [live.sha, offered?.mergeBase.sha, lastMerged?.head].filter((commit) => commit !== undefined);
  const hasNews = tip !== undefined && !spent.includes(tip);
  await fetchCommits(root, hasNews ? [tip, ...spent] : [live.sha], options);
  const liveFiles = await committedStore(root, live.sha);
  if (!hasNews) return { live: liveFiles, pending: new Map(), warnings: [] };

  const newSince = await Promise.all(spent.map((commit) => addedBetween(root, commit, tip)));
  const onTip = await committedStore(root, tip);
  const pending = new Map([...onTip].filter(([path]) => newSince.every((added) => added.has(path))));
  // Without the merged pull requests, a pending excuse looks like one that was delivered and then deleted.
  const doubtful = seesPulls ? [] : verdictsIn(pending, []).filter(({ verdict }) => excuses(verdict));
  for (const { source } of doubtful) pending.delete(source);
  const warning = `Verdicts on ${UPDATES_BRANCH} excuse nothing in this job. Give it \`pull-requests: read\`.`;
  return { live: liveFiles, pending, warnings: doubtful.length > 0 ? [warning] : [] };
}

async function addedBetween(root: string, from: string, to: string): Promise<Set<string>> {
  const diff = ["diff-tree", "-r", ...NAMES_ONLY, "--diff-filter=A", from, to, "--", STORE_FOLDER];
  return new Set(splitEntries(await git(root, diff)));
}
