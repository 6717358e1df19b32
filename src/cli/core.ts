import { UsageError } from "../base/errors.ts";
import { gatherCandidates } from "../local/core/candidates.ts";
import { proposeCore } from "../local/core/propose.ts";
import { writeCore } from "../local/core/write.ts";
import { renderCore } from "../render/terminal-core.ts";
import { openWorkspace } from "../suite/workspace.ts";
import { type JsonFlag, print } from "./shared.ts";

export interface CoreFlags extends JsonFlag {
  write?: boolean;
}

export async function core(flags: CoreFlags): Promise<void> {
  const workspace = await openWorkspace();
  const candidates = await gatherCandidates(workspace);
  if (candidates.length === 0)
    throw new UsageError("No tests were found. `testward init` sets up the projects.");
  if (candidates.every(({ seconds }) => seconds === undefined)) {
    throw new UsageError("No unit has been timed yet. Run `testward run --all` once, and then try again.");
  }
  const proposal = proposeCore(candidates);
  const added = proposal.added.flatMap((path) => workspace.suite.unit(path) ?? []);
  const files = flags.write ? await writeCore(workspace, added) : [];
  print(flags, { ...proposal, files }, () => renderCore(proposal, files));
}
