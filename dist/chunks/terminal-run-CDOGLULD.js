import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderRun
} from "./chunk-4ZEXFAQ7.js";
import "./chunk-RPHM5DVO.js";
import "./chunk-GSIWBTYJ.js";
import "./chunk-V56KYBJA.js";
import "./chunk-AVRYX2FL.js";
import "./chunk-6WN5TRUA.js";
export {
  renderRun
};
