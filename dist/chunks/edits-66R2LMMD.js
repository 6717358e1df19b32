import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  bearsOnLoading,
  readEdits
} from "./chunk-2TSTAIPL.js";
import "./chunk-WGIX4VUG.js";
import "./chunk-MLMIWMIT.js";
import "./chunk-EJ4K72ZM.js";
import "./chunk-M6BZ5AMA.js";
import "./chunk-ZGWQWYR6.js";
import "./chunk-W434LJ3R.js";
import "./chunk-DTMUHNHB.js";
import "./chunk-QINBYLQ7.js";
import "./chunk-FRHT2V2J.js";
import "./chunk-AVRYX2FL.js";
import "./chunk-43I7JDX5.js";
import "./chunk-I2B7WBJL.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-ODILR7ZQ.js";
import "./chunk-6WN5TRUA.js";
export {
  bearsOnLoading,
  readEdits
};
