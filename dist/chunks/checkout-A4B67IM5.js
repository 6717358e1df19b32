import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  openCheckout
} from "./chunk-XU62ZYP2.js";
import "./chunk-EJ4K72ZM.js";
import "./chunk-YHUUSX3T.js";
import "./chunk-W434LJ3R.js";
import "./chunk-QINBYLQ7.js";
import "./chunk-FRHT2V2J.js";
import "./chunk-AVRYX2FL.js";
import "./chunk-43I7JDX5.js";
import "./chunk-I2B7WBJL.js";
import "./chunk-CSFU4L5N.js";
import "./chunk-4763E23U.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";
export {
  openCheckout
};
