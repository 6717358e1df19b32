import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderExplanation,
  renderSelection
} from "./chunk-KFWKYRFO.js";
import {
  unitsNamed,
  writeAdditional
} from "./chunk-7SJMKCMG.js";
import "./chunk-UARQA3AT.js";
import "./chunk-I36Z75GT.js";
import {
  selectTests
} from "./chunk-6ZTGKRQT.js";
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
import {
  toRepositoryPath
} from "./chunk-FRHT2V2J.js";
import {
  listSome
} from "./chunk-AVRYX2FL.js";
import {
  parseLimits
} from "./chunk-QXQNVAGV.js";
import "./chunk-43I7JDX5.js";
import {
  UsageError
} from "./chunk-I2B7WBJL.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-ZII5H2HZ.js";
import "./chunk-KBJ5KLCI.js";
import "./chunk-ODILR7ZQ.js";
import "./chunk-4763E23U.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";

// src/cli/select.ts
async function select(checkout, flags) {
  const { workspace, selection } = await selectHere(checkout, flags);
  if (!flags.files) await writeAdditional(workspace, selection);
  const selected = new Set(selection.selected.map(({ unit }) => unit));
  const verdicts = workspace.standing.inForce.filter(({ test }) => selected.has(test.unit));
  print(
    flags,
    { ...selection, verdicts },
    () => renderSelection(selection, checkout.change.files.length, verdicts)
  );
}
async function explain(checkout, typed, flags) {
  const { workspace, selection } = await selectHere(checkout, flags);
  const unit = findUnit(workspace, typed);
  const verdicts = workspace.standing.inForce.filter(({ test }) => test.unit === unit);
  const entry = [...selection.selected, ...selection.skipped].find((each) => each.unit === unit);
  const data = { selected: entry !== void 0 && "reasons" in entry, reasons: [], ...entry, verdicts };
  print(flags, data, () => renderExplanation(selection, unit, verdicts));
}
async function selectHere({ tree, change }, flags) {
  const limits = parseLimits(flags);
  const workspace = await workspaceOf(tree);
  return { workspace, selection: await selectTests(workspace, change, limits) };
}
function findUnit(workspace, typed) {
  const paths = unitsNamed(workspace, typed, process.cwd()).map(({ path }) => path);
  const exact = toRepositoryPath(workspace.root, typed, process.cwd());
  if (paths.includes(exact)) return exact;
  if (paths.length > 1) throw new UsageError(`"${typed}" could be ${listSome(paths, 10)}. Name one.`);
  return paths[0] ?? typed;
}
export {
  explain,
  select
};
