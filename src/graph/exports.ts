import { memoize } from "../base/collections.ts";
import { closureOf } from "./files.ts";
import type { Wiring } from "./language.ts";
import type { Vertex } from "./network.ts";

export interface Exports {
  values: ReadonlySet<string>;
  types: ReadonlySet<string>;
}

export function ownExports(wiring: Wiring | undefined): string[] {
  return wiring?.parts.flatMap((part) => part.exports ?? []) ?? [];
}

/** Finds the names that a module is known to export, with those that it passes on. */
export function exportFinder(): (vertex: Vertex) => Exports {
  return memoize((vertex: Vertex) => {
    const wirings = closureOf([vertex], ({ needs, outline }) => {
      const stars = new Set(outline?.wiring?.stars);
      return needs.filter(({ mention }) => stars.has(mention)).map(({ to }) => to);
    }).map(({ outline }) => outline?.wiring);
    return {
      values: new Set(wirings.flatMap(ownExports)),
      types: new Set(wirings.flatMap((wiring) => wiring?.types ?? [])),
    };
  });
}
