// Coverage that another tool measured, one report for each unit.
import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { glob } from "tinyglobby";
import { append } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { baseNameOf, isWithin, tidyPath } from "../../base/paths.ts";
import { listSome } from "../../base/text.ts";
import type { SourceTree } from "../../git/source-tree.ts";
import type { Unit } from "../../suite/suite.ts";
import type { Workspace } from "../../suite/workspace.ts";
import { pathInTree, type Trace } from "../collect/collector.ts";
import { lineStartsOf, marksOfLines } from "../marks.ts";
import { MAX_REPORT_BYTES, parseCoverageReport } from "./parse-report.ts";

const EXTENSION = /\.(xml|info|lcov)$/i;

/** Gives a way to read each unit's report, so that one is in memory at a time. */
export async function findReports(
  { tree, suite }: Pick<Workspace, "tree" | "suite">,
  source: string,
  named: readonly Unit[],
): Promise<Map<Unit, () => Trace>> {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${source} does not exist.`);
  if (!stats.isDirectory()) {
    const [unit, ...others] = named;
    if (unit && others.length === 0) return new Map([[unit, () => importReport(tree, unit, source)]]);
    throw new UsageError(`Name the one unit that the report measured: testward map UNIT --import ${source}`);
  }
  const reports = new Map<Unit, () => Trace>();
  for (const name of (await glob("**", { cwd: source, dot: true }))
    .filter((each) => EXTENSION.test(each))
    .sort()) {
    const unit = suite.unit(name.replace(EXTENSION, ""));
    if (!unit || reports.has(unit)) {
      throw new UsageError(
        `${join(source, name)} ${unit ? "is a second report of its unit" : "is not named after a unit"}. Each unit has one, as in ${suite.units[0]?.path}.xml.`,
      );
    }
    reports.set(unit, () => importReport(tree, unit, join(source, name)));
  }
  if (reports.size === 0) throw new UsageError(`${source} holds no .xml, .info or .lcov report.`);
  return new Map([...reports].filter(([unit]) => named.length === 0 || named.includes(unit)));
}

function importReport(tree: SourceTree, unit: Unit, file: string): Trace {
  if (statSync(file).size > MAX_REPORT_BYTES)
    throw new UsageError(`${file} is over the limit of ${MAX_REPORT_BYTES / 2 ** 20} MB.`);
  const { files, roots } = parseCoverageReport(file, readFileSync(file));
  const trace: Trace = { code: new Map(), reads: new Set(), seesReads: false };
  let ranAny = false;
  for (const [name, lines] of files) {
    const paths = candidatesFor(tree, unit, name, roots);
    const ran = [...lines.values()].includes(true);
    const [path] = paths;
    if (paths.length > 1 && ran)
      trace.doubt ??= `its report names ${name}, which could be ${listSome(paths)}`;
    if (path === undefined || paths.length > 1) continue;
    const text = tree.read(path) ?? "";
    const length = lineStartsOf(text).length;
    if ([...lines.keys()].some((line) => line > length))
      trace.doubt ??= `its report has lines past the end of ${path}`;
    append(
      trace.code,
      path,
      marksOfLines(text, (line) => lines.get(line)),
    );
    ranAny ||= ran;
  }
  if (trace.code.size > 0 || trace.doubt)
    return ranAny ? trace : { doubt: "its report shows nothing executed", ...trace };
  throw new UsageError(`${file} names no file of this repository. It names ${listSome([...files.keys()])}.`);
}

/** A report may come from a container or from Windows, or name files from a source root that it does not give. */
function candidatesFor(
  tree: SourceTree,
  { project }: Unit,
  name: string,
  roots: readonly string[],
): string[] {
  const spelt = tidyPath(name);
  const readings = [
    ...roots.map((root) => posix.join(tidyPath(root), spelt)),
    posix.join(project.root, spelt),
    spelt,
  ];
  const exact = readings.map((each) => pathInTree(tree, each) ?? each).find(tree.has);
  if (exact !== undefined) return [exact];
  if (/(^|\/)(node_modules|site-packages|\.cargo|gems|rustc)\//.test(spelt)) return [];
  const base = baseNameOf(spelt);
  const namesakes = [...new Set([base.normalize("NFC"), base.normalize("NFD")])].flatMap((each) =>
    tree.named(each),
  );
  const ends = (whole: string, part: string): boolean =>
    `/${whole}`.normalize().endsWith(`/${part}`.normalize());
  const [longest] = namesakes
    .filter((path) => readings.some((each) => ends(each, path)))
    .sort((a, b) => b.length - a.length);
  if (longest !== undefined) return [longest];
  const deeper = namesakes.filter((path) => ends(path, spelt));
  const own = deeper.filter((path) => isWithin(path, project.root));
  return own.length > 0 ? own : deeper;
}
