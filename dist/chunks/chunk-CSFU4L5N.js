import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/base/collections.ts
function append(lists, key, value) {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
function groupBy(values, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
}
function unique(values) {
  return [...new Set(values)];
}
function sum(values) {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
function memoize(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    let value = known.get(key);
    if (value === void 0 && !known.has(key)) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}
function lazy(compute) {
  return memoize(compute);
}

export {
  append,
  groupBy,
  unique,
  sum,
  memoize,
  lazy
};
