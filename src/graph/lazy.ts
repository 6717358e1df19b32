import { memoize } from "../base/collections.ts";

/** Computes the value when it is first asked for. */
export function lazy<Value>(compute: () => Value): () => Value {
  return memoize<void, Value>(compute);
}
