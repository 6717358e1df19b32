// The map as gzipped JSON. Each distinct set of units is written once, in hexadecimal.
import { gunzipSync, gzipSync } from "node:zlib";
import * as z from "zod";
import { memoize } from "../base/collections.ts";
import { messageOf, UsageError } from "../base/errors.ts";
import { parseJson, type StoredFormat } from "../base/stored.ts";
import { compareText } from "../base/text.ts";
import type { CoverageMap, UnitSet } from "./map.ts";

export const MAP_FILE = "coverage-map.json.gz";
const MAX_BYTES = 128 * 2 ** 20;
/** Where gzip notes the system that wrote the file. */
const SYSTEM_BYTE = 9;
const UNKNOWN_SYSTEM = 255;

const storedSchema = z
  .object({
    version: z.literal(1),
    units: z.array(
      z.object({
        path: z.string(),
        measuredAt: z.iso.datetime(),
        setup: z.string(),
        passed: z.boolean(),
        seesReads: z.boolean(),
        doubt: z.string().optional(),
      }),
    ),
    sets: z.array(z.string().regex(/^[\da-f]+$/)),
    files: z.array(
      z.object({
        path: z.string(),
        id: z.string(),
        readBy: z.number(),
        keys: z.array(z.string()),
        hashes: z.array(z.string()),
        ranBy: z.array(z.number()),
      }),
    ),
  })
  .refine(
    ({ sets, files }) =>
      files.every(
        ({ readBy, keys, hashes, ranBy }) =>
          keys.length === ranBy.length &&
          (hashes.length === 0 || hashes.length === keys.length) &&
          [readBy, ...ranBy].every((index) => sets[index] !== undefined),
      ),
    "its lists do not agree",
  );
type Stored = z.output<typeof storedSchema>;

const format: StoredFormat<Stored> = { version: 1, schema: storedSchema, maxBytes: MAX_BYTES };

/** Throws a `UsageError` that says what is wrong with it. */
export function decodeMap(bytes: Uint8Array): CoverageMap {
  let json: Buffer;
  try {
    json = gunzipSync(bytes, { maxOutputLength: MAX_BYTES });
  } catch (error) {
    throw new UsageError(`${MAP_FILE}: ${messageOf(error)}`);
  }
  const { units, sets, files } = parseJson(MAP_FILE, json, format);
  const everyone = (1n << BigInt(units.length)) - 1n;
  const setAt = memoize((index: number) => BigInt(`0x${sets[index]}`) & everyone);
  return {
    units,
    files: new Map(
      files.map(({ path, readBy, ranBy, ...file }) => [
        path,
        { ...file, readBy: setAt(readBy), ranBy: ranBy.map(setAt) },
      ]),
    ),
  };
}

export function encodeMap(map: CoverageMap): Uint8Array {
  const sets: string[] = [];
  // Keyed by text: V8 hashes a BigInt by its lowest digit alone.
  const indexOfHex = memoize((hex: string) => sets.push(hex) - 1);
  const indexOf = (set: UnitSet): number => indexOfHex(set.toString(16));
  const files = [...map.files]
    .sort(([a], [b]) => compareText(a, b))
    .map(([path, { id, readBy, keys, hashes, ranBy }]) => ({
      path,
      id,
      readBy: indexOf(readBy),
      keys,
      hashes,
      ranBy: ranBy.map(indexOf),
    }));
  const units = map.units.map(({ path, measuredAt, setup, passed, seesReads, doubt }) => ({
    path,
    measuredAt,
    setup,
    passed,
    seesReads,
    doubt,
  }));
  const bytes = gzipSync(JSON.stringify({ version: 1, units, sets, files }), { level: 9 });
  bytes[SYSTEM_BYTE] = UNKNOWN_SYSTEM;
  return bytes;
}
