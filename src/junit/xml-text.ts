import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import type { X2jOptions } from "fast-xml-parser";
import { decodeText } from "../base/text.ts";

const KEPT_AT_EACH_END = 100_000;
const LONG_RUN = new RegExp(`<[^<]{${4 * KEPT_AT_EACH_END},}`, "g");
const START_TAG = /^<[^>"']*(?:(?:"[^"]*"|'[^']*')[^>"']*){0,100}>/;

/** A report's text, in the encoding that it declares. */
export function xmlText(bytes: Uint8Array): string {
  const head = Buffer.from(bytes.subarray(0, 200)).toString("latin1");
  const declared = normalizeEncoding(/^<\?xml[^>]*encoding=["']([^"']+)/i.exec(head)?.[1] ?? "");
  // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
  const encoding = declared && /^(iso|windows|koi8|macintosh|ibm)/.test(declared) ? declared : "utf-8";
  const text = decodeText(bytes, head.startsWith("<\0") ? "utf-16le" : encoding);
  return mayHoldLongRun(text) ? text.replace(LONG_RUN, withoutMiddle) : text;
}

function mayHoldLongRun(text: string): boolean {
  for (let at = 0; at + KEPT_AT_EACH_END < text.length; at += KEPT_AT_EACH_END) {
    if (!text.slice(at, at + KEPT_AT_EACH_END).includes("<")) return true;
  }
  return false;
}

/** The parser gathers text one character at a time, which for a dump of many megabytes would fill the heap. */
function withoutMiddle(run: string): string {
  const textStart = START_TAG.exec(run)?.[0].length ?? run.length;
  const [from, to] = [textStart + KEPT_AT_EACH_END, run.length - KEPT_AT_EACH_END];
  return from >= to || run.includes("]]>") || run.includes("-->")
    ? run
    : `${run.slice(0, from)}\n…\n${run.slice(to)}`;
}

const NAMED: ReadonlyMap<string, string> = new Map(
  Object.entries({ lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" }),
);
const LONGEST_ENTITY = "&#x10FFFF;".length;

function characterOf(name: string): string | undefined {
  if (name[0] !== "#") return NAMED.get(name);
  const code = /^#(\d+|x[\da-f]+)$/i.test(name) ? Number(`0${name.slice(1)}`) : Number.NaN;
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
}

function decodeEntities(text: string): string {
  let [decoded, done] = ["", 0];
  for (let at = text.indexOf("&"); at >= 0; at = text.indexOf("&", at + 1)) {
    let end = at + 1;
    while (end < at + LONGEST_ENTITY && text[end] !== ";") end++;
    const character = text[end] === ";" ? characterOf(text.slice(at + 1, end)) : undefined;
    if (character === undefined) continue;
    decoded += text.slice(done, at) + character;
    done = end + 1;
  }
  return done === 0 ? text : decoded + text.slice(done);
}

/**
 * In place of the parser's own, which takes a quarter of its time. This one also keeps the control characters
 * that runners write, and never expands an entity that a document declares for itself.
 */
export const entityDecoder: X2jOptions["entityDecoder"] = {
  decode: decodeEntities,
  reset: () => {},
  setXmlVersion: () => {},
  setExternalEntities: () => {},
  addInputEntities: () => {},
};
