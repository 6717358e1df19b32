import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/base/partition-point.ts
function partitionPoint(sorted, isBefore) {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = low + high >>> 1;
    if (isBefore(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

export {
  partitionPoint
};
