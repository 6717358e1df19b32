import { append, groupBy, memoize } from "../base/collections.ts";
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
    const words = new Set(isLearnedStore(path) ? [] : wordsOf(path));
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

export function unitsNamedBy(
  suite: Suite,
): (rule: Pick<Rule, "groups" | "units" | "select">) => readonly Unit[] {
  const byGroup = groupBy(suite.units, (unit) => unit.group);
  const byPrefix = new Map<string, Unit[]>();
  for (const unit of suite.units) {
    const names = [unit.path, ...unit.files].map((name) => name.normalize("NFC"));
    for (const prefix of new Set(names.flatMap((name) => [name, ...foldersAbove(name)]))) {
      append(byPrefix, prefix, unit);
    }
  }
  return (rule) => {
    if (rule.select === "all") return suite.units;
    const matches = compileGlobs(rule.units);
    const named = rule.units
      .flatMap((glob) => byPrefix.get(literalPrefix(glob)) ?? [])
      .filter((unit) => matches(unit.path) || unit.files.some(matches));
    return [...new Set([...rule.groups.flatMap((key) => byGroup.get(key) ?? []), ...named])];
  };
}
