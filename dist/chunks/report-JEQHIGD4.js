import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  openCheckout
} from "./chunk-XU62ZYP2.js";
import {
  judgeRun
} from "./chunk-WHZQ6MC7.js";
import "./chunk-4GDZ7RIX.js";
import {
  renderRecord
} from "./chunk-A2DGZNAO.js";
import {
  saveLastRecord
} from "./chunk-YVMZXN7C.js";
import "./chunk-UARQA3AT.js";
import "./chunk-IIPB6AXB.js";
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
import "./chunk-42XM55RF.js";
import {
  readResults
} from "./chunk-KBU2XYQY.js";
import "./chunk-A5RQ2B4M.js";
import "./chunk-AXBOBTNQ.js";
import {
  workspaceOf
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
  print
} from "./chunk-PWWPLQSU.js";
import "./chunk-7HF6CMCY.js";
import "./chunk-V56KYBJA.js";
import "./chunk-XTUDSCRK.js";
import "./chunk-ZXGRY3OB.js";
import "./chunk-QINBYLQ7.js";
import "./chunk-FRHT2V2J.js";
import "./chunk-AVRYX2FL.js";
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

// src/cli/report.ts
async function report(patterns, flags) {
  const { tree, change } = await openCheckout(flags);
  const workspace = await workspaceOf(tree);
  const results = await readResults(workspace, {
    patterns,
    cwd: process.cwd(),
    outcome: flags.outcome,
    shards: flags.shards
  });
  const record = await judgeRun(workspace, {
    occasion: { event: "local", base: change.base },
    change,
    results,
    outcome: flags.outcome
  });
  saveLastRecord(workspace.root, record);
  print(flags, record, () => renderRecord(record));
  if (record.conclusion !== "success") process.exitCode = 1;
}
export {
  report
};
