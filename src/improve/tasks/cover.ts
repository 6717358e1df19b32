import { sum, unique } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { baseNameOf, folderOf, wordsOf } from "../../base/paths.ts";
import { listSome, plural } from "../../base/text.ts";
import { TRACED_RUNNERS } from "../../coverage/collect/trace-units.ts";
import { type FileLines, measureLines } from "../../coverage/line-coverage.ts";
import { namedChange } from "../../git/change.ts";
import type { Project } from "../../knowledge/config.ts";
import { isProjectWide } from "../../runners/runners.ts";
import type { Unit } from "../../suite/suite.ts";
import { type Language, languageOf } from "../../syntax/parse.ts";
import { type Attempt, sourceAt } from "../attempt.ts";
import { describeFault, type Fault, faultsIn } from "../faults.ts";
import { findNoticedFault, listFaults, MOST_FAULTS } from "../gates/faults.ts";
import { isTestSide, requireOnlyTestFiles } from "../gates/files.ts";
import { changedUnits, requirePassing, USUAL_RUNS } from "../gates/passing.ts";
import { requireQuality } from "../gates/quality.ts";
import { requireTestsKept } from "../gates/tests-kept.ts";
import { quote, quoteFile } from "../prompt.ts";
import { Refusal } from "../refusal.ts";
import { testEnvironment, unitsReachedBy } from "../runs.ts";
import type { Goal } from "../saved-run.ts";
import type { Worktree } from "../worktrees.ts";
import { JAVASCRIPT_RUNNERS, notSupported, percentage, type Task } from "./task.ts";

type CoverGoal = Goal & { task: "cover" };
type Lines = Map<string, FileLines>;

const KIND_ADVICE: Readonly<Record<CoverGoal["kind"], string>> = {
  unit: "Write unit tests, which call the code directly.",
  integration:
    "Write integration tests, which reach this code together with its real collaborators, without mocks.",
  e2e: "Write end-to-end tests, which reach this code as a user does, through the product's outermost interface, without mocks.",
};

function languageRunBy({ runner }: Project): Language | undefined {
  if (JAVASCRIPT_RUNNERS.includes(runner)) return "javascript";
  return runner === "pytest" ? "python" : runner === "go" ? "go" : undefined;
}

function isTraced({ runner }: Project): boolean {
  return TRACED_RUNNERS.includes(runner);
}

function projectFor({ suite }: Worktree, path: string): Project | undefined {
  return suite
    .projectsAt(path)
    .find((project) => isTraced(project) && languageRunBy(project) === languageOf(path));
}

function sourcesOf(target: string, worktree: Worktree): string[] {
  const { tree, suite } = worktree;
  const all = tree.has(target) ? [target] : tree.under(target);
  if (all.length === 0)
    throw new UsageError(
      `${target} is not in the last commit, which is where improve starts. Check the path, or commit it.`,
    );
  const sources = all.filter((path) => {
    const project = projectFor(worktree, path);
    return (
      project &&
      !isTestSide(worktree, path) &&
      !isProjectWide(project, path, tree) &&
      !/\.d\.[cm]?ts$/.test(path)
    );
  });
  if (sources.length > 0) return sources;
  const projects = unique(all.flatMap((path) => suite.projectsAt(path)));
  const other = projects.find((project) => !isTraced(project));
  if (other) throw new UsageError(notSupported(other.runner, TRACED_RUNNERS));
  throw new UsageError(
    projects.length === 0
      ? `No test runner was found for ${target}. Covering supports ${TRACED_RUNNERS.join(", ")}; \`testward init\` sets one up.`
      : `${target} holds no source for ${listSome(projects.map(({ runner }) => runner))} to cover. Name the code to be tested, and not its tests.`,
  );
}

async function measure(
  worktree: Worktree,
  units: readonly Unit[],
  paths: readonly string[],
): ReturnType<typeof measureLines> {
  const { signal } = worktree;
  const traced = units.filter(({ project }) => isTraced(project));
  const coverage = await measureLines(worktree, traced, paths, { env: testEnvironment(worktree), signal });
  signal.throwIfAborted();
  return coverage;
}

function shareOf(lines: Lines): number {
  const covered = sum([...lines.values()].map((file) => file.covered.length));
  return percentage(covered, covered + sum([...lines.values()].map((file) => file.uncovered.length)));
}

/** The lines that were uncovered and now are not. No test is ever removed, so none goes the other way. */
function gainsOf(earlier: Lines, now: Lines): Map<string, Set<number>> {
  const gains = [...earlier].map(([path, { uncovered }]): [string, Set<number>] => {
    const covered = new Set(now.get(path)?.covered);
    return [path, new Set(uncovered.filter((line) => covered.has(line)))];
  });
  return new Map(gains.filter(([, lines]) => lines.size > 0));
}

async function faultsInGains(
  worktree: Worktree,
  lines: Lines,
  gains: Map<string, Set<number>>,
): Promise<Fault[]> {
  const places = [];
  for (const [path, gained] of gains) {
    const file = await sourceAt(worktree, path);
    const starts = Object.values(lines.get(path) ?? {})
      .flat()
      .sort((a, b) => a - b);
    // A statement may go on below the line on which it starts.
    const isWanted = (line: number): boolean => gained.has(starts.findLast((start) => start <= line) ?? 0);
    if (typeof file === "object") places.push({ file, isWanted });
  }
  return faultsIn(places);
}

