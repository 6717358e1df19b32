import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  hasFunctions,
  readOutline
} from "./chunk-TRJDCHQM.js";
import "./chunk-ETZ24X76.js";
import "./chunk-ZII5H2HZ.js";
import "./chunk-KBJ5KLCI.js";
import "./chunk-ODILR7ZQ.js";
import "./chunk-4763E23U.js";
import "./chunk-FVYP7A4A.js";
import "./chunk-6WN5TRUA.js";
export {
  hasFunctions,
  readOutline
};
