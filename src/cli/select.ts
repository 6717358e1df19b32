import { UsageError } from "../base/errors.ts";
import { tidyPath, toRepositoryPath } from "../base/paths.ts";
import { nearestWord } from "../base/suggest.ts";
import { listSome } from "../base/text.ts";
import { type Change, localChange, namedChange } from "../git/change.ts";
import { type LimitTexts, parseLimits } from "../knowledge/budget.ts";
import { renderExplanation, renderSelection } from "../render/terminal-selection.ts";
import { selectTests } from "../select/select.ts";
import type { Selection } from "../select/selection.ts";
import { openWorkspace, type Workspace } from "../suite/workspace.ts";
import { type JsonFlag, print } from "./shared.ts";

export interface SelectFlags extends JsonFlag, LimitTexts {
  base?: string;
  files?: string[];
}

export async function select(flags: SelectFlags): Promise<void> {
  const { workspace, change, selection } = await selectHere(flags);
  const selected = new Set(selection.selected.map(({ unit }) => unit));
  const verdicts = workspace.standing.inForce.filter(({ test }) => selected.has(test.unit));
  print(flags, { ...selection, verdicts }, () => renderSelection(selection, change.files.length, verdicts));
}

export async function explain(typed: string, flags: SelectFlags): Promise<void> {
  const { workspace, selection } = await selectHere(flags);
  const unit = findUnit(workspace, typed);
  const verdicts = workspace.standing.inForce.filter(({ test }) => test.unit === unit);
  const entry = [...selection.selected, ...selection.skipped].find((each) => each.unit === unit);
  const data = { selected: entry !== undefined && "reasons" in entry, reasons: [], ...entry, verdicts };
  print(flags, data, () => renderExplanation(selection, unit, verdicts));
}

async function selectHere(
  flags: SelectFlags,
): Promise<{ workspace: Workspace; change: Change; selection: Selection }> {
  const limits = parseLimits(flags);
  const workspace = await openWorkspace();
  const named = flags.files?.map((typed) => toRepositoryPath(workspace.root, typed));
  const change = named ? namedChange(workspace.tree, named) : await localChange(workspace.tree, flags.base);
  return { workspace, change, selection: await selectTests(workspace, change, limits) };
}

function findUnit({ root, suite }: Workspace, typed: string): string {
  for (const path of [toRepositoryPath(root, typed), tidyPath(typed)]) {
    const unit = suite.unit(path) ?? suite.unitsIn(path)[0];
    if (unit) return unit.path;
  }
  const paths = suite.units.map(({ path }) => path);
  const partial = paths.filter((path) => path.toLowerCase().includes(typed.toLowerCase()));
  if (partial.length > 1) throw new UsageError(`"${typed}" could be ${listSome(partial, 10)}. Name one.`);
  if (partial[0]) return partial[0];
  const nearest = nearestWord(typed, paths);
  const hint = nearest ? `Did you mean ${nearest}?` : "`testward select --json` lists them.";
  throw new UsageError(`"${typed}" is not a unit of any project. ${hint}`);
}
