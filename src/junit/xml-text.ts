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

const ENTITY = /&(?:(lt|gt|amp|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g;
const NAMED: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

function characterOf(entity: string, name: string | undefined, digits: string): string {
  if (name) return NAMED[name] as string;
  const code = Number(`0${digits}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

/**
 * In place of the parser's own, which takes a quarter of its time. This one also keeps the control characters
 * that runners write, and never expands an entity that a document declares for itself.
 */
export const entityDecoder: X2jOptions["entityDecoder"] = {
  decode: (text) => (text.includes("&") ? text.replace(ENTITY, characterOf) : text),
  reset: () => {},
  setXmlVersion: () => {},
  setExternalEntities: () => {},
  addInputEntities: () => {},
};
