import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../test/support/repository.ts";

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** The arguments of a Node process, where it runs, and what to do before each round. */
export interface Contender {
  args: string[];
  cwd?: string;
  before?: () => void;
  /** Exit codes that mean it did its work. */
  codes?: number[];
}

function runOnce({ args, cwd, before, codes = [0] }: Contender, peakFile: string): Cost {
  before?.();
  const start = performance.now();
  const result = spawnSync(process.execPath, ["--require", join(import.meta.dirname, "peak.cjs"), ...args], {
    cwd,
    env: { ...process.env, PEAK_MEMORY_FILE: peakFile },
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - start) / 1000;
  if (!codes.includes(result.status ?? -1)) {
    throw new Error(`node ${args.join(" ")} exited with ${result.status}: ${result.stderr}`);
  }
  return { seconds, megabytes: Number(readFileSync(peakFile, "utf8")) / 1024 };
}

function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Median wall time and peak memory. Contenders take turns, so that load on the machine hits them alike. */
export function race<Name extends string>(contenders: Record<Name, Contender>, rounds = 5) {
  const peakFile = join(temporaryFolder(), "peak");
  const entries = Object.entries<Contender>(contenders);
  const costs = Array.from({ length: rounds }, () =>
    entries.map(([, contender]) => runOnce(contender, peakFile)),
  );
  return Object.fromEntries(
    entries.map(([name], index) => [
      name,
      {
        seconds: median(costs.map((round) => round[index].seconds)),
        megabytes: median(costs.map((round) => round[index].megabytes)),
      },
    ]),
  ) as Record<Name, Cost>;
}

/** Prints a figure beside its target. A miss makes the whole run exit with 1. */
export function printFigure(label: string, measured: string, target: string, met: boolean) {
  console.log(`${met ? "ok  " : "MISS"}  ${label}: ${measured} (target: ${target})`);
  if (!met) process.exitCode = 1;
}
