// Each real runner through the built command: init, a change, run.
import { delimiter, dirname, join } from "node:path";
import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { execute, type Repository, temporaryFolder } from "../support/repository.ts";
import { go } from "./projects/go.ts";
import { command, jest, mocha, nodeTest, playwright, vitest } from "./projects/javascript.ts";
import { gradle, maven } from "./projects/jvm.ts";
import { pytest } from "./projects/python.ts";
import { nextest } from "./projects/rust.ts";
import type { Sample } from "./projects/sample.ts";
import { createRealRepository, node24, toolchainEnv } from "./support/toolchains.ts";

const onNode24 = { PATH: dirname(node24) + delimiter + toolchainEnv.PATH };
const samples: [string, Sample, object][] = [
  ...[vitest, jest, nodeTest, mocha, playwright, pytest, go, nextest, maven, gradle, command].map(
    (sample): [string, Sample, object] => [sample.runner, sample, {}],
  ),
  ["node-test on Node 24", nodeTest, onNode24],
];

const signatureIn = (record) => record.failures[0].cells[0].signature;

describe.each(samples)("%s", (_name, sample, env) => {
  let shop: Repository;
  const withTax = (tax: number) => ({
    [sample.cartSource]: String(sample.files[sample.cartSource]).replace("+ 1", `+ ${tax}`),
  });

  beforeAll(async () => {
    shop = createRealRepository(sample.files);
    expect(await shop.testward("init", "--yes")).toMatchObject({ code: 0 });
    expect(shop.read(".testward/config.yml")).toContain(`runner: ${sample.runner}`);
    shop.commit();
    shop.git("switch", "--create", "change");
  });

  beforeEach(() => {
    shop.env = { ...toolchainEnv, ...env };
    shop.git("checkout", "--", ".");
    shop.git("clean", "--force", "-d");
  });

  it("runs nothing for an empty selection", async () => {
    shop.write({ "README.md": "# Shop\n" });
    expect(await shop.json("run")).toMatchObject({ conclusion: "success", ran: [], reports: [] });
  });

  it("runs exactly the units that a change reaches, and reads the failure as from the user's own command", async () => {
    shop.write(withTax(2));
    const run = await shop.json("run", "--retries", "0");
    expect(run).toMatchObject({
      conclusion: "failure",
      problems: [],
      failures: [{ ...sample.failure, status: "selected" }],
    });
    expect(run.ran.toSorted()).toEqual(sample.cartUnits);
    expect(run.counts).toMatchObject({ passed: sample.cartTests - 1, failed: 1, skipped: 0 });

    // The same failure in another folder, and a line further down.
    const elsewhere = createRealRepository({ ...sample.files, ...withTax(2) });
    elsewhere.write({ [sample.failure.file]: `\n${sample.files[sample.failure.file]}` });
    const {
      command: [program, ...args],
      env: own,
      reports,
    } = sample.ownCommand;
    await execute(program, args, { cwd: elsewhere.root, env: { ...shop.env, ...own } });
    const report = await elsewhere.json("report", reports, "--outcome", "failure");
    const { project, unit, name, file, line } = run.failures[0];
    expect(report).toMatchObject({
      conclusion: "failure",
      notes: [],
      failures: [{ project, unit, name, file, line: line + 1 }],
    });
    expect(signatureIn(report)).toBe(signatureIn(run));

    shop.write(withTax(3));
    expect(signatureIn(await shop.json("run", "--retries", "0"))).not.toBe(signatureIn(run));
  });

  it("reads a test that passes on a retry as flaky, and leaves a deleted test out", async () => {
    shop.env.FLAKY_MARK = join(temporaryFolder(), "mark");
    shop.write({ [sample.spareTest]: null });
    const run = await shop.json("run", "--all");
    expect(run).toMatchObject({
      conclusion: "success",
      problems: [],
      failures: [{ name: sample.flakyName, status: "flaky" }],
    });
    expect(run.failures[0].message).toContain("first try fails");
    expect(run.ran).toHaveLength(sample.cartUnits.length + sample.userUnits.length - 1);
  });

  it("is never green after a load error", async () => {
    shop.write(sample.loadError);
    const { code, stdout } = await shop.testward("run", "--json");
    const { conclusion, failures, problems } = JSON.parse(stdout);
    expect(code).toBe(1);
    if (conclusion === "failure") expect(failures).toMatchObject([{ loadError: true, blocking: true }]);
    else expect(problems[0].message).toContain("failed to load or compile");
  });
});
