// Finds what `.ci/toolchains` installed.
import { existsSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import which from "which";
import { createRepository, type Files } from "../../support/repository.ts";

export const toolchainsFolder =
  process.env.TESTWARD_TOOLCHAINS ?? join(homedir(), ".cache/testward-toolchains");

/** vitest with @vitest/coverage-v8, jest with jest-junit, mocha with c8, and @playwright/test. */
export const nodeModules = join(toolchainsFolder, "javascript/node_modules");
export const node24 = join(toolchainsFolder, "node24/bin/node");
export const mavenRepository = join(toolchainsFolder, "maven");

const PATH = [join(toolchainsFolder, "bin"), join(toolchainsFolder, "python/bin"), process.env.PATH].join(
  delimiter,
);

/** Puts the installed programs on the PATH, and keeps each toolchain away from the network. */
export const toolchainEnv = {
  PATH,
  GOTOOLCHAIN: "local",
  GOPROXY: "off",
  CARGO_NET_OFFLINE: "true",
  GRADLE_USER_HOME: join(toolchainsFolder, "gradle-home"),
};

/** The absolute path of a program, such as `actionlint` or `chromium`. A missing one fails the test: it never skips. */
export function toolPath(program: string) {
  const path = which.sync(program, { path: PATH, nothrow: true });
  if (!path) throw new Error(`${program} is not installed. Run .ci/toolchains.`);
  return path;
}

/** A repository with these files committed, in which `testward` finds every real runner. */
export function createRealRepository(files: Files) {
  if (!existsSync(nodeModules)) throw new Error(`${nodeModules} is missing. Run .ci/toolchains.`);
  const ignored = "node_modules\ntarget\nbuild\ntest-results\n.gradle\nCargo.lock\njunit.xml\n";
  const repository = createRepository({ ".gitignore": ignored, ...files });
  symlinkSync(nodeModules, join(repository.root, "node_modules"));
  repository.env = { ...toolchainEnv };
  return repository;
}
