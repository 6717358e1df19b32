import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  openCheckout
} from "./chunk-BFDH4GYF.js";
import "./chunk-LKYX3GSA.js";
import "./chunk-KEAK3X5M.js";
import "./chunk-D6GSQTZS.js";
import "./chunk-OPJJ5DIW.js";
import "./chunk-FH6UDGJB.js";
import "./chunk-IIPB6AXB.js";
import {
  renderMapSummary,
  updateMap
} from "./chunk-RDZ76DYE.js";
import "./chunk-UB2T2D5E.js";
import "./chunk-ZY6MG5QO.js";
import "./chunk-I36Z75GT.js";
import "./chunk-Z2ULY7TF.js";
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
import "./chunk-AVRYX2FL.js";
import "./chunk-QXQNVAGV.js";
import "./chunk-43I7JDX5.js";
import {
  UsageError
} from "./chunk-I2B7WBJL.js";
import {
  interruptible
} from "./chunk-7HR2P4FP.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-TRJDCHQM.js";
import "./chunk-ETZ24X76.js";
import "./chunk-ZII5H2HZ.js";
import "./chunk-KBJ5KLCI.js";
import "./chunk-ODILR7ZQ.js";
import "./chunk-4763E23U.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";

// src/action/map.ts
async function map() {
  const job = openJob();
  if (!job.trigger.onDefaultBranch || (await openCheckout(job)).commit !== job.trigger.sha) {
    throw new UsageError(
      "Every pull request relies on the map, so `map` runs only on the default branch: on push, schedule or workflow_dispatch."
    );
  }
  const workspace = await openWorkspace(job.cwd);
  const summary = await interruptible(
    (signal) => updateMap(workspace, {
      ...job.origin,
      publish: true,
      signal,
      onProgress: ({ done, total }) => info(`Measured ${done} of ${total} units.`)
    })
  );
  info(renderMapSummary(summary));
  if (summary.problems.length > 0) setFailed(summary.problems.map(plain).join("\n"));
}
export {
  map
};
