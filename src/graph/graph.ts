import type { Change } from "../git/change.ts";
import type { Project } from "../knowledge/config.ts";
import type { Workspace } from "../suite/workspace.ts";

/** A unit that a changed file can affect. */
export interface Reach {
  unit: string;
  /** `import` for code, `data` for snapshots, fixtures and embedded files, `spawn` for scripts and binaries. */
  kind: "import" | "data" | "spawn";
  /** Edges from the unit to the file: 1 is direct. */
  distance: number;
  /** The file that uses the changed one, on the shortest way to the unit. */
  via?: string;
}

export interface Impact {
  reached: readonly Reach[];
  /** Whether `reached` can be trusted to be everything. */
  explained: boolean;
  /** Why not, for people: "it does not parse". */
  doubt?: string;
}

export interface DependencyGraph {
  impactOf(path: string): Impact;
  /** Every file that the unit's outcome depends on, or undefined when something on the way cannot be followed. */
  inputsOf(unit: string): readonly string[] | undefined;
  /** The other projects that use this one, directly or not. */
  dependentsOf(project: Project): readonly Project[];
  warnings: readonly string[];
}

/** Imports of the change's deleted and renamed files still lead to their old paths. */
export async function loadDependencyGraph(
  _workspace: Pick<Workspace, "root" | "tree" | "suite">,
  _change?: Change,
): Promise<DependencyGraph> {
  return {
    impactOf: () => ({ reached: [], explained: false }),
    inputsOf: () => undefined,
    dependentsOf: () => [],
    warnings: [],
  };
}
