// How much a changed path resembles each unit's path.
import { append, memoize, unique } from "../base/collections.ts";
import { baseNameOf, folderOf, wordsOf } from "../base/paths.ts";
import { subjectOf } from "../select/naming-signal.ts";
import { type Features, increase, raise } from "./signals.ts";

/** Cutting words short joins `parser`, `parses` and `parsing` in any language's inflections. */
const STEM_LENGTH = 5;
/** Words that say where tests and sources are kept, and not what they are about. */
const LAYOUT_WORDS: ReadonlySet<string> = new Set(["src", "lib", "main", "test", "spec", "suite"]);

function stemsOf(text: string): string[] {
  return wordsOf(text)
    .map((word) => word.replace(/(?<=...)s$/, "").slice(0, STEM_LENGTH))
    .filter((stem) => !LAYOUT_WORDS.has(stem));
}

export function nameStems(path: string): string[] {
  return unique(stemsOf(baseNameOf(path).replace(/(?<=.)\.[^.]*$/, "")));
}

export interface WordIndex {
  /** How rare the word is among the units. */
  weightOf(word: string): number;
  /** Each unit's cosine with the words, each weighted by its rarity and its value. */
  cosines(words: ReadonlyMap<string, number>): Float64Array;
}

function indexWords(documents: readonly (readonly string[])[]): WordIndex {
  const holders = new Map<string, number[]>();
  for (const [index, words] of documents.entries()) for (const word of words) append(holders, word, index);
  const weightOf = (word: string): number =>
    Math.log((documents.length + 1) / (holders.get(word)?.length ?? 1));
  const squares = new Float64Array(documents.length);
  for (const [word, indexes] of holders) {
    const square = weightOf(word) ** 2;
    for (const index of indexes) increase(squares, index, square);
  }
  return {
    weightOf,
    cosines(words) {
      const products = new Float64Array(documents.length);
      let square = 0;
      for (const [word, value] of words) {
        const weight = weightOf(word);
        square += (weight * value) ** 2;
        for (const index of holders.get(word) ?? []) increase(products, index, weight * weight * value);
      }
      return products.map(
        (product, index) => product && product / Math.sqrt(square * (squares[index] as number)),
      );
    },
  };
}

export interface Likeness {
  names: WordIndex;
  paths: WordIndex;
  pathStems(path: string): string[];
  /** Raises each unit's likeness signals to what this path gives. */
  compare(path: string, features: Features, weight: number): void;
}

export function indexLikeness(units: readonly string[]): Likeness {
  const folderStems = memoize((folder: string) => unique(stemsOf(folder)));
  const stemsOfName = memoize(nameStems);
  const pathStems = (path: string): string[] =>
    unique([...folderStems(folderOf(path)), ...stemsOfName(path)]);
  const names = indexWords(units.map(stemsOfName));
  const paths = indexWords(units.map(pathStems));
  const folders = indexWords(units.map((unit) => folderStems(folderOf(unit))));
  const placeOf = memoize((folder: string) => folderStems(folder).join());
  const bySubject = new Map<string, number[]>();
  const byPlace = new Map<string, number[]>();
  for (const [index, unit] of units.entries()) {
    append(bySubject, subjectOf(unit), index);
    append(byPlace, placeOf(folderOf(unit)), index);
  }
  return {
    names,
    paths,
    pathStems,
    compare(path, features, weight) {
      const raiseAll = (values: Float64Array, index: WordIndex, words: readonly string[]): void => {
        index.cosines(new Map(words.map((word) => [word, 1]))).forEach((cosine, at) => {
          raise(values, at, cosine * weight);
        });
      };
      raiseAll(features.nameWords, names, stemsOfName(path));
      raiseAll(features.pathWords, paths, pathStems(path));
      raiseAll(features.folderWords, folders, folderStems(folderOf(path)));
      for (const index of bySubject.get(subjectOf(path)) ?? []) raise(features.namesake, index, weight);
      for (const index of byPlace.get(placeOf(folderOf(path))) ?? []) raise(features.folder, index, weight);
    },
  };
}
