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
import "./chunk-AVRYX2FL.js";
import "./chunk-43I7JDX5.js";
import "./chunk-I2B7WBJL.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";
export {
  readPullRecords
};
