import { closest, distance } from "fastest-levenshtein";

/** The valid word that `typed` was probably meant to be. */
export function nearestWord(typed: string, valid: readonly string[]): string | undefined {
  if (valid.length === 0) return undefined;
  const word = typed.toLowerCase();
  const nearest = closest(word, valid);
  return distance(word, nearest) <= Math.max(2, nearest.length / 3) ? nearest : undefined;
}
