import { createHash } from "node:crypto";

/** 16 hex digits that depend only on the parts and their order. */
export function digest(...parts: readonly string[]): string {
  return createHash("sha256").update(parts.join("\0")).digest("hex").slice(0, 16);
}
