import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  gatherSituation,
  openCheckout,
  selectFor
} from "./chunk-BFDH4GYF.js";
import "./chunk-LKYX3GSA.js";
import {
  renderSelection
} from "./chunk-KFWKYRFO.js";
import "./chunk-KEAK3X5M.js";
import "./chunk-D6GSQTZS.js";
import "./chunk-OPJJ5DIW.js";
import "./chunk-FH6UDGJB.js";
import {
  makePlan,
  unitsToRun
} from "./chunk-CCJGRI7V.js";
import {
  writePlan
} from "./chunk-6B7JCSFI.js";
import {
  blocks,
  cellCode,
  fold,
  table,
  text
} from "./chunk-3W3HYLQH.js";
import {
  describeReason
} from "./chunk-UARQA3AT.js";
import "./chunk-IIPB6AXB.js";
import {
  describeDoubt,
  doubtedProjects
} from "./chunk-4PIIPWYR.js";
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
import "./chunk-A5RQ2B4M.js";
import "./chunk-AXBOBTNQ.js";
import "./chunk-ZPEY6Q4H.js";
import "./chunk-NLOIALIO.js";
import "./chunk-NUNG6YKC.js";
import "./chunk-NFIQUACQ.js";
import "./chunk-DR46J5G4.js";
import "./chunk-JBSB66LG.js";
import "./chunk-YHUUSX3T.js";
import "./chunk-572AH3DU.js";
import "./chunk-JJHTEQCB.js";
import "./chunk-WFRKJUJ4.js";
import {
  localPath,
  writeLocal
} from "./chunk-M6BZ5AMA.js";
import "./chunk-ZGWQWYR6.js";
import "./chunk-W434LJ3R.js";
import "./chunk-DTMUHNHB.js";
import {
  countInput,
  limitInputs
} from "./chunk-R3ZRHRFN.js";
import {
  info,
  openJob,
  setOutput,
  writeSummary
} from "./chunk-GEXB7VRG.js";
import "./chunk-OZQ4IW6Q.js";
import "./chunk-T4MJ4QWA.js";
import "./chunk-C3ACE42D.js";
import "./chunk-7HF6CMCY.js";
import "./chunk-V56KYBJA.js";
import "./chunk-XTUDSCRK.js";
import "./chunk-ZXGRY3OB.js";
import "./chunk-QINBYLQ7.js";
import "./chunk-FRHT2V2J.js";
import {
  plural,
  truncate
} from "./chunk-AVRYX2FL.js";
import "./chunk-QXQNVAGV.js";
import "./chunk-43I7JDX5.js";
import "./chunk-I2B7WBJL.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-ZII5H2HZ.js";
import "./chunk-KBJ5KLCI.js";
import "./chunk-ODILR7ZQ.js";
import "./chunk-4763E23U.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";

// src/ci/select.ts
var UNITS_FILE = "units.txt";
async function planTests(job, request) {
  const situation = await gatherSituation(job, await openCheckout(job));
  const { workspace, commit, change, history, runsEverything } = situation;
  const { root, suite } = workspace;
  const selection = await selectFor(job, situation, request.limits);
  const units = unitsToRun(selection, runsEverything);
  const facts = {
    commit,
    base: change.base,
    selection,
    suite,
    everything: runsEverything,
    secondsOf: history.sharedSecondsOf,
    shards: request.shards
  };
  const doubts = doubtedProjects(workspace, units, selection, history);
  const plan = makePlan({ ...facts, undivided: doubts.map(({ project }) => project) });
  for (const doubt of doubts) {
    const wouldBeDivided = makePlan(facts).shards.some(
      ({ project, shards }) => project === doubt.project.name && shards > 1
    );
    if (wouldBeDivided) job.log.warn(describeDoubt(doubt));
  }
  writePlan(root, plan);
  writeLocal(root, UNITS_FILE, units.map((unit) => `${unit}
`).join(""));
  if (suite.units.length === 0)
    job.log.warn("No tests were found, so the matrix is empty. `testward init` sets up projects.");
  return {
    plan,
    changedFiles: change.files.length,
    runsEverything,
    scope: runsEverything ? "all" : selection.scope,
    unitsFile: localPath(root, UNITS_FILE)
  };
}

// src/render/markdown-plan.ts
var UNITS_SHOWN = 200;
var WARNINGS_SHOWN = 20;
var LONGEST_TEXT = 300;
function renderPlan({ selection, shards }, runsEverything) {
  const { selected, skipped, warnings } = selection;
  const total = plural(selected.length + skipped.length, "unit");
  const chosen = selected.length.toLocaleString("en-US");
  const jobs = plural(shards.length, "job");
  const rows = selected.slice(0, UNITS_SHOWN).map(({ unit, reasons }) => [
    cellCode(truncate(unit, LONGEST_TEXT)),
    text(truncate(reasons.slice(0, 2).map(describeReason).join("; "), LONGEST_TEXT))
  ]);
  const headline = runsEverything ? `Running all ${total} in ${jobs}; the selection holds ${chosen}` : selection.scope === "none" ? "No test needs to run" : `Running ${chosen} of ${total} in ${jobs}`;
  return blocks(
    `### ${headline}`,
    warnings.slice(0, WARNINGS_SHOWN).map((warning) => `- ${text(truncate(warning, LONGEST_TEXT))}`).join("\n"),
    rows.length > 0 && fold(
      "What is selected, and why",
      blocks(
        table(["Unit", "Why"], rows),
        selected.length > rows.length && `\u2026 and ${plural(selected.length - rows.length, "more unit")}, which the plan lists.`
      )
    )
  );
}

// src/action/select.ts
async function select() {
  const { plan, changedFiles, runsEverything, scope, unitsFile } = await planTests(openJob(), {
    limits: limitInputs(),
    shards: countInput("shards")
  });
  setOutput("scope", scope);
  setOutput("matrix", {
    include: plan.shards.map(({ project, shard, shards }) => ({ project, shard, shards }))
  });
  setOutput("units-file", unitsFile);
  info(renderSelection(plan.selection, changedFiles, []));
  if (runsEverything) info("This run tests everything all the same, so that a miss would show.");
  await writeSummary(renderPlan(plan, runsEverything));
}
export {
  select
};
