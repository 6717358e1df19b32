import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderRun
} from "./chunk-SFUVSLOO.js";
import "./chunk-H7YGYCL2.js";
import "./chunk-QG75Q6FS.js";
import "./chunk-V56KYBJA.js";
import "./chunk-AVRYX2FL.js";
import "./chunk-6WN5TRUA.js";
export {
  renderRun
};
