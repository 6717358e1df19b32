import { isUtf8 } from "node:buffer";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "./errors.ts";
import { readIfPresent, writeInPlace } from "./files.ts";

/** A file's new content by repository path. `null` deletes the file. */
export type Edits = Map<string, string | null>;

/** For files that people own. Changes nothing if a byte that could not be decoded would be lost. */
export function applyEdits(root: string, edits: ReadonlyMap<string, string | null>): void {
  for (const [path, content] of edits) {
    const before = content?.includes("\uFFFD") && readIfPresent(join(root, path));
    if (before && !isUtf8(before))
      throw new UsageError(`${path} is not UTF-8, so an edit would damage it. Save it as UTF-8.`);
  }
  // Deleting comes last, so that a write that fails loses nothing.
  for (const [path, content] of edits) if (content !== null) writeInPlace(join(root, path), content);
  for (const [path, content] of edits) if (content === null) rmSync(join(root, path), { force: true });
}
