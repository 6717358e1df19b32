import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  acceptsCache,
  recallAnswer
} from "./chunk-N6FHH3WK.js";
import {
  isInCi
} from "./chunk-R6MOMP6S.js";
import "./chunk-I36Z75GT.js";
import "./chunk-YHUUSX3T.js";
import "./chunk-M6BZ5AMA.js";
import "./chunk-W434LJ3R.js";
import "./chunk-3SLDV5GO.js";
import {
  print
} from "./chunk-PWWPLQSU.js";
import {
  color,
  plain
} from "./chunk-V56KYBJA.js";
import "./chunk-QINBYLQ7.js";
import "./chunk-FRHT2V2J.js";
import "./chunk-AVRYX2FL.js";
import "./chunk-43I7JDX5.js";
import {
  UsageError
} from "./chunk-I2B7WBJL.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-4763E23U.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";

// src/cli/run.ts
async function run(units, extraArguments, flags) {
  const { json, watch, cache, ...rest } = flags;
  if (units.length > 0 && (flags.all || flags.plan)) {
    throw new UsageError(`Name units or give ${flags.all ? "--all" : "--plan"}, not both.`);
  }
  const request = {
    ...rest,
    cwd: process.cwd(),
    ...units.length > 0 && { units },
    ...extraArguments.length > 0 && { extraArguments },
    ...cache === false && { cache }
  };
  const mayRecall = !watch && !request.resume && acceptsCache(request) && !isInCi();
  const recalled = mayRecall ? await recallAnswer(request) : void 0;
  if (recalled) return print(flags, recalled.summary, () => recalled.text);
  const [{ exitCodeOf, interruptible }, { runHere }, { renderRun }] = await Promise.all([
    import("./child-process-GUHS4XRD.js"),
    import("./run-here-IU6IKFS4.js"),
    import("./terminal-run-WHNVOKDR.js")
  ]);
  const echo = json ? process.stderr : process.stdout;
  await interruptible(async (signal) => {
    const runOnce = async (asked) => {
      const summary = await runHere(asked, { echo, signal });
      print(flags, summary, () => renderRun(summary));
      process.exitCode = summary.conclusion === "success" ? 0 : 1;
    };
    await (watch ? keepRunning(request, runOnce, signal) : runOnce(request)).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted) process.exitCode = exitCodeOf(signal.reason);
  });
}
async function keepRunning(request, runOnce, signal) {
  const { runOnChanges } = await import("./watch-PXGWRETT.js");
  const { resume, pr, ...later } = request;
  let isFirst = true;
  await runOnChanges(request.cwd, {
    signal,
    say: (line) => process.stdout.write(`
${color.dim(plain(line))}
`),
    async run() {
      try {
        await runOnce(isFirst ? request : later);
      } catch (error) {
        if (isFirst || !(error instanceof UsageError)) throw error;
        process.stderr.write(`error: ${error.message}
`);
      }
      isFirst = false;
    }
  });
}
export {
  run
};