/** The test that is most like the one to be written: of the kind asked for, named after the source, and near it. */
function neighbourOf(
  { suite }: Worktree,
  path: string,
  project: Project,
  kind: CoverGoal["kind"],
): string | undefined {
  const nameWords = wordsOf(baseNameOf(path).replace(/\..*/, ""));
  const folderWords = wordsOf(folderOf(path));
  const likeness = (file: string): number => {
    const words = wordsOf(file);
    const kindOfFile = /e2e|end.to.end/i.test(file)
      ? "e2e"
      : /integration/i.test(file)
        ? "integration"
        : "unit";
    return (
      (kindOfFile === kind ? 100 : 0) +
      (nameWords.every((word) => words.includes(word)) ? 10 : 0) +
      folderWords.filter((word) => words.includes(word)).length
    );
  };
  return suite
    .unitsOf(project)
    .flatMap(({ files }) => files)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

function briefFor(goal: CoverGoal, lines: Lines, worktree: Worktree): string {
  const [[path, { uncovered }], ...others] = [...lines]
    .filter(([, file]) => file.uncovered.length > 0)
    .sort(([, a], [, b]) => b.uncovered.length - a.uncovered.length) as [
    [string, FileLines],
    ...[string, FileLines][],
  ];
  const source = worktree.tree.read(path)?.split(/\r\n?|\n/) ?? [];
  const project = projectFor(worktree, path) as Project;
  return [
    `# Raise the line coverage of ${goal.target}`,
    `It is ${shareOf(lines)}%, and the goal is ${goal.coverage}%. Add or extend one test file for ${path}, to be run by ${project.runner}. ${KIND_ADVICE[goal.kind]}`,
    "Check exact results. Small faults will be put into the lines that you newly cover, and an assertion has to fail on them.",
    `## Uncovered lines of ${path}`,
    quote(uncovered.map((line) => `${line}: ${source[line - 1]}`).join("\n")),
    others.length > 0
      ? `Also not fully covered: ${listSome(
          others.map(([other]) => other),
          20,
        )}.`
      : "",
    quoteFile(
      worktree,
      "A neighbouring test, as the convention",
      neighbourOf(worktree, path, project, goal.kind),
    ),
  ]
    .filter((part) => part !== "")
    .join("\n\n");
}

export async function startCover(goal: CoverGoal, worktree: Worktree): Promise<Task> {
  const paths = sourcesOf(goal.target, worktree);
  const baseline = await measure(
    worktree,
    await unitsReachedBy(worktree, namedChange(worktree.tree, paths)),
    paths,
  );
  const {
    files: lines,
    results: { problems, tests },
  } = baseline;
  const broken = problems[0]?.message ?? tests[0]?.failure?.message;
  if (broken && tests.every(({ failure }) => failure?.loadError))
    throw new UsageError(
      `The tests do not run in a fresh worktree, so no baseline can be measured. ${broken}\n${baseline.output.slice(-1500)}`.trim(),
    );
  if (lines.size === 0)
    throw new UsageError(`${goal.target} does not parse, so its lines cannot be counted.`);

  async function judge(attempt: Attempt): Promise<string> {
    const { after } = attempt;
    requireOnlyTestFiles(attempt);
    await requireTestsKept(attempt);
    await requireQuality(attempt);
    const changed = changedUnits(attempt);
    // New cases in a fixture change no test file.
    const units = changed.length > 0 ? changed : await unitsReachedBy(after, attempt);
    const sound = await requirePassing(attempt, units, USUAL_RUNS);
    const gains = gainsOf(lines, (await measure(after, units, paths)).files);
    if (gains.size === 0)
      throw new Refusal(
        "coverage",
        `Coverage did not rise: no uncovered line of ${goal.target} was executed.`,
      );
    const gained = plural(sum([...gains.values()].map(({ size }) => size)), "more line");
    const faults = await faultsInGains(after, lines, gains);
    if (faults.length === 0)
      throw new Refusal(
        "faults",
        `It executes ${gained}, but none that can hold a fault, so nothing is proven.`,
      );
    const noticed = await findNoticedFault({ worktree: after, units, sound }, faults);
    const tried = plural(Math.min(faults.length, MOST_FAULTS), "fault");
    if (!noticed)
      throw new Refusal(
        "faults",
        `It executes ${gained} without checking them: no assertion failed on ${tried} injected there.`,
        listFaults(faults),
      );
    for (const [path, { covered, uncovered }] of lines) {
      const won = gains.get(path) ?? new Set();
      lines.set(path, {
        covered: [...covered, ...won],
        uncovered: uncovered.filter((line) => !won.has(line)),
      });
    }
    return `It covers ${gained}, and fails on ${describeFault(noticed)}.`;
  }

  return {
    progress: () => shareOf(lines),
    isDone: () => shareOf(lines) >= goal.coverage,
    subject: () => `Cover more of ${goal.target}`,
    brief: (current) => briefFor(goal, lines, current),
    judge,
  };
}
