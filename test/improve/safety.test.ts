import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { readSavedRun } from "../../src/improve/saved-run.ts";
import { cliPath, projectRoot, temporaryFolder } from "../support/repository.ts";
import { rulings, scriptedAgent, watchCheckout } from "./scripted-agent.ts";
import { adding, createShop, DISCOUNT, SHIPPING } from "./shop.ts";

const WAIT = { timeout: 60_000 };
const HANG = `fs.writeFileSync(notes + "/pid", String(process.pid)); setInterval(() => {}, 1000);`;
const DAEMON = `const daemon = child.spawn("sleep", ["100"], { detached: true, stdio: "ignore" });
  fs.writeFileSync(notes + "/daemon", String(daemon.pid)); daemon.unref();`;

/** A process that has ended may stay listed until it is reaped. */
function isRunning(pid: string) {
  const listing = execFileSync("ps", ["-A", "-o", "pid=", "-o", "stat="]).toString();
  return new RegExp(`^\\s*${Number(pid) || "no pid"} +[^Z ]`, "m").test(listing);
}

function startImprove(shop, ...args: string[]) {
  const scratch = temporaryFolder();
  const env = { ...process.env, TMPDIR: scratch };
  const cli = spawn(process.execPath, [cliPath, "improve", ...args], {
    cwd: shop.root,
    env,
    stdio: "ignore",
  });
  return { cli, ended: once(cli, "exit"), leftovers: () => readdirSync(scratch) };
}

it("survives an agent that hangs, crashes or changes nothing", async () => {
  const shop = createShop();
  const expectUntouched = watchCheckout(shop);
  const agent = scriptedAgent(
    { code: HANG },
    { ...adding(DISCOUNT), code: "process.exit(3)" },
    { code: DAEMON },
  );
  const result = await shop.json("improve", "src", "--agent-timeout", "3s", ...agent.flags);
  expect(result.iterations.map(({ reason }) => reason)).toEqual([
    "The agent did not finish within 3.0 s.",
    "The agent exited with 3.",
    "The agent changed nothing.",
  ]);
  expect(isRunning(agent.note("pid"))).toBe(false);
  if (process.platform === "linux") expect(isRunning(agent.note("daemon"))).toBe(false);
  expectUntouched();
});

it("judges the files of an agent that commits, hides edits or switches branches, and undoes the rest", async () => {
  const shop = createShop();
  shop.git("branch", "feature");
  const expectUntouched = watchCheckout(shop);
  const agent = scriptedAgent(
    { files: { "src/price.js": "" }, code: 'git("checkout", "feature"); git("commit", "-am", "Mine");' },
    { files: { "src/price.js": "" }, code: 'git("update-index", "--assume-unchanged", "src/price.js");' },
    {
      ...adding(DISCOUNT, SHIPPING),
      code: 'git("checkout", "-b", "mine"); git("add", "."); git("commit", "-m", "Mine");',
    },
  );
  const result = await shop.json("improve", "src", ...agent.flags);
  expect(rulings(result)).toEqual(["files", "files", "kept"]);
  expect(shop.git("log", "--format=%s", `main..${result.branch}`)).toBe("Cover more of src");
  expectUntouched();
});

it("leaves nothing behind after Ctrl-C while a fault is injected, and resumes within a budget", async () => {
  const shop = createShop();
  const expectUntouched = watchCheckout(shop);
  const marker = join(temporaryFolder(), "pid");
  const hangsOnFault = `test("ships", () => {
    if (shipping(2) !== 7) { fs.writeFileSync(${JSON.stringify(marker)}, String(process.pid)); for (;;); }
    assert.equal(shipping(2), 7);
  });`;
  const say = '{"type":"result","total_cost_usd":0.4}';
  const agent = scriptedAgent(
    { ...adding(DISCOUNT), say },
    { ...adding(DISCOUNT, hangsOnFault), say },
    { ...adding(DISCOUNT, SHIPPING), say },
  );
  const { cli, ended, leftovers } = startImprove(shop, "src", "--coverage", "100", ...agent.flags);
  const pid = await vi.waitFor(() => readFileSync(marker, "utf8"), WAIT);
  cli.kill("SIGINT");
  expect(await ended).toEqual([130, null]);
  expect([isRunning(pid), leftovers()]).toEqual([false, []]);
  expectUntouched();

  const result = await shop.json("improve", "--resume", "--budget-usd", "1");
  expect(result.iterations.map(({ kept }) => kept)).toEqual([true, false, true]);
  expect(result).toMatchObject({ stopped: "budget", costUsd: 1.2 });
  expect(shop.git("diff", "--name-only", "main", result.branch)).toBe("test/more.test.js");
});

it("cleans up after a run that was killed, and stops at the time limit", async () => {
  const shop = createShop();
  const expectUntouched = watchCheckout(shop);
  const agent = scriptedAgent({ code: HANG });
  const { cli, ended, leftovers } = startImprove(shop, "src", ...agent.flags);
  const pid = await vi.waitUntil(() => agent.note("pid"), WAIT);
  expect((await shop.testward("improve", "--resume")).stderr).toContain("already running");
  cli.kill("SIGKILL");
  await ended;
  expect(await shop.json("improve", "--resume", "--time-limit", "1s")).toMatchObject({
    stopped: "time-limit",
  });
  const wasLeft = isRunning(pid);
  if (wasLeft) process.kill(Number(pid));
  expect([process.platform === "linux" && wasLeft, leftovers()]).toEqual([false, []]);
  expectUntouched();
});

describe("bad usage", () => {
  const shop = createShop({
    "api/pom.xml": "<project/>",
    "api/src/main/java/A.java": "class A {}",
    ".testward/config.yml": "projects: [{ runner: node-test }, { root: api, runner: maven }]",
  });

  it.each([
    [["src"], "Name your coding agent"],
    [["--resume"], "no run to resume"],
    [["srcc", "--agent", "true"], "srcc is not in the last commit"],
    [["api", "--agent", "true"], "The runner maven is not supported"],
    [["--migrate", "vitest", "--agent", "true"], "vitest is not installed"],
    [["src", "--agent", "no-such-agent"], "The agent could not be started"],
  ])("%j leads to the fix", async (args, message) => {
    expect(await shop.testward("improve", ...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

it("opens a run saved by the first release", () => {
  expect(readSavedRun(join(projectRoot, "test/fixtures/frozen/improve-run-v1.json"))).toMatchObject({
    goal: { task: "cover", coverage: 80 },
    iterations: [{ kept: true }, { gate: "files" }],
  });
});
