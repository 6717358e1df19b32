// The files that the units lead to, and the edges between them. Both are numbers until they are looked at,
// since a change mostly comes near few of them.
import type { Unit } from "../suite/suite.ts";
import type { Link, LinkKind } from "./language.ts";
import type { FileOutline } from "./outlines.ts";

/** A file, a unit, or a scope, numbered in that order. */
export interface Vertex {
  id: number;
  /** Only a file has one. */
  path: string | undefined;
  unit: Unit | undefined;
}

export interface Edge {
  from: Vertex;
  to: Vertex;
  kind: LinkKind;
  nature: Link["nature"];
  /** The position of the mention behind it, or -1. */
  mention: number;
}

const KINDS: readonly LinkKind[] = ["import", "data", "spawn"];
const NATURES: readonly Link["nature"][] = [undefined, "guess", "open", "shallow", "type"];
/** The numbers of one edge. */
const [FROM, TO, SORT, MENTION, WIDTH] = [0, 1, 2, 3, 4];

export function packEdge(
  edges: number[],
  from: number,
  to: number,
  { kind, nature }: Link,
  mention: number,
): void {
  edges.push(from, to, NATURES.indexOf(nature) * KINDS.length + KINDS.indexOf(kind), mention);
}

function kindOf(sort: number): LinkKind {
  return KINDS[sort % KINDS.length] as LinkKind;
}

function natureOf(sort: number): Link["nature"] {
  return NATURES[Math.floor(sort / KINDS.length)];
}

/** For each vertex, a linked list of the edges that have it at one end. */
class Incidence {
  private readonly first: Int32Array;
  private readonly next: Int32Array;

  constructor(edges: Int32Array, end: number, size: number) {
    this.first = new Int32Array(size).fill(-1);
    this.next = new Int32Array(edges.length / WIDTH);
    for (let at = edges.length - WIDTH; at >= 0; at -= WIDTH) {
      const vertex = edges[at + end] as number;
      this.next[at / WIDTH] = this.first[vertex] as number;
      this.first[vertex] = at;
    }
  }

  each(vertex: number, visit: (offset: number) => void): void {
    for (let at = this.first[vertex] as number; at >= 0; at = this.next[at / WIDTH] as number) visit(at);
  }
}

export type EdgeTest = (nature: Link["nature"], kind: LinkKind) => boolean;

export class Network {
  private readonly vertices = new Map<number, Vertex>();
  private readonly incoming: Incidence;
  private readonly outgoing: Incidence;

  constructor(
    private readonly paths: readonly string[],
    private readonly units: readonly Unit[],
    private readonly edges: Int32Array,
    private readonly outlineAt: (id: number) => FileOutline | undefined,
  ) {
    // Each scope is the target of some edge.
    const size = paths.length + units.length + edges.length / WIDTH;
    this.incoming = new Incidence(edges, TO, size);
    this.outgoing = new Incidence(edges, FROM, size);
  }

  vertex(id: number): Vertex {
    let vertex = this.vertices.get(id);
    if (!vertex) {
      const isFile = id < this.paths.length;
      vertex = {
        id,
        path: isFile ? this.paths[id] : undefined,
        unit: isFile ? undefined : this.units[id - this.paths.length],
      };
      this.vertices.set(id, vertex);
    }
    return vertex;
  }

  unitVertices(): Vertex[] {
    return this.units.map((_, position) => this.vertex(this.paths.length + position));
  }

  outlineOf({ id, path }: Vertex): FileOutline | undefined {
    return path === undefined ? undefined : this.outlineAt(id);
  }

  needsOf({ id }: Vertex): Edge[] {
    return this.listEdges(this.outgoing, id);
  }

  usersOf({ id }: Vertex): Edge[] {
    return this.listEdges(this.incoming, id);
  }

  /** The numbers of the vertices that `start` leads to along the edges that pass. A shallow edge is a last step. */
  followNeeds(start: readonly Vertex[], passes: EdgeTest): Set<number> {
    const found = new Set(start.map(({ id }) => id));
    const ends: number[] = [];
    const follow = (at: number): void => {
      const sort = this.edges[at + SORT] as number;
      if (!passes(natureOf(sort), kindOf(sort))) return;
      if (natureOf(sort) === "shallow") ends.push(this.edges[at + TO] as number);
      else found.add(this.edges[at + TO] as number);
    };
    for (const id of found) this.outgoing.each(id, follow);
    for (const id of ends) found.add(id);
    return found;
  }

  private listEdges(incidence: Incidence, id: number): Edge[] {
    const list: Edge[] = [];
    const field = (at: number): number => this.edges[at] as number;
    incidence.each(id, (at) =>
      list.push({
        from: this.vertex(field(at + FROM)),
        to: this.vertex(field(at + TO)),
        kind: kindOf(field(at + SORT)),
        nature: natureOf(field(at + SORT)),
        mention: field(at + MENTION),
      }),
    );
    return list;
  }
}
