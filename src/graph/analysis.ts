// Answers the graph's questions from the network.
import { memoize, unique } from "../base/collections.ts";
import { isWithin } from "../base/paths.ts";
import { listSome } from "../base/text.ts";
import { type Change, changedPaths } from "../git/change.ts";
import type { SourceTree } from "../git/source-tree.ts";
import { LOCAL_FOLDER } from "../knowledge/layout.ts";
import type { Suite } from "../suite/suite.ts";
import { dependentsFinder } from "./dependents.ts";
import { bearsOnLoading, type Edit } from "./edits.ts";
import { isCode, isManifest } from "./file-kinds.ts";
import { filesWith } from "./files.ts";
import type { DependencyGraph, Impact, Reach } from "./graph.ts";
import { inputsFinder } from "./inputs.ts";
import { createLinker } from "./linker.ts";
import { buildNetwork, type Edge, followNeeds, type Vertex } from "./network.ts";
import { CACHE_NAME, openOutlines } from "./outlines.ts";
import { createSpreader, createTrail } from "./spread.ts";

export interface GraphFacts {
  tree: SourceTree;
  suite: Suite;
  change: Change | undefined;
  /** Absent for a change that is too large to be followed name by name. */
  edits: ReadonlyMap<string, Edit> | undefined;
}

export function analyse({ tree, suite, change = { files: [] }, edits }: GraphFacts): DependencyGraph {
  const changed = new Set(changedPaths(change));
  const files = filesWith(
    tree,
    [...changed].filter((path) => !tree.has(path)),
  );
  const outlines = openOutlines(tree);
  const linker = createLinker(files, outlines.of, (path) => suite.unitsIn(path).length > 0);
  const network = buildNetwork(suite, files, linker, outlines.of);
  outlines.save();

  const spread = createSpreader();
  const sharedTrail = createTrail();
  const readable = [...network.units.values()].filter(({ unit }) => unit?.files.some(isCode));
  const accounted = followNeeds(readable, accountsForTarget);
  const isAccounted = (path: string): boolean => accounted.has(network.files.get(path) as Vertex);
  const isExplained = (path: string): boolean => isAccounted(path) && !isManifest(path);
  const unreadable = [...network.units.values()].flatMap(({ unit }) =>
    unit && !unit.files.some(isCode) ? [unit] : [],
  );
  const imported = memoize(() =>
    followNeeds(network.units.values(), (edge) => edge.kind === "import" && !edge.nature),
  );

  /** Files that the change has deleted together with the mentions of them. */
  const retired = memoize(() => {
    const targets = new Set<unknown>();
    for (const [path, { before }] of edits ?? []) {
      if (before && (isAccounted(path) || targets.has(path))) {
        linker.linkFile(path, before, ({ to, nature }) => nature || targets.add(to));
      }
    }
    for (const { path, previousPath } of change.files) if (isAccounted(path)) targets.add(previousPath);
    return targets;
  });

  function reachOf(vertex: Vertex, path: string): Pick<Impact, "reached" | "overlaps"> {
    const loading = [{ vertex, bearsOnLoading: true }];
    if (!edits && changed.has(path)) return { reached: spread(loading, sharedTrail), overlaps: true };
    if (bearsOnLoading(vertex.outline, edits?.get(path)?.before)) {
      return { reached: spread(loading, createTrail()) };
    }
    const reached = spread([{ vertex, bearsOnLoading: false }], createTrail());
    // No test uses its names, but one that loads it shows whether it still loads.
    return { reached: reached.length > 0 ? reached : spread(loading, createTrail()).slice(0, 1) };
  }

  function doubtAbout(path: string, vertex: Vertex | undefined): string | undefined {
    if (!vertex) return undefined;
    if (outlines.wasDamaged)
      return `the cache ${LOCAL_FOLDER}/${CACHE_NAME} was damaged, and has been rebuilt`;
    const problem = edits?.get(path)?.syntaxError ?? vertex.outline?.damage;
    // A fixture may be broken on purpose.
    return problem && imported(undefined).has(vertex) ? `it does not parse: ${problem}` : undefined;
  }

  function impactOf(path: string): Impact {
    const vertex = network.files.get(path);
    const doubt = doubtAbout(path, vertex);
    const explained = !doubt && (isExplained(path) || (!tree.has(path) && retired(undefined).has(path)));
    const { reached, overlaps } = vertex ? reachOf(vertex, path) : { reached: [] };
    // What explains the file for the tests that can be read says nothing of those that cannot.
    const blind = (explained && suite.unitsIn(path).length === 0 ? unreadable : [])
      .filter(({ project }) => isWithin(path, project.root))
      .map(({ path: unit }): Reach => ({ unit, kind: "spawn", distance: FAR, outsideImports: true }));
    return { reached: [...reached, ...blind], explained, doubt, overlaps };
  }

  const damaged = [...network.files.values()]
    .filter((vertex) => vertex.outline?.damage && imported(undefined).has(vertex))
    .flatMap(({ path }) => (path === undefined || changed.has(path) ? [] : [path]));
  return {
    impactOf: memoize(impactOf),
    inputsOf: inputsFinder({ network, tree, isExplained, unreadable: new Set(unreadable) }),
    dependentsOf: dependentsFinder(suite, network, linker),
    warnings:
      damaged.length === 0
        ? []
        : [
            `${listSome(unique(damaged))} could not be parsed, so the tests that load it depend on its whole package.`,
          ],
  };
}

/** The distance of a unit that no edge leads to. */
const FAR = 10;

/** An import of types accounts only for a file that holds nothing else. */
function accountsForTarget({ nature, to }: Edge): boolean {
  if (nature !== "type") return nature === undefined || nature === "shallow";
  return to.outline?.wiring?.parts.every(({ exports, effect }) => !exports && !effect) ?? false;
}
