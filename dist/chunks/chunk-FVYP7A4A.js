import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/base/digest.ts
import { createHash } from "node:crypto";
function digest(...parts) {
  return createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 16);
}

export {
  digest
};
