import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  assessMap
} from "./chunk-H6ZFU72E.js";
import "./chunk-5GX3RNW4.js";
import {
  loadDependencyGraph
} from "./chunk-LANRLR4I.js";
import "./chunk-EJ4K72ZM.js";
import {
  loadersOf,
  runnersIn
} from "./chunk-JS6XGNDX.js";
import "./chunk-DR46J5G4.js";
import "./chunk-572AH3DU.js";
import "./chunk-JJHTEQCB.js";
import "./chunk-WFRKJUJ4.js";
import "./chunk-M6BZ5AMA.js";
import "./chunk-ZGWQWYR6.js";
import "./chunk-W434LJ3R.js";
import "./chunk-DTMUHNHB.js";
import "./chunk-7HF6CMCY.js";
import "./chunk-XTUDSCRK.js";
import "./chunk-ZXGRY3OB.js";
import "./chunk-QINBYLQ7.js";
import "./chunk-FRHT2V2J.js";
import "./chunk-AVRYX2FL.js";
import "./chunk-QXQNVAGV.js";
import "./chunk-43I7JDX5.js";
import "./chunk-I2B7WBJL.js";
import {
  unique
} from "./chunk-CSFU4L5N.js";
import {
  functionOf,
  outermost
} from "./chunk-ZII5H2HZ.js";
import "./chunk-KBJ5KLCI.js";
import "./chunk-4763E23U.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";

// src/coverage/untested.ts
async function untestedChanges(workspace, change) {
  const { assessed, outlineOf } = await assessMap(workspace);
  if (!assessed?.trusted) return [];
  const { tree, suite } = workspace;
  const { map, trusted, setOf } = assessed;
  const [{ readEdits }, { measuredSources, placeOf }] = await Promise.all([
    import("./edits-3DZETJF7.js"),
    import("./measured-source-PXH3I76L.js")
  ]);
  const isSource = measuredSources(workspace, map);
  const edits = await readEdits(
    tree,
    change,
    change.files.filter(({ path }) => isSource(path)),
    outlineOf
  );
  const candidates = [...edits].flatMap(([path, { outline, regions }]) => {
    const file = map.files.get(path);
    const ranBy = runnersIn(file);
    const functions = unique(regions.flatMap((region) => functionOf(region) ?? []));
    const idle = outermost(functions.filter((region) => !ranBy(region)));
    const isOnRecord = !file || (loadersOf(file) & ~trusted) === 0n && file.hashes.length > 0;
    return isOnRecord && idle.length > 0 ? [{ path, file, places: idle.map((each) => placeOf(outline, each)) }] : [];
  });
  if (candidates.length === 0) return [];
  const graph = await loadDependencyGraph(workspace, change);
  return candidates.flatMap(({ path, file, places }) => {
    const { reached, explained } = graph.impactOf(path);
    if (!file && reached.length > 0) return [];
    const neighbours = explained ? [] : suite.projectsAt(path).flatMap((project) => suite.unitsOf(project));
    const suspects = [...reached.map(({ unit }) => unit), ...neighbours.map((unit) => unit.path)];
    return suspects.every((unit) => setOf(unit) & trusted) ? places.map((place) => ({ path, ...place })) : [];
  });
}
export {
  untestedChanges
};
