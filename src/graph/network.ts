// The files that the units lead to, and the edges between them.
import type { Suite, Unit } from "../suite/suite.ts";
import { isCode } from "./file-kinds.ts";
import type { Files } from "./files.ts";
import type { Link, LinkKind, Outline } from "./language.ts";
import type { Linker } from "./linker.ts";
import type { Scope } from "./scopes.ts";

/** A file, a unit, or a scope. */
export interface Vertex {
  /** Only a file has one. */
  path: string | undefined;
  unit: Unit | undefined;
  outline: Outline | undefined;
  needs: Edge[];
  users: Edge[];
}

export interface Edge {
  from: Vertex;
  to: Vertex;
  kind: LinkKind;
  nature: Link["nature"];
  /** The position of the mention behind it, or -1. */
  mention: number;
}

export interface Network {
  files: ReadonlyMap<string, Vertex>;
  units: ReadonlyMap<string, Vertex>;
}

export function buildNetwork(
  suite: Suite,
  files: Files,
  linker: Linker,
  outlineOf: (path: string) => Outline | undefined,
): Network {
  const byPath = new Map<string, Vertex>();
  const byScope = new Map<string, Vertex>();
  const units = new Map<string, Vertex>();

  function fileVertex(path: string): Vertex {
    let vertex = byPath.get(path);
    if (!vertex) {
      vertex = createVertex(path, undefined);
      byPath.set(path, vertex);
    }
    return vertex;
  }

  function scopeVertex(scope: Scope): Vertex {
    let vertex = byScope.get(scope.key);
    if (!vertex) {
      vertex = createVertex(undefined, undefined);
      byScope.set(scope.key, vertex);
      // A folder's name in a string would otherwise tie its tests, and all that they import, to each other.
      for (const to of scope.members(files)) {
        if (!isCode(to) || !suite.unitsIn(to).some(holdsOnlyTests))
          connect(vertex, { to, kind: "import" }, -1);
      }
    }
    return vertex;
  }

  function connect(from: Vertex, { to: target, kind, nature }: Link, mention: number): void {
    const to = typeof target === "string" ? fileVertex(target) : scopeVertex(target);
    const edge = { from, to, kind, nature, mention };
    from.needs.push(edge);
    to.users.push(edge);
  }

  for (const unit of suite.units) {
    const vertex = createVertex(undefined, unit);
    units.set(unit.path, vertex);
    for (const to of unit.files) connect(vertex, { to, kind: "import" }, -1);
    for (const link of linker.linksOfUnit(unit)) connect(vertex, link, -1);
  }
  // The loop also visits the files that it adds.
  for (const [path, vertex] of byPath) {
    vertex.outline = outlineOf(path);
    linker.linkFile(path, vertex.outline, (link, mention) => connect(vertex, link, mention));
  }
  return { files: byPath, units };
}

function createVertex(path: string | undefined, unit: Unit | undefined): Vertex {
  return { path, unit, outline: undefined, needs: [], users: [] };
}

/** Rust keeps tests in the files of the product. */
function holdsOnlyTests({ path }: Unit): boolean {
  return !path.endsWith(".rs");
}

/** The vertices that `start` leads to along the edges that pass, and the targets of shallow ones. */
export function followNeeds(start: Iterable<Vertex>, passes: (edge: Edge) => boolean): Set<Vertex> {
  const found = new Set(start);
  const ends: Vertex[] = [];
  for (const vertex of found) {
    for (const edge of vertex.needs) {
      if (!passes(edge)) continue;
      if (edge.nature === "shallow") ends.push(edge.to);
      else found.add(edge.to);
    }
  }
  for (const vertex of ends) found.add(vertex);
  return found;
}
