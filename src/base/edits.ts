import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "./files.ts";

/** A file's new content by repository path. `null` deletes the file. */
export type Edits = Map<string, string | null>;

export function applyEdits(root: string, edits: ReadonlyMap<string, string | null>): void {
  for (const [path, content] of edits) {
    if (content === null) rmSync(join(root, path), { force: true });
    else writeWhole(join(root, path), content);
  }
}
