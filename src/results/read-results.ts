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
  /** Nothing was meant to run, so finding no report is no problem. */
  expectsNothing?: boolean;
}

export async function readResults(
  _workspace: Pick<Workspace, "tree" | "suite">,
  _request: ResultsRequest,
): Promise<Results> {
  return { reports: [], tests: [], problems: [], notes: [] };
}
