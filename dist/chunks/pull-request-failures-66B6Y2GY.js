import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  readPullRecords
} from "./chunk-PHZ3M5QO.js";
import "./chunk-FH6UDGJB.js";
import "./chunk-IIPB6AXB.js";
import "./chunk-YJC76FX6.js";
import "./chunk-A5RQ2B4M.js";
import "./chunk-JBSB66LG.js";
import "./chunk-WFRKJUJ4.js";
import "./chunk-M6BZ5AMA.js";
import "./chunk-W434LJ3R.js";
import "./chunk-T4MJ4QWA.js";
import "./chunk-C3ACE42D.js";
import "./chunk-XTUDSCRK.js";
import "./chunk-ZXGRY3OB.js";
import "./chunk-FRHT2V2J.js";
import {
  listSome,
  plural
} from "./chunk-AVRYX2FL.js";
import "./chunk-43I7JDX5.js";
import "./chunk-I2B7WBJL.js";
import {
  unique
} from "./chunk-CSFU4L5N.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";

// src/local/pull-request-failures.ts
async function pullRequestFailures({ root, suite }, pullRequest) {
  const records = await readPullRecords(root, pullRequest);
  if (records.length === 0)
    return { units: [], notes: [`Pull request #${pullRequest} has no testward report yet.`] };
  const failed = unique(
    records.flatMap(
      ({ failures, earlierMisses }) => [
        ...failures.filter(({ status, blocking }) => blocking || status === "already-failing"),
        ...earlierMisses
      ].map(({ unit }) => unit)
    )
  );
  const units = failed.filter((unit) => suite.unit(unit));
  const absent = failed.filter((unit) => !suite.unit(unit));
  return {
    units,
    notes: [
      `${plural(units.length, "unit")} that failed on pull request #${pullRequest} joined the selection.`,
      ...absent.length > 0 ? [`${listSome(absent)} also failed there, but cannot be found in this checkout.`] : []
    ]
  };
}
export {
  pullRequestFailures
};
