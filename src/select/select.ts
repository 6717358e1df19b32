import { loadCoverageSignal } from "../coverage/signal.ts";
import type { Change } from "../git/change.ts";
import { type DependencyGraph, loadDependencyGraph } from "../graph/graph.ts";
import { type History, loadHistory } from "../history/history.ts";
import type { Budget } from "../knowledge/budget.ts";
import { awaitsRetest } from "../knowledge/standing.ts";
import { isProjectWide, isTestFile } from "../runners/runners.ts";
import type { Workspace } from "../suite/workspace.ts";
import { choose } from "./choose.ts";
import type { Selection } from "./selection.ts";

export interface SelectOptions {
  /** These two override the config's. */
  budget?: Budget;
  confidence?: number;
  /** Units that failed earlier on the pull request. They run, but stay misses. */
  failedEarlier?: readonly string[];
  /** Given by a caller that has loaded them already. */
  history?: History;
  graph?: DependencyGraph;
}

/** Gathers what is known about the change, and selects its tests. */
export async function selectTests(
  workspace: Workspace,
  change: Change,
  options: SelectOptions = {},
): Promise<Selection> {
  const { suite, tree, knowledge, standing } = workspace;
  const [history, graph] = await Promise.all([
    options.history ?? loadHistory(workspace),
    options.graph ?? loadDependencyGraph(workspace, change),
  ]);
  const coverage = await loadCoverageSignal(workspace, change, graph);
  const choice = choose({
    suite,
    change,
    graph,
    coverage,
    rules: knowledge.rules,
    retests: standing.inForce
      .filter(({ verdict, test, at }) => awaitsRetest(verdict) && !history.passedSince(test, new Date(at)))
      .map(({ test }) => test),
    unknowns: [...knowledge.unreadable, ...(history.damage ? [history.damage] : [])],
    isProjectWide: (project, path) => isProjectWide(project, path, tree),
    isTestFile,
  });
  const failedEarlier = new Set(options.failedEarlier);
  const selection: Selection = {
    scope: "some",
    selected: [],
    skipped: [],
    unexplained: choice.unexplained,
    warnings: [...choice.warnings, ...graph.warnings, ...coverage.warnings],
  };
  for (const { path: unit, project } of suite.units) {
    const entry = { unit, project: project.name, seconds: history.secondsOf(unit) };
    const reasons = choice.reasons.get(unit) ?? [];
    if (failedEarlier.has(unit)) reasons.push({ kind: "failed-earlier" });
    if (reasons.length > 0) selection.selected.push({ ...entry, reasons });
    else
      selection.skipped.push({ ...entry, cause: choice.cleared.has(unit) ? "not-executed" : "unaffected" });
  }
  if (selection.selected.length === 0 && !choice.everything) selection.scope = "none";
  else if (selection.skipped.length === 0) selection.scope = "all";
  return selection;
}
