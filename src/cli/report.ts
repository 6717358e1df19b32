import { openCheckout } from "../git/checkout.ts";
import { renderRecord } from "../render/terminal-record.ts";
import { type ResultsRequest, readResults } from "../results/read-results.ts";
import { workspaceOf } from "../suite/workspace.ts";
import { judgeRun } from "../triage/judge-run.ts";
import { saveLastRecord } from "../triage/last-record.ts";
import { type JsonFlag, print } from "./shared.ts";

export interface ReportFlags extends JsonFlag, Pick<ResultsRequest, "outcome" | "shards"> {
  base?: string;
}

export async function report(patterns: string[], flags: ReportFlags): Promise<void> {
  const { tree, change } = await openCheckout(flags);
  const workspace = await workspaceOf(tree);
  const results = await readResults(workspace, {
    patterns,
    cwd: process.cwd(),
    outcome: flags.outcome,
    shards: flags.shards,
  });
  const record = await judgeRun(workspace, {
    occasion: { event: "local", base: change.base },
    change,
    results,
    outcome: flags.outcome,
  });
  saveLastRecord(workspace.root, record);
  print(flags, record, () => renderRecord(record));
  if (record.conclusion !== "success") process.exitCode = 1;
}
