import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  gatherSituation,
  openCheckout,
  selectFor
} from "./chunk-BFDH4GYF.js";
import "./chunk-LKYX3GSA.js";
import "./chunk-KEAK3X5M.js";
import "./chunk-D6GSQTZS.js";
import "./chunk-OPJJ5DIW.js";
import "./chunk-FH6UDGJB.js";
import {
  runTests
} from "./chunk-IZTECLBP.js";
import "./chunk-CCJGRI7V.js";
import {
  readPlan
} from "./chunk-6B7JCSFI.js";
import "./chunk-R6MOMP6S.js";
import "./chunk-IIPB6AXB.js";
import "./chunk-ZY6MG5QO.js";
import "./chunk-I36Z75GT.js";
import "./chunk-4PIIPWYR.js";
import "./chunk-6ZTGKRQT.js";
import "./chunk-D5ELTY5N.js";
import "./chunk-K7LNR7S5.js";
import "./chunk-EMJOAP6W.js";
import "./chunk-YJC76FX6.js";
import "./chunk-WGIX4VUG.js";
import "./chunk-MLMIWMIT.js";
import "./chunk-H6ZFU72E.js";
import "./chunk-5GX3RNW4.js";
import "./chunk-LANRLR4I.js";
import "./chunk-EJ4K72ZM.js";
import "./chunk-JS6XGNDX.js";
import "./chunk-KBU2XYQY.js";
import "./chunk-A5RQ2B4M.js";
import "./chunk-AXBOBTNQ.js";
import {
  openWorkspace
} from "./chunk-ZPEY6Q4H.js";
import "./chunk-NLOIALIO.js";
import "./chunk-NUNG6YKC.js";
import "./chunk-NFIQUACQ.js";
import "./chunk-DR46J5G4.js";
import "./chunk-JBSB66LG.js";
import "./chunk-YHUUSX3T.js";
import "./chunk-572AH3DU.js";
import "./chunk-JJHTEQCB.js";
import "./chunk-WFRKJUJ4.js";
import "./chunk-M6BZ5AMA.js";
import "./chunk-ZGWQWYR6.js";
import "./chunk-W434LJ3R.js";
import "./chunk-DTMUHNHB.js";
import {
  countInput,
  limitInputs,
  shardInput,
  textInput
} from "./chunk-R3ZRHRFN.js";
import {
  info,
  openJob,
  setFailed
} from "./chunk-GEXB7VRG.js";
import "./chunk-OZQ4IW6Q.js";
import "./chunk-T4MJ4QWA.js";
import "./chunk-C3ACE42D.js";
import "./chunk-7HF6CMCY.js";
import {
  plain
} from "./chunk-V56KYBJA.js";
import "./chunk-XTUDSCRK.js";
import "./chunk-ZXGRY3OB.js";
import "./chunk-QINBYLQ7.js";
import "./chunk-FRHT2V2J.js";
import {
  plural
} from "./chunk-AVRYX2FL.js";
import "./chunk-QXQNVAGV.js";
import "./chunk-43I7JDX5.js";
import "./chunk-I2B7WBJL.js";
import {
  interruptible
} from "./chunk-7HR2P4FP.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-ZII5H2HZ.js";
import "./chunk-KBJ5KLCI.js";
import "./chunk-ODILR7ZQ.js";
import "./chunk-4763E23U.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";

// src/ci/run.ts
async function runShare(job, limits, options) {
  const checkout = await openCheckout(job);
  const plan = await readPlan(checkout.tree.root);
  if (plan) return runTests(await openWorkspace(job.cwd), { plan }, { ...options, inCi: true });
  const situation = await gatherSituation(job, checkout);
  const { workspace, change, history, runsEverything: everything } = situation;
  const selection = await selectFor(job, situation, limits);
  return runTests(workspace, { change, selection, history, everything }, { ...options, inCi: true });
}

// src/action/run.ts
async function run() {
  const job = openJob();
  const options = {
    project: textInput("project"),
    shard: shardInput(),
    cell: textInput("cell"),
    retries: countInput("retries", 0),
    echo: process.stdout
  };
  const { results, ran } = await interruptible(
    (signal) => runShare(job, limitInputs(), { ...options, signal })
  );
  const failed = results.tests.filter(({ outcome }) => outcome === "failed").length;
  info(`Ran ${plural(ran.length, "unit")}.`);
  const faults = [
    ...failed > 0 ? [`${plural(failed, "test")} failed.`] : [],
    ...results.problems.map(({ message }) => plain(message))
  ];
  if (faults.length > 0) setFailed(faults.join("\n"));
}
export {
  run
};
