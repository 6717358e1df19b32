// https://vitest.dev/guide/cli
import { escape as escapeGlob } from "minimatch";
import { unique } from "../base/collections.ts";
import type { SourceTree } from "../git/source-tree.ts";
import type { Project } from "../knowledge/config.ts";
import type { Batch, Launch, Layout, Runner, Sighting } from "./runner.ts";
import { firstPresent, inFolder, nearestFile, relativeTo } from "./shared/files.ts";
import {
  JAVASCRIPT,
  packageLauncher,
  resolveModules,
  scriptEnvironment,
  scriptOptions,
  sightPackages,
  withImports,
} from "./shared/javascript.ts";
import { textsAt } from "./shared/literals.ts";
import { type StartsRunner, scriptOf } from "./shared/package-script.ts";
import {
  hasOption,
  listArguments,
  optionValues,
  reportsAt,
  scratchPath,
  writeScratch,
} from "./shared/programs.ts";
import { CONFIGS, OWN_CONFIGS, scopesOf, testMatcher, WORKSPACES } from "./shared/vitest-scopes.ts";

const SETUP_KEYS = ["setupFiles", "globalSetup", "environment", "snapshotSerializers", "runner"];
const CORE_TAG = /@module-tag\s+core(?![\w-])|\btags\s*:\s*(\[[^\]]{0,500})?["'`]core["'`]/;
const starts: StartsRunner = (program) => program === "vitest";

/** Vitest exits with 1 after an unhandled error, but its JUnit report may not show one. */
const UNHANDLED_REPORTER = `import { writeFileSync } from "node:fs";
const text = (value) => String(value ?? "").replace(/[<>&"]/g, (char) => "&#" + char.charCodeAt(0) + ";");
function write(errors = []) {
  const suites = errors.map((error) => \`<testsuite name="\${text(error.VITEST_TEST_PATH ?? "Unhandled errors")}"><error type="\${text(error.name)}" message="Unhandled: \${text(error.message)}">\${text(error.stack)}</error></testsuite>\`);
  if (suites.length > 0) writeFileSync(new URL(import.meta.url.replace(/mjs$/, "xml")), \`<testsuites name="vitest tests">\${suites.join("")}</testsuites>\`);
}
export default class {
  onFinished(_files, errors) { write(errors); }
  onTestRunEnd(_modules, errors) { write(errors); }
}
`;
function layout(project: Project, tree: SourceTree): Layout {
  const { options } = scriptOf(project, tree, starts);
  const root = inFolder(project.root, optionValues(options, "--root", "-r")[0] ?? ".");
  const config =
    firstPresent(tree, root, optionValues(options, "--config", "-c")) ?? nearestFile(tree, root, CONFIGS);
  const fromScript = {
    dir: optionValues(options, "--dir")[0],
    exclude: optionValues(options, "--exclude"),
    typecheck: hasOption(options, "--typecheck", "--typecheck.enabled") && { enabled: true },
  };
  const scopes = scopesOf(tree, root, config, true);
  const matchers = scopes.map((scope) =>
    testMatcher(tree, { ...scope, layers: [...scope.layers, fromScript] }),
  );
  const configs = unique(
    [config, ...scopes.map((scope) => scope.config)].flatMap((each) => withImports(tree, each)),
  );
  const setup = scopes.flatMap(({ folder, layers }) =>
    resolveModules(
      tree,
      folder,
      layers.flatMap((layer) => textsAt(layer, SETUP_KEYS)),
    ),
  );
  // Vitest refuses a tag that its config does not declare, so in most projects no file has to be read.
  const allowsCore = configs.some((path) => /["'`]core["'`]|strictTags/.test(tree.read(path) ?? ""));
  return {
    config,
    isTestFile: (path) => matchers.some((matches) => matches(path)),
    setup: unique([...configs, ...setup, ...[...CONFIGS, ...WORKSPACES].map((name) => inFolder(root, name))]),
    refusesCoreTag: !allowsCore,
  };
}

/** A package that a config above it lists among its `projects` is no project of its own. */
function detect(tree: SourceTree): Sighting[] {
  const kept: Sighting[] = [];
  const covered = new Set<string>();
  for (const sighting of sightPackages(tree, {
    dependency: "vitest",
    configs: [...OWN_CONFIGS, ...WORKSPACES],
    starts,
  })) {
    if (covered.has(sighting.root)) continue;
    kept.push(sighting);
    for (const { folder } of scopesOf(tree, sighting.root, firstPresent(tree, sighting.root, CONFIGS), true))
      covered.add(folder);
  }
  return kept;
}

/** Vitest takes each argument as a part of a path, so `a.test.ts` would also run `legacy/a.test.ts`. */
function lookalikes({ project, tree, units, whole }: Batch): string[] {
  if (whole) return [];
  const wanted = new Set(units.map(({ path }) => path));
  const filters = new Set(units.map(({ path }) => relativeTo(project.root, path).toLowerCase()));
  const { isTestFile } = layout(project, tree);
  const endsInFilter = (path: string): boolean => [...path].some((_, at) => filters.has(path.slice(at)));
  return tree
    .under(project.root)
    .filter((path) => !wanted.has(path) && isTestFile(path))
    .map((path) => relativeTo(project.root, path))
    .filter((path) => endsInFilter(path.toLowerCase()) || endsInFilter(path.toLowerCase().replace(/x$/, "")));
}

/** A part of the suite cannot reach the whole suite's coverage. */
function wouldMissThreshold({ project, tree, whole }: Batch, options: readonly string[]): boolean {
  const configs = withImports(tree, layout(project, tree).config);
  const hasThresholds = configs.some((path) => tree.read(path)?.includes("thresholds"));
  return hasThresholds && !whole && !options.some((option) => option.startsWith("--coverage"));
}

function launch(batch: Batch): Launch {
  const script = scriptOf(batch.project, batch.tree, starts);
  const unhandled = scratchPath(batch, "unhandled.xml");
  const options = [...script.options, ...batch.extraArguments];
  return {
    command: [
      ...packageLauncher(batch, "vitest", "vitest"),
      ...listArguments(batch),
      ...scriptOptions(batch, script),
      ...lookalikes(batch).map((path) => `--exclude=${escapeGlob(path)}`),
      "--run",
      ...(wouldMissThreshold(batch, options) ? ["--coverage.enabled=false"] : []),
      ...(hasOption(options, "--bail") ? [] : ["--bail=0"]),
      "--reporter=default",
      "--reporter=junit",
      `--reporter=${writeScratch(batch, "unhandled.mjs", UNHANDLED_REPORTER)}`,
      `--outputFile.junit=${batch.report}`,
      ...batch.extraArguments,
    ],
    env: scriptEnvironment(batch, script),
    reports: [batch.report, unhandled],
    filtered: hasOption(options, "--project"),
    collect: () => [batch.report, unhandled].flatMap(reportsAt),
  };
}

export const vitest: Runner = {
  ...JAVASCRIPT,
  coreTag: CORE_TAG,
  detect,
  layout,
  launch,
  dialect: {
    wrote: ({ root }) => root.name === "vitest tests",
    nameOf: ({ name }) => name,
    isLoadError: ({ name }, unit) => name === unit || unit.endsWith(`/${name}`),
  },
};
