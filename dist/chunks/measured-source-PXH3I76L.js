import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  measuredSources,
  placeOf
} from "./chunk-E4N2IM44.js";
import "./chunk-572AH3DU.js";
import "./chunk-JJHTEQCB.js";
import "./chunk-WFRKJUJ4.js";
import "./chunk-ZGWQWYR6.js";
import "./chunk-W434LJ3R.js";
import "./chunk-XTUDSCRK.js";
import "./chunk-ZXGRY3OB.js";
import "./chunk-FRHT2V2J.js";
import "./chunk-AVRYX2FL.js";
import "./chunk-QXQNVAGV.js";
import "./chunk-I2B7WBJL.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-TRJDCHQM.js";
import "./chunk-ETZ24X76.js";
import "./chunk-ZII5H2HZ.js";
import "./chunk-KBJ5KLCI.js";
import "./chunk-ODILR7ZQ.js";
import "./chunk-4763E23U.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";
export {
  measuredSources,
  placeOf
};
