// https://vitest.dev/guide/cli
import { escape as escapeGlob } from "minimatch";
import { unique } from "../base/collections.ts";
import type { PathMatcher } from "../base/globs.ts";
import { baseNameOf, folderOf } from "../base/paths.ts";
import type { SourceTree } from "../git/source-tree.ts";
import type { Project } from "../knowledge/config.ts";
import type { Batch, Launch, Layout, Runner, Sighting } from "./runner.ts";
import {
  firstPresent,
  inFolder,
  relativeTo,
  runnerGlobs,
  runnerIgnores,
  selfAndAbove,
  textsOf,
} from "./shared/files.ts";
import {
  EXTENSIONS,
  JAVASCRIPT,
  packageLauncher,
  resolveModules,
  scriptEnvironment,
  scriptOptions,
  sightPackages,
  withImports,
} from "./shared/javascript.ts";
import {
  includedGlobs,
  isSettings,
  type Literal,
  possibleTexts,
  readLiterals,
  type Settings,
  settingsWith,
  textsAt,
} from "./shared/literals.ts";
import { type StartsRunner, scriptOf } from "./shared/package-script.ts";
import {
  hasOption,
  listArguments,
  optionValues,
  reportsAt,
  scratchPath,
  writeScratch,
} from "./shared/programs.ts";

const named = (stem: string): string[] => EXTENSIONS.map((ending) => `${stem}.${ending}`);
const OWN_CONFIGS = named("vitest.config");
const CONFIGS = [...OWN_CONFIGS, ...named("vite.config")];
const WORKSPACES = [...named("vitest.workspace"), "vitest.workspace.json"];
const DEFAULT_INCLUDE = ["**/*.{test,spec}.?(c|m)[jt]s?(x)"];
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

/** One of Vitest's own projects: a folder, and the `test` settings that hold there. */
interface Scope {
  folder: string;
  config?: string;
  /** Inherited first. */
  layers: Settings[];
}

function scopesOf(tree: SourceTree, folder: string, config: string | undefined, isTop: boolean): Scope[] {
  const own = settingsWith(readLiterals((config && tree.read(config)) ?? ""), "test");
  // A config with no `test` settings of its own usually passes on a shared one's.
  const bases = withImports(tree, config)
    .slice(1)
    .flatMap((base) => settingsWith(readLiterals(tree.read(base) ?? ""), "test"));
  const scope = scopeOf(folder, config, own.length > 0 ? own : bases, []);
  const workspace = firstPresent(tree, folder, WORKSPACES);
  const listed = scope.layers.flatMap((layer) => layer.projects ?? layer.workspace ?? []);
  if (workspace) listed.push(...possibleProjects(readLiterals(tree.read(workspace) ?? "")));
  if (!isTop || listed.length === 0) return [scope];
  const inline = listed
    .filter((entry) => typeof entry !== "string")
    .map((entry) => {
      const settings = settingsWith(entry, "test", "extends", "root");
      return scopeOf(folder, config, settings, settings[0]?.extends ? scope.layers : []);
    });
  return [...inline, ...scopesMatching(tree, folder, textsOf(listed))];
}

function possibleProjects(workspace: Literal): Literal[] {
  const inline = settingsWith(workspace, "test");
  const inInline = new Set(possibleTexts(inline));
  return [...inline, ...possibleTexts(workspace).filter((text) => !inInline.has(text))];
}

function scopeOf(
  folder: string,
  config: string | undefined,
  found: Settings[],
  inherited: Settings[],
): Scope {
  const layers = [...inherited, ...found.map(({ test }) => test).filter(isSettings)];
  const root = textsOf([...found, ...layers].map((settings) => settings.root)).at(-1);
  return { folder: inFolder(folder, root ?? "."), config, layers };
}

function scopesMatching(tree: SourceTree, folder: string, globs: readonly string[]): Scope[] {
  if (globs.length === 0) return [];
  const matches = runnerGlobs(folder, globs);
  const files = tree.under(folder);
  const folders = unique(unique(files.map(folderOf)).flatMap(selfAndAbove)).filter(matches);
  const configs = files.filter(
    (path) => /^vite(st)?\.(.*\.)?config\./.test(baseNameOf(path)) && matches(path),
  );
  return [
    ...folders.flatMap((each) => scopesOf(tree, each, firstPresent(tree, each, CONFIGS), false)),
    ...configs.flatMap((each) => scopesOf(tree, folderOf(each), each, false)),
  ];
}

function testMatcher(tree: SourceTree, { folder, layers }: Scope): PathMatcher {
  const dir = inFolder(folder, textsOf(layers.map((layer) => layer.dir)).at(-1) ?? ".");
  const includes = layers.filter(({ include }) => include !== undefined);
  const isIncluded = runnerGlobs(
    dir,
    includes.length > 0
      ? includes.flatMap(({ include }) => includedGlobs(include, DEFAULT_INCLUDE))
      : DEFAULT_INCLUDE,
  );
  const isExcluded = runnerIgnores(
    dir,
    layers.flatMap(({ exclude }) => textsOf(exclude)),
  );
  const mayHoldTests = runnerGlobs(
    dir,
    layers.flatMap(({ includeSource }) => possibleTexts(includeSource)),
  );
  const holdsTests = (path: string): boolean =>
    mayHoldTests(path) && !!tree.read(path)?.includes("import.meta.vitest");
  return (path) => (isIncluded(path) || holdsTests(path)) && !isExcluded(path);
}

function layout(project: Project, tree: SourceTree): Layout {
  const { options } = scriptOf(project, tree, starts);
  const root = inFolder(project.root, optionValues(options, "--root", "-r")[0] ?? ".");
  const config =
    firstPresent(tree, root, optionValues(options, "--config", "-c")) ??
    selfAndAbove(root).flatMap((folder) => firstPresent(tree, folder, CONFIGS) ?? [])[0];
  const fromScript = { dir: optionValues(options, "--dir")[0], exclude: optionValues(options, "--exclude") };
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
