import { baseNameOf } from "../base/paths.ts";
import { isRulesPath, isVerdictPath } from "../knowledge/layout.ts";

const PROSE_EXTENSION = /\.(md|markdown|rst|adoc)$/i;
const PROSE_NAME =
  /^(LICEN[CS]E(-[A-Z\d.]+)?|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CHANGELOG|README|CODEOWNERS)(\.txt)?$/;

export function isLearnedStore(path: string): boolean {
  return isRulesPath(path) || isVerdictPath(path);
}

/** Prose, rules and verdicts select nothing, unless a rule or a signal names them. */
export function isInert(path: string): boolean {
  return PROSE_EXTENSION.test(path) || PROSE_NAME.test(baseNameOf(path)) || isLearnedStore(path);
}
