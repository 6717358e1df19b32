import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  looksLikeTestFile,
  scanFiles,
  scanPaths
} from "./chunk-CW74Y56X.js";
import "./chunk-V3XPM4LC.js";
import "./chunk-ZXGRY3OB.js";
import "./chunk-FRHT2V2J.js";
import "./chunk-AVRYX2FL.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-KBJ5KLCI.js";
import "./chunk-ODILR7ZQ.js";
import "./chunk-4763E23U.js";
import "./chunk-6WN5TRUA.js";
export {
  looksLikeTestFile,
  scanFiles,
  scanPaths
};
