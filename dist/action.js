import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  COMMANDS,
  wordInput
} from "./chunks/chunk-R3ZRHRFN.js";
import {
  currentEvent,
  openGateway,
  setFailed,
  warnOfLosses
} from "./chunks/chunk-GEXB7VRG.js";
import "./chunks/chunk-OZQ4IW6Q.js";
import "./chunks/chunk-T4MJ4QWA.js";
import {
  statusOf
} from "./chunks/chunk-C3ACE42D.js";
import "./chunks/chunk-7HF6CMCY.js";
import "./chunks/chunk-V56KYBJA.js";
import "./chunks/chunk-XTUDSCRK.js";
import "./chunks/chunk-ZXGRY3OB.js";
import "./chunks/chunk-QINBYLQ7.js";
import "./chunks/chunk-FRHT2V2J.js";
import "./chunks/chunk-AVRYX2FL.js";
import "./chunks/chunk-QXQNVAGV.js";
import "./chunks/chunk-43I7JDX5.js";
import {
  UsageError,
  messageOf
} from "./chunks/chunk-I2B7WBJL.js";
import "./chunks/chunk-CSFU4L5N.js";
import "./chunks/chunk-6WN5TRUA.js";

// src/action/main.ts
var commands = {
  report: async () => (await import("./chunks/report-XGAWG7VL.js")).report(),
  select: async () => (await import("./chunks/select-RLREWVR5.js")).select(),
  run: async () => (await import("./chunks/run-ZWIOMSFG.js")).run(),
  map: async () => (await import("./chunks/map-ZMIUKUF2.js")).map(),
  triage: async () => (await import("./chunks/triage-IUNSS6GU.js")).triageEvent(openGateway(), currentEvent()),
  publish: async () => (await import("./chunks/publish-TR5LOO3F.js")).publishRun(openGateway(), currentEvent())
};
try {
  await commands[wordInput("command", COMMANDS) ?? "report"]();
} catch (error) {
  const isExpected = error instanceof UsageError || error instanceof AggregateError || statusOf(error) !== void 0;
  setFailed(!isExpected && error instanceof Error ? error.stack ?? error.message : messageOf(error));
}
warnOfLosses();
