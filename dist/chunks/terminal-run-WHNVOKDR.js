import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderRun
} from "./chunk-VEB57ADH.js";
import "./chunk-A2DGZNAO.js";
import "./chunk-UARQA3AT.js";
import "./chunk-V56KYBJA.js";
import "./chunk-AVRYX2FL.js";
import "./chunk-6WN5TRUA.js";
export {
  renderRun
};
