import { compileGlobs } from "../base/globs.ts";
import type { SourceTree } from "../git/source-tree.ts";
import type { Project } from "../knowledge/config.ts";
import type { ListedUnit, Unit } from "../suite/suite.ts";

export interface Detection {
  project: Project;
  confidence: "high" | "medium" | "low";
  /** For people: "package.json depends on vitest". */
  evidence: string[];
}

/** One start of a runner. */
export interface Invocation {
  /** The program and its arguments. */
  command: string[];
  /** Absolute. */
  cwd: string;
  env: Record<string, string>;
  /** The units that it starts. */
  units: string[];
  /** Absolute paths, or folders of reports, that it writes. */
  reports: string[];
}

export interface RunRequest {
  tree: SourceTree;
  project: Project;
  /** Never empty. Likeliest failures first. */
  units: readonly Unit[];
  /** An absolute folder of this request's own, for reports and scratch files. */
  outputFolder: string;
  retries: number;
  /** What the user put after `--`. */
  extraArguments: readonly string[];
}

export function detectProjects(_tree: SourceTree): Detection[] {
  return [];
}

export function listUnits(project: Project, tree: SourceTree): ListedUnit[] {
  const isTest = compileGlobs(project.tests ?? ["**/*.test.*"]);
  return tree
    .under(project.root)
    .filter(isTest)
    .map((path) => ({ path, files: [path], core: false }));
}

/** Whether the path is a config, setup file, manifest or lockfile that bears on every unit of the project. */
export function isProjectWide(_project: Project, path: string, _tree: SourceTree): boolean {
  return path.endsWith("package.json");
}

/** More than one invocation where the list is too long for a command line. */
export function planRun(_request: RunRequest): Invocation[] {
  return [];
}

/** Judged by the name alone, so that it also answers for a deleted file. */
export function isTestFile(project: Project, path: string): boolean {
  return compileGlobs(project.tests ?? ["**/*.test.*"])(path);
}
