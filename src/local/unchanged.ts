// The fast path: when nothing at all has changed since a run after which every needed unit was cached,
// its answer still stands. Nothing here may load zod, yaml or the dependency graph.
import { join } from "node:path";
import packageJson from "../../package.json" with { type: "json" };
import { digest } from "../base/digest.ts";
import { tryGit } from "../git/git.ts";
import { repositoryRoot } from "../git/refs.ts";
import { openSourceTree } from "../git/source-tree.ts";
import { localPath, STORE_FOLDER, writeLocal } from "../knowledge/layout.ts";
import { readLocalJson } from "./local-state.ts";
import type { LocalRequest } from "./request.ts";
import type { RunSummary } from "./summary.ts";
import { machineState, namesIn, stampOf, treeState } from "./surroundings.ts";

const FILE_NAME = "unchanged.json";

/** The state of everything that a run's answer depends on, taken before the run. */
export interface Standpoint {
  root: string;
  /** `circumstancesOf` */
  circumstances: string;
  /** `treeState` */
  tree: string;
  /** `machineState`, and the folders that it was asked about. */
  machine: string;
  projectRoots: string[];
}

interface Answer {
  version: 1;
  key: string;
  projectRoots: string[];
  summary: RunSummary;
}

/** The request, every ref, and the day, since verdicts and coverage maps expire. */
export async function circumstancesOf(request: LocalRequest): Promise<string> {
  const { cwd, base = "HEAD" } = request;
  const refs = await Promise.all([
    tryGit(cwd, ["for-each-ref", "--format=%(HEAD)%(objectname)%(refname)"]),
    tryGit(cwd, ["rev-parse", "HEAD", "--end-of-options", base]),
  ]);
  const day = new Date().toISOString().slice(0, 10);
  return digest(packageJson.version, day, JSON.stringify([{ ...request, cwd: "" }, refs]));
}

/** What the run would say, if that is known without selecting. */
export async function recallAnswer(request: LocalRequest): Promise<RunSummary | undefined> {
  const [tree, circumstances] = await Promise.all([
    repositoryRoot(request.cwd).then((root) => (root === undefined ? undefined : openSourceTree(root))),
    circumstancesOf(request),
  ]);
  const answer = tree && (readLocalJson(tree.root, FILE_NAME) as Partial<Answer> | null | undefined);
  if (!tree || answer?.version !== 1 || !Array.isArray(answer.projectRoots)) return undefined;
  const { root } = tree;
  const machine = machineState(root, answer.projectRoots.map(String));
  if (answer.key !== keyOf({ root, circumstances, tree: treeState(tree), machine })) return undefined;
  return answer.summary && { ...answer.summary, finishedAt: new Date().toISOString() };
}

/** Call last, once the run has written everything else. */
export function rememberAnswer(standpoint: Standpoint, summary: RunSummary): void {
  const answer: Answer = {
    version: 1,
    key: keyOf(standpoint),
    projectRoots: standpoint.projectRoots,
    summary,
  };
  writeLocal(standpoint.root, FILE_NAME, `${JSON.stringify(answer)}\n`);
}

/** Any other command that writes to `.testward/`, where git may not be looking, changes the key too. */
function keyOf({ root, circumstances, tree, machine }: Omit<Standpoint, "projectRoots">): string {
  const stamps = namesIn(join(root, STORE_FOLDER), true)
    .map((name) => join(root, STORE_FOLDER, name))
    .filter((path) => path !== localPath(root, FILE_NAME) && !path.endsWith(".lock"))
    .map(stampOf);
  return digest(circumstances, tree, machine, stamps.join("\0"));
}
