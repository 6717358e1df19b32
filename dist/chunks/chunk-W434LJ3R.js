import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/base/files.ts
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
var ABSENT = /* @__PURE__ */ new Set(["ENOENT", "ENOTDIR", "EISDIR", "ELOOP"]);
function readIfPresent(path) {
  try {
    return readFileSync(path);
  } catch (error) {
    if (ABSENT.has(error.code)) return void 0;
    throw error;
  }
}
function namesIn(folder, recursive = false) {
  try {
    return readdirSync(folder, { recursive, encoding: "utf8" }).sort();
  } catch {
    return [];
  }
}
function writeInPlace(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
function writeWhole(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export {
  readIfPresent,
  namesIn,
  writeInPlace,
  writeWhole
};
