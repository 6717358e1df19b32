// Outlines by path, kept between runs by content. The cache is disposable, so its format is no promise.
import { digest } from "../base/digest.ts";
import { readIfPresent } from "../base/files.ts";
import type { SourceTree } from "../git/source-tree.ts";
import { localPath, writeLocal } from "../knowledge/layout.ts";
import { extensionOf } from "./files.ts";
import type { Language, Mention, Outline, Wiring } from "./language.ts";
import { languageOf } from "./languages.ts";

export const CACHE_NAME = "outlines.json";
/** Raise it whenever a scanner would outline the same text differently. */
const VERSION = 2;
/** Larger files are generated, and too slow to read on every change. */
const MAX_CHARACTERS = 8 * 2 ** 20;
/** Scanning a few files again costs less than writing all the others. */
const STALE_SHARE = 0.01;

/** The wiring stays text until a change comes near the file. */
type Entry = [key: string, mentions: readonly Mention[], wiring: string, damage?: string];

export interface Outlines {
  /** Undefined for a file that is absent, or in no language that can be read. */
  of(path: string): Outline | undefined;
  wasDamaged: boolean;
  save(): void;
}

export function outlineText(language: Language, text: string, path: string): Outline {
  if (text.length > MAX_CHARACTERS) return { mentions: [], damage: "it is over the limit of 8 MB" };
  return language.outline(text, path);
}

export function openOutlines(tree: SourceTree): Outlines {
  const stored = readEntries(tree.root);
  const known = new Map<string, Entry>();
  for (const entry of stored ?? []) known.set(entry[0], entry);
  const used = new Map<string, CachedOutline>();
  let scanned = 0;

  function scan(key: string, language: Language, path: string): Entry {
    const { mentions, wiring, damage } = outlineText(language, tree.read(path) ?? "", path);
    scanned++;
    const entry: Entry = [key, mentions, wiring ? JSON.stringify(wiring) : ""];
    if (damage) entry.push(damage);
    return entry;
  }

  return {
    wasDamaged: stored === undefined,
    of(path) {
      let outline = used.get(path);
      if (outline) return outline;
      const language = tree.has(path) ? languageOf(path, tree) : undefined;
      if (!language) return undefined;
      const key = `${tree.contentId(path).slice(0, 16)}.${extensionOf(path)}`;
      outline = new CachedOutline(known.get(key) ?? scan(key, language, path));
      used.set(path, outline);
      return outline;
    },
    save() {
      if (stored && scanned <= used.size * STALE_SHARE) return;
      const entries = JSON.stringify([...used.values()].map(({ entry }) => entry));
      try {
        writeLocal(tree.root, CACHE_NAME, `${headerOf(entries)}${entries}}`);
      } catch {
        // In a checkout that cannot be written to, the next run scans again.
      }
    },
  };
}

class CachedOutline implements Outline {
  readonly mentions: readonly Mention[];
  readonly damage: string | undefined;
  private parsed: Wiring | undefined;

  constructor(readonly entry: Entry) {
    this.mentions = entry[1];
    this.damage = entry[3];
  }

  get wiring(): Wiring | undefined {
    if (this.entry[2] !== "") this.parsed ??= JSON.parse(this.entry[2]);
    return this.parsed;
  }
}

function headerOf(entries: string): string {
  return `{"version":${VERSION},"digest":"${digest(entries)}","entries":`;
}

/** Undefined when the cache is damaged. One of another version is as good as none. */
function readEntries(root: string): Entry[] | undefined {
  const text = readIfPresent(localPath(root, CACHE_NAME))?.toString();
  const version = Number(/^\{"version":(\d+),/.exec(text ?? "")?.[1] ?? VERSION);
  if (text === undefined || version !== VERSION) return [];
  const start = headerOf("").length;
  const entries = text.slice(start, -1);
  return text.slice(0, start) === headerOf(entries) ? JSON.parse(entries) : undefined;
}
