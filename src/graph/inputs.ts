import { memoize } from "../base/collections.ts";
import { folderOf, foldersAbove } from "../base/paths.ts";
import type { SourceTree } from "../git/source-tree.ts";
import { STORE_FOLDER } from "../knowledge/layout.ts";
import { isInert } from "../select/inert.ts";
import type { Unit } from "../suite/suite.ts";
import { isCode, isManifest } from "./file-kinds.ts";
import { filesWith } from "./files.ts";
import { followNeeds, type Network } from "./network.ts";

interface InputFacts {
  network: Network;
  tree: SourceTree;
  isExplained(path: string): boolean;
  unreadable: ReadonlySet<Unit>;
}

/**
 * Finds a unit's inputs: every file that it leads to, whatever names it uses, the manifests above those,
 * and its project's data files that nothing accounts for, since any test may be the one that reads them.
 */
export function inputsFinder(facts: InputFacts): (unit: string) => string[] | undefined {
  const { network, tree, isExplained, unreadable } = facts;
  const { inFolder } = filesWith(tree, []);
  const manifestsIn = memoize((folder: string) => inFolder(folder).filter(isManifest));
  const manifestsFor = memoize((folder: string) => [folder, ...foldersAbove(folder)].flatMap(manifestsIn));
  const strayData = memoize((root: string) =>
    tree
      .under(root)
      .filter(
        (path) => !isCode(path) && !isInert(path) && !isExplained(path) && !path.startsWith(STORE_FOLDER),
      ),
  );
  return (unitPath) => {
    const start = network.units.get(unitPath);
    if (!start?.unit || unreadable.has(start.unit)) return undefined;
    const inputs = new Set(strayData(start.unit.project.root));
    for (const { path, needs } of followNeeds([start], ({ nature }) => nature !== "type")) {
      if (needs.some(({ nature }) => nature === "open")) return undefined;
      if (path === undefined || !tree.has(path)) continue;
      inputs.add(path);
      for (const manifest of manifestsFor(folderOf(path))) inputs.add(manifest);
    }
    return [...inputs].sort();
  };
}
