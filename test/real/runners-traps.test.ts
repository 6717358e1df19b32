// Each runner's ways of looking green, or of running the wrong tests, through the built command.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { Files } from "../support/repository.ts";
import { maven } from "./projects/jvm.ts";
import { createRealRepository } from "./support/toolchains.ts";

async function run(files: Files, ...args: string[]) {
  const record = await createRealRepository(files).json("run", "--retries", "0", ...args);
  return {
    conclusion: record.conclusion,
    passed: record.counts.passed,
    failures: record.failures
      .map(
        ({ unit, name, line, status }) => `${unit} :: ${name} @ ${line}${status === "flaky" ? " flaky" : ""}`,
      )
      .sort(),
    problems: record.problems.map(({ kind }) => kind),
  };
}
const green = (passed: number) => ({ conclusion: "success", passed, failures: [], problems: [] });
const script = (test: string, more = {}) => ({
  "package.json": JSON.stringify({ scripts: { test }, ...more }),
});

describe("vitest", () => {
  it("fails on an unhandled rejection, which its JUnit report may not show", async () => {
    const leak =
      'it("leaks", async () => {\n  Promise.reject(new Error("late"));\n  await new Promise((done) => setTimeout(done, 20));\n});';
    const { conclusion, failures } = await run({ ...script("vitest --globals"), "a.test.js": leak }, "--all");
    expect(conclusion).toBe("failure");
    expect(failures).toContain("a.test.js :: a.test.js @ 2");
  });

  it("runs one file of a workspace's project", async () => {
    const files = {
      ...script("vitest"),
      "vitest.config.mjs": 'export default { test: { projects: ["packages/*"] } };',
      "packages/a/x.test.js": 'import { it } from "vitest"; it("a", () => {});',
      "packages/b/x.test.js": 'import { it } from "vitest"; it("b", () => { throw 1; });',
    };
    expect(await run(files, "packages/a/x.test.js")).toEqual(green(1));
  });

  it("is incomplete, and downloads nothing, when it is not installed", async () => {
    const repository = createRealRepository({ ...script("vitest"), "a.test.js": "" });
    rmSync(join(repository.root, "node_modules"));
    const { code, stdout } = await repository.testward("run", "--all");
    expect([code, repository.has("node_modules")]).toEqual([1, false]);
    expect(stdout).toContain("is not installed");
  });
});

describe("jest", () => {
  it("shows its own retries, and a hook that fails after the tests", async () => {
    const files = {
      ...script("jest", { jest: { bail: 1 } }),
      "a.test.js": 'jest.retryTimes(1); let tries = 0;\nit("wobbles", () => expect(tries++).toBe(1));',
      "b.test.js": 'it("passes", () => {});\nafterAll(() => { throw new Error("late"); });',
    };
    expect(await run(files, "--all")).toMatchObject({
      conclusion: "failure",
      failures: ["a.test.js :: wobbles @ 2 flaky", "b.test.js :: b.test.js @ 2"],
    });
  });

  it("does not hold one file to the whole suite's coverage", async () => {
    const jest = {
      collectCoverage: true,
      collectCoverageFrom: ["c.js"],
      coverageThreshold: { global: { lines: 100 } },
    };
    const files = {
      ...script("jest", { jest }),
      "a.test.js": 'it("a", () => {});',
      "b.test.js": "",
      "c.js": "exports.c = 1;",
    };
    expect(await run(files, "a.test.js")).toEqual(green(1));
  });
});

it("node:test fails a parent whose subtests pass, and not a test that is still to do", async () => {
  const source = `import test from "node:test";
test("parent", async (t) => {
  await t.test("child", () => {});
  throw new Error("after");
});
test("later", { todo: true }, () => { throw new Error("not yet"); });`;
  expect(await run({ ...script("node --test"), "a.test.mjs": source }, "--all")).toEqual({
    conclusion: "failure",
    passed: 1,
    failures: ["a.test.mjs :: parent @ 4"],
    problems: [],
  });
});

describe("mocha", () => {
  const files = {
    "test/hooks.js": "beforeEach(() => { globalThis.ready = true; });",
    "test/a.js": 'it("a", () => require("node:assert").ok(globalThis.ready));',
    "test/b.js": 'it("b", () => { throw new Error("no"); });',
  };

  it.each([
    ["package.json", script("mocha", { mocha: { spec: "./test/*.js" } })],
    [
      "a JSONC config",
      { ...script("mocha"), ".mocharc.jsonc": '// Ours\n{ "spec": ["test"], "timeout": 5000 }' },
    ],
    [
      "a config that the script names",
      { ...script("mocha --config ci.cjs"), "ci.cjs": 'module.exports = { spec: "test/*.js" };' },
    ],
  ])("runs one file with the shared hooks, despite a spec in %s", async (_where, config) => {
    expect(await run({ ...files, ...config }, "test/a.js")).toEqual(green(1));
  });

  it("is incomplete when a focused test keeps the other files from running", async () => {
    const focused = { ...files, ...script("mocha"), "test/a.js": 'it.only("a", () => {});' };
    expect(await run(focused, "--all")).toMatchObject({
      conclusion: "incomplete",
      problems: ["missing-unit"],
    });
  });
});

