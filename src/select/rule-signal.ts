import { append, groupBy, memoize, unique } from "../base/collections.ts";
import { compileGlobs, indexByGlobs, literalPrefix } from "../base/globs.ts";
import { foldersAbove, wordsOf } from "../base/paths.ts";
import { isLearned, type Rule } from "../knowledge/rules.ts";
import type { Suite, Unit } from "../suite/suite.ts";
import { isLearnedStore } from "./inert.ts";
import type { Reason } from "./selection.ts";

export interface RuleMatch {
  rule: Rule;
  reason: Reason;
  units: readonly Unit[];
}

/** Finds the rules that a changed path sets off, and the units that each of them names. */
export function matchRules(rules: readonly Rule[], suite: Suite): (path: string) => RuleMatch[] {
  const byPath = indexByGlobs(rules, (rule) => rule.paths);
  const byFirstWord = groupBy(
    rules.flatMap((rule) => rule.keywords.map((keyword) => ({ rule, keyword, words: wordsOf(keyword) }))),
    ({ words }) => words[0],
  );
  const unitsOf = memoize(unitsNamedBy(suite));
  return (path) => {
    const words = new Set(byFirstWord.size === 0 || isLearnedStore(path) ? [] : wordsOf(path));
    const keywords = [...words]
      .flatMap((word) => byFirstWord.get(word) ?? [])
      .filter((entry) => entry.words.every((word) => words.has(word)));
    return [
      ...byPath(path).map((rule) => {
        const kind = isLearned(rule) ? "learned" : "rule";
        return {
          rule,
          reason: { kind, path, detail: rule.why ?? rule.source },
          units: unitsOf(rule),
        } as const;
      }),
      ...keywords.map(({ rule, keyword }) => {
        return { rule, reason: { kind: "keyword", path, detail: keyword }, units: unitsOf(rule) } as const;
      }),
    ];
  };
}

/** Rules that name the same tests get the same list, worked out once. */
export function unitsNamedBy(
  suite: Suite,
): (rule: Pick<Rule, "groups" | "units" | "select">) => readonly Unit[] {
  const byGroup = new Map<string, Unit[]>();
  const byPrefix = new Map<string, Unit[]>();
  const named = new Map<string, readonly Unit[]>();

  function index(): void {
    for (const unit of suite.units) {
      for (const key of unit.groups) append(byGroup, key, unit);
      const names = [unit.path, ...unit.files].map((name) => name.normalize("NFC"));
      for (const prefix of new Set(names.flatMap((name) => [name, ...foldersAbove(name)]))) {
        append(byPrefix, prefix, unit);
      }
    }
  }

  function find({ groups, units }: Pick<Rule, "groups" | "units">): Unit[] {
    if (byPrefix.size === 0) index();
    const matches = compileGlobs(units);
    const matching = units
      .flatMap((glob) => byPrefix.get(literalPrefix(glob)) ?? [])
      .filter((unit) => matches(unit.path) || unit.files.some(matches));
    return unique([...groups.flatMap((key) => byGroup.get(key) ?? []), ...matching]);
  }

  return (rule) => {
    if (rule.select === "all") return suite.units;
    const key = JSON.stringify([rule.groups, rule.units]);
    if (!named.has(key)) named.set(key, find(rule));
    return named.get(key) ?? [];
  };
}
