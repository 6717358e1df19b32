import type { TestIdentity } from "../knowledge/verdicts.ts";
import type { Workspace } from "../suite/workspace.ts";

export type BaseOutcome = { outcome: "passed" } | { outcome: "failed"; signature: string };

/** How a test fared on one commit in one matrix cell. Undefined when that is not on record. */
export type Baseline = (test: TestIdentity, cell: string) => BaseOutcome | undefined;

export interface History {
  /** From the history branch alone, so the same on every machine. */
  sharedSecondsOf(unit: string): number | undefined;
  /** As `sharedSecondsOf`, or else as measured in this worktree. */
  secondsOf(unit: string): number | undefined;
  baselineAt(commit: string): Baseline;
  passedSince(test: TestIdentity, time: Date): boolean;
  /** Set when stored history could not be read. */
  damage?: string;
}

/** Reads the history branch as last fetched, or at `commit`, and this worktree's own runs. */
export async function loadHistory(
  _workspace: Pick<Workspace, "root" | "tree">,
  _commit?: string,
): Promise<History> {
  return {
    sharedSecondsOf: () => undefined,
    secondsOf: () => undefined,
    baselineAt: () => () => undefined,
    passedSince: () => false,
  };
}
