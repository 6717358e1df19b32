// Steps 1 to 3 of selecting: what is required, what is reached, and where to widen.
import { append } from "../base/collections.ts";
import type { CoverageSignal } from "../coverage/signal.ts";
import { type Change, changedPaths } from "../git/change.ts";
import type { DependencyGraph } from "../graph/graph.ts";
import type { Project } from "../knowledge/config.ts";
import { isConfigPath } from "../knowledge/layout.ts";
import type { Rule } from "../knowledge/rules.ts";
import type { Suite, Unit } from "../suite/suite.ts";
import { isInert } from "./inert.ts";
import { matchNames } from "./naming-signal.ts";
import { matchRules } from "./rule-signal.ts";
import type { Reason } from "./selection.ts";

export interface ChoiceFacts {
  suite: Suite;
  change: Change;
  rules: readonly Rule[];
  graph: Pick<DependencyGraph, "impactOf" | "dependentsOf">;
  coverage: Pick<CoverageSignal, "impactOf">;
  /** Units with a test that awaits its `fixed` re-test, and that test's name. */
  retests: readonly { unit: string; name: string }[];
  /** What could not be read. Any entry selects everything. */
  unknowns: readonly string[];
  isProjectWide(project: Project, path: string): boolean;
  isTestFile(project: Project, path: string): boolean;
}

export interface Choice {
  /** By unit. A unit that is absent was not chosen. */
  reasons: Map<string, Reason[]>;
  /** The fewest dependency edges between a unit and a changed file. */
  distances: Map<string, number>;
  /** Units that the graph reaches but the coverage map clears. */
  cleared: Set<string>;
  /** Everything should run, even tests that testward cannot list. */
  everything: boolean;
  unexplained: string[];
  warnings: string[];
}

/** A diff of thousands of files would otherwise bury each unit in reasons. */
const REASONS_PER_KIND = 3;

export function choose(facts: ChoiceFacts): Choice {
  const { suite, change, graph, coverage } = facts;
  const choice: Choice = {
    reasons: new Map(),
    distances: new Map(),
    cleared: new Set(),
    everything: false,
    unexplained: [],
    warnings: [],
  };
  const rulesFor = matchRules(facts.rules, suite);
  const namedAfter = matchNames(suite);
  const widenings = new Map<Project | "all", Reason[]>();
  let codeChanged = false;

  function add(unit: string, reason: Reason): void {
    const alike = choice.reasons.get(unit)?.filter(({ kind }) => kind === reason.kind) ?? [];
    const isNew = !alike.some(({ path, detail }) => path === reason.path && detail === reason.detail);
    if (isNew && alike.length < REASONS_PER_KIND) append(choice.reasons, unit, reason);
  }

  function addAll(units: readonly Unit[], reason: Reason): void {
    for (const unit of units) add(unit.path, reason);
  }

  function widen(projects: readonly Project[], path: string, detail: string): void {
    const affected = new Set(projects.flatMap((project) => [project, ...graph.dependentsOf(project)]));
    for (const target of projects.length > 0 ? affected : (["all"] as const)) {
      append(widenings, target, { kind: "widened", path, detail });
    }
  }

  /** Adds what the graph and the coverage map reach, and says whether that accounts for the file. */
  function follow(path: string): { reachesAny: boolean; explained: boolean; doubt?: string } {
    const impact = graph.impactOf(path);
    const executed = coverage.impactOf(path);
    for (const { unit, detail } of executed?.reached ?? []) add(unit, { kind: "coverage", path, detail });
    for (const { unit, kind, distance, via } of impact.reached) {
      choice.distances.set(unit, Math.min(distance, choice.distances.get(unit) ?? distance));
      if (executed?.clears(unit)) choice.cleared.add(unit);
      else if (unit !== path) add(unit, { kind, path, detail: via });
    }
    return {
      reachesAny: impact.reached.length > 0 || (executed?.reached.length ?? 0) > 0,
      explained: impact.explained || executed?.explained === true,
      doubt: impact.doubt,
    };
  }

  for (const path of changedPaths(change)) {
    const matches = rulesFor(path);
    for (const { rule, reason, units } of matches) {
      addAll(units, reason);
      if (rule.select === "all") choice.everything = true;
    }
    const written = matches.filter(({ rule, reason }) => rule.explains && reason.kind === "rule");
    // A rule whose tests are gone or misspelt accounts for nothing.
    const isRuled = written.some(({ rule, units }) => rule.select !== undefined || units.length > 0);
    const isQuiet = isInert(path) || written.some(({ rule }) => rule.select === "none");
    const signals = follow(path);
    const changedTests = suite.unitsIn(path);
    addAll(changedTests, { kind: "changed", path });
    const isTest =
      changedTests.length > 0 || suite.projectsAt(path).some((each) => facts.isTestFile(each, path));
    const namesakes = isQuiet || isTest ? [] : namedAfter(path);
    addAll(namesakes, { kind: "naming", path });
    codeChanged ||= !isQuiet || signals.reachesAny || matches.some(({ units }) => units.length > 0);

    const configured = suite.projects.filter((project) => facts.isProjectWide(project, path));
    if (isConfigPath(path)) {
      widen([], path, "it configures testward");
    } else if (configured.length > 0) {
      widen(configured, path, "it bears on the whole project");
    } else if (
      !isRuled &&
      (signals.doubt || !(isQuiet || isTest || signals.explained || namesakes.length > 0))
    ) {
      choice.unexplained.push(path);
      if (signals.doubt) choice.warnings.push(`${path} widens the selection: ${signals.doubt}`);
      widen(suite.projectsAt(path), path, signals.doubt ?? "nothing explains it");
    }
  }

  if (codeChanged) {
    addAll(
      suite.units.filter((unit) => unit.core),
      { kind: "core" },
    );
  }
  for (const { unit, name } of facts.retests)
    if (suite.unit(unit)) add(unit, { kind: "retest", detail: name });
  const unknowns = [...(change.unknown ? [change.unknown] : []), ...facts.unknowns];
  if (codeChanged && suite.units.length === 0)
    unknowns.push("no tests were found; `testward init` sets up projects");
  for (const detail of unknowns) {
    append(widenings, "all", { kind: "unknown", detail });
    choice.warnings.push(`Everything is selected: ${detail}`);
  }
  for (const [target, reasons] of widenings) {
    const units = target === "all" ? suite.units : suite.unitsOf(target);
    for (const reason of reasons.slice(0, REASONS_PER_KIND)) addAll(units, reason);
  }
  choice.everything ||= widenings.has("all");
  return choice;
}
