import { stripVTControlCharacters } from "node:util";
import { digest } from "../base/digest.ts";
import type { Failure } from "../results/results.ts";

const LONGEST_TEXT = 100_000;

/** Messages that many different failures share, or that leave out the values. */
const GENERIC_MESSAGE =
  /^((test |assertion )?(failed|failure|error)\.?|\w*(Error|Exception):?|assert False|<place> .*|.* panicked at <place>:?|Snapshot .* mismatched|expect\(.*\)( failed| \/\/ .*)?|Expected values to be .*:)?$|…|\.\.\./i;

/** Stack frames, quoted source and the runner's own progress lines. */
const NOISE_LINE =
  /^(at \S|❯ |File ".*", line \d|>? ?\d* ?\||\.\.\. \d+ more|=== (RUN|PAUSE|CONT|NAME)|--- FAIL|goroutine \d|note: run with|\d+: \S+$)/;

/** What changes from run to run, and what stands in for it. */
const VOLATILE: readonly (readonly [RegExp, string])[] = [
  [
    /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?(Z|[+-]\d\d:?\d\d)?|\b\d\d:\d\d:\d\d(\.\d+)?\b/g,
    "<time>",
  ],
  [/\b1\d{12}\b/g, "<time>"],
  [/(?<![\w.])\d+(\.\d+)? ?(ns|µs|us|ms|s|secs?|seconds?|milliseconds?)\b/g, "<duration>"],
  [/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi, "<uuid>"],
  [/\b0x[\da-f]{6,}\b|(?<=\w@)[\da-f]{6,8}\b/gi, "<address>"],
  [/(localhost|127\.0\.0\.1|\[?::1\]?):\d{4,5}\b/g, "<address>"],
  [/\b(thread|goroutine|pid|worker)([ =#:-]{1,2}|( '[^']{0,200}')? \()\d+\)?/gi, "$1"],
  [/\bline \d+/g, "line"],
];

const TEMPORARY_PATH = /[\\/](tmp|temp|var[\\/]folders)[\\/]/i;
const MACHINE_PATH =
  /^(file:\/\/|[a-z]:[\\/]|\/(home|Users|root|workspaces?|github|builds|__w|opt|usr|var|private)\/)/i;

/**
 * A failure's type and message, less what changes between runs, as 16 hex digits.
 * Stored verdicts hold these, so a change here makes them stop excusing.
 */
export function signatureOf({ type, message, body }: Pick<Failure, "type" | "message" | "body">): string {
  const headline = steady(message);
  return digest(type.trim(), GENERIC_MESSAGE.test(headline) ? `${headline} ${steady(body)}` : headline);
}

function steady(text: string): string {
  const lines = stripVTControlCharacters(text.slice(0, LONGEST_TEXT))
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => !NOISE_LINE.test(line));
  const placeless = lines.join(" ").replace(/[^\s'"`()<>,=]+/g, withoutPlace);
  return VOLATILE.reduce((result, [pattern, mark]) => result.replace(pattern, mark), placeless)
    .replace(/\s+/g, " ")
    .trim();
}

/** A file keeps its own name, and a route such as `/api/orders` stays whole: those tell failures apart. */
function withoutPlace(word: string): string {
  if (/^https?:/.test(word)) return word;
  if (TEMPORARY_PATH.test(word)) return "<temporary>";
  if (/\.[a-z]{1,6}:\d+(:\d+)?:?$/.test(word)) return "<place>";
  const isFile = MACHINE_PATH.test(word) || /\.[a-z]{1,6}[.:]?$/.test(word);
  return isFile ? word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1) : word;
}
