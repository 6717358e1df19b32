import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A byte-order mark wins over `encoding`. Bytes that do not fit become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: string = "utf-8"): string {
  return legacyHookDecode(bytes, encoding);
}

export function plural(count: number, one: string, many: string = `${one}s`): string {
  // `toLocaleString` takes 15 ms to start.
  return `${String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",")} ${count === 1 ? one : many}`;
}

export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Untrusted text as one line that can neither move the cursor nor start a line of its own. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s\u202A-\u202E\u2066-\u2069]+/gu, " ").trim();
}

/** "a, b, c and 4 more" */
export function listSome(items: readonly string[], most: number = 3): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export function formatSeconds(seconds: number): string {
  if (seconds < 9.95) return `${seconds.toFixed(1)} s`;
  if (seconds < 120) return `${Math.round(seconds)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function formatPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Code-unit order, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
