import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  handleComment,
  sweep
} from "./chunk-WPA3V4Q5.js";
import "./chunk-U7KJQ7PP.js";
import "./chunk-GNWKECBB.js";
import "./chunk-OPJJ5DIW.js";
import "./chunk-FH6UDGJB.js";
import "./chunk-Y44S5T4Z.js";
import "./chunk-NFN5JOUS.js";
import "./chunk-3W3HYLQH.js";
import "./chunk-UARQA3AT.js";
import "./chunk-IIPB6AXB.js";
import "./chunk-JW7O6QIZ.js";
import "./chunk-YJC76FX6.js";
import "./chunk-MLMIWMIT.js";
import "./chunk-4ZJ6BC4W.js";
import "./chunk-H74WGJYB.js";
import "./chunk-RQUYAMQV.js";
import "./chunk-A5RQ2B4M.js";
import "./chunk-NUNG6YKC.js";
import "./chunk-NFIQUACQ.js";
import "./chunk-DR46J5G4.js";
import "./chunk-JBSB66LG.js";
import "./chunk-JJHTEQCB.js";
import "./chunk-WFRKJUJ4.js";
import "./chunk-M6BZ5AMA.js";
import "./chunk-W434LJ3R.js";
import "./chunk-DTMUHNHB.js";
import {
  readFinishedRun,
  readPayload
} from "./chunk-OZQ4IW6Q.js";
import "./chunk-C3ACE42D.js";
import "./chunk-V56KYBJA.js";
import {
  int,
  object,
  string,
  unknown
} from "./chunk-XTUDSCRK.js";
import "./chunk-ZXGRY3OB.js";
import "./chunk-FRHT2V2J.js";
import {
  plural
} from "./chunk-AVRYX2FL.js";
import "./chunk-QXQNVAGV.js";
import "./chunk-43I7JDX5.js";
import "./chunk-I2B7WBJL.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";

// src/ci/triage.ts
var HOUR_MS = 36e5;
var commentEventSchema = object({
  action: string(),
  issue: object({ number: int(), pull_request: unknown().optional() }),
  comment: object({
    id: int(),
    body: string(),
    user: object({ login: string(), type: string().optional() }).nullable(),
    created_at: string(),
    updated_at: string(),
    html_url: string()
  })
});
async function triageEvent({ repo, log }, event) {
  if (event.name !== "issue_comment") {
    const since = event.name === "workflow_run" ? new Date(Date.parse(readFinishedRun(event).created_at) - HOUR_MS) : void 0;
    const { answered } = await sweep(repo, { since });
    return log.info(`Answered ${plural(answered, "command")} left waiting.`);
  }
  const { action, issue, comment } = readPayload(event, commentEventSchema);
  if (action !== "created" || !issue.pull_request)
    return log.info("Only new comments on pull requests hold commands.");
  const { outcome } = await handleComment(repo, { pullRequest: issue.number, comment });
  log.info(`Comment ${comment.id}: ${outcome}.`);
}
export {
  triageEvent
};