it("Playwright keeps its projects apart, and shows its own retries", async () => {
  const files = {
    ...script("playwright test"),
    "playwright.config.mjs":
      'export default { testDir: "e2e", retries: 1, workers: 1, projects: [{ name: "wide" }, { name: "narrow" }] };',
    "e2e/a.spec.mjs":
      'import { expect, test } from "@playwright/test";\ntest("fits", ({}, { project, retry }) => {\n  expect(project.name === "wide" || retry > 0).toBe(true);\n});',
  };
  expect(await run(files, "--all")).toEqual({ ...green(1), failures: ["e2e/a.spec.mjs :: fits @ 3 flaky"] });
});

describe("pytest", () => {
  it("accepts a file that its markers deselect, or that holds no test", async () => {
    const files = {
      "api/pytest.ini": '[pytest]\naddopts = -m "not slow"\nmarkers = slow',
      "api/test_a.py": "import pytest\n@pytest.mark.slow\ndef test_slow(): assert False",
      "api/test_helpers.py": "LIMIT = 3",
    };
    expect(await run(files, "--all")).toEqual(green(0));
  });

  it("is incomplete when a test ends the process with 0", async () => {
    const files = { "pytest.ini": "", "test_a.py": "import os\ndef test_leaves(): os._exit(0)" };
    expect(await run(files, "--all")).toMatchObject({ conclusion: "incomplete", problems: ["missing-unit"] });
  });

  it("reads pytest-rerunfailures", async () => {
    const source =
      "tries = []\ndef test_wobbles():\n    tries.append(1)\n    assert len(tries) > 1\ndef test_broken():\n    assert False";
    expect(
      await run({ "pytest.ini": "[pytest]\naddopts = --reruns 1", "test_a.py": source }, "--all"),
    ).toMatchObject({
      failures: ["test_a.py :: test_broken @ 6", "test_a.py :: test_wobbles @ null flaky"],
    });
  });
});

describe("go", () => {
  const module = { "go.mod": "module example.com/m\n\ngo 1.21\n" };
  const tests = (body: string) => `package m\nimport "testing"\n${body}\n`;

  it("is incomplete when a panic keeps tests from running", async () => {
    const source = tests('func TestA(t *testing.T) { panic("boom") }\nfunc TestB(t *testing.T) {}');
    expect(await run({ ...module, "a_test.go": source }, "--all")).toMatchObject({
      failures: [". :: TestA @ 3"],
      problems: ["bailed-out"],
    });
  });

  it("runs the top package alone, and accepts one that a build tag leaves out", async () => {
    const files = {
      ...module,
      "a_test.go": tests('func TestA(t *testing.T) { t.Run("two (2)", func(t *testing.T) {}) }'),
      "slow/b_test.go": `//go:build slow\n\n${tests("func TestB(t *testing.T) { t.Fail() }")}`,
      "other/c_test.go": tests("func TestC(t *testing.T) { t.Fail() }"),
    };
    expect(await run(files, "a_test.go", "slow")).toEqual(green(2));
    expect(await run(files, "slow")).toEqual(green(0));
  });

  it("builds a command that has no tests", async () => {
    const withMain = (body: string) => ({
      ...module,
      "a_test.go": tests("func TestA(t *testing.T) {}"),
      "cmd/till/main.go": `package main\nfunc main() { ${body} }\n`,
    });
    expect(await run(withMain(""), "cmd/till")).toEqual(green(0));
    expect(await run(withMain("gone()"), "cmd/till")).toMatchObject({
      conclusion: "failure",
      failures: ["cmd/till :: TestMain @ 2"],
    });
  });
});

it("nextest runs a binary's tests alone, and accepts a target whose tests are all ignored", async () => {
  const files = {
    "Cargo.toml": '[package]\nname = "till"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": "#[test]\nfn fails() { panic!() }",
    "src/main.rs": "fn main() {}\n#[test]\nfn passes() {}",
    "tests/slow.rs": "#[test]\n#[ignore]\nfn slow() {}",
  };
  expect(await run(files, "src/main.rs")).toEqual(green(1));
  expect(await run(files, "tests/slow.rs")).toEqual(green(0));
});

it("Maven tests the module after a failing one, and tells their classes apart", async () => {
  const module = (name: string, body: string) => ({
    [`${name}/pom.xml`]: `<project><modelVersion>4.0.0</modelVersion><artifactId>${name}</artifactId>
      <parent><groupId>com.shop</groupId><artifactId>shop</artifactId><version>1.0</version></parent></project>`,
    [`${name}/src/test/java/p/SameTest.java`]: `package p;\nclass SameTest {\n  @org.junit.jupiter.api.Test void t() { ${body} }\n}`,
  });
  const parent = String(maven.files["pom.xml"]).replace(
    "<properties>",
    "<packaging>pom</packaging><modules><module>a</module><module>b</module></modules>$&",
  );
  const files = {
    "pom.xml": parent,
    ".mvn/maven.config": maven.files[".mvn/maven.config"],
    ...module("a", "assert false;"),
    ...module("b", ""),
  };
  expect(await run(files, "--all")).toEqual({
    conclusion: "failure",
    passed: 1,
    failures: ["a/src/test/java/p/SameTest.java :: t @ 3"],
    problems: [],
  });
});
