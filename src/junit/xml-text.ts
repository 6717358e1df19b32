import { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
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
  return decodeText(bytes, head.startsWith("<\0") ? "utf-16le" : encoding).replace(LONG_RUN, withoutMiddle);
}

/** The parser gathers text one character at a time, which for a dump of many megabytes would fill the heap. */
function withoutMiddle(run: string): string {
  const textStart = START_TAG.exec(run)?.[0].length ?? run.length;
  const [from, to] = [textStart + KEPT_AT_EACH_END, run.length - KEPT_AT_EACH_END];
  return from >= to || run.includes("]]>") || run.includes("-->")
    ? run
    : `${run.slice(0, from)}\n…\n${run.slice(to)}`;
}
