import type { Workspace } from "../suite/workspace.ts";
import type { Results } from "./results.ts";

export interface ResultsRequest {
  /** Files, folders or globs. Empty: look in the usual places. */
  patterns: readonly string[];
  /** What the patterns are relative to. */
  cwd: string;
  /** The test step's or job's result, as GitHub words it. */
  outcome?: "success" | "failure" | "cancelled" | "skipped";
  /** How many shards must have reported. */
  shards?: number;
  /** The projects that were meant to run, and in how many shards each. */
  expected?: readonly { project: string; shards: number }[];
  /** Only one shard is being read, so the others are not missing. */
  partial?: boolean;
  /** The commit that was tested. By default, the one that is checked out. */
  commit?: string;
  /** Nothing was meant to run, so finding no report is no problem. */
  expectsNothing?: boolean;
}

export async function readResults(
  _workspace: Pick<Workspace, "tree" | "suite">,
  _request: ResultsRequest,
): Promise<Results> {
  return { reports: [], tests: [], problems: [], notes: [] };
}
