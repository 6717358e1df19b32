import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/base/time.ts
var DAY_MS = 864e5;

export {
  DAY_MS
};
