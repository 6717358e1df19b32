import type { Change } from "../git/change.ts";
import type { DependencyGraph } from "../graph/graph.ts";
import type { Workspace } from "../suite/workspace.ts";

/** What the coverage map knows about one changed file. */
export interface CoverageImpact {
  /** Units that execute the changed functions or read the file, with a few words on which. */
  reached: readonly { unit: string; detail: string }[];
  /** Whether the map proves that a unit which the graph reaches does not execute the change. */
  clears(unit: string): boolean;
  /** Whether the map accounts for the file even where the graph cannot. */
  explained: boolean;
}

export interface CoverageSignal {
  /** Undefined where the map says nothing of the file. */
  impactOf(path: string): CoverageImpact | undefined;
  warnings: readonly string[];
}

export async function loadCoverageSignal(
  _workspace: Workspace,
  _change: Change,
  _graph: DependencyGraph,
): Promise<CoverageSignal> {
  return { impactOf: () => undefined, warnings: [] };
}
