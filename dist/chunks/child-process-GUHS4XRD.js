import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  exitCodeOf,
  interruptible,
  isAlive,
  runProgram
} from "./chunk-7HR2P4FP.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-6WN5TRUA.js";
export {
  exitCodeOf,
  interruptible,
  isAlive,
  runProgram
};
