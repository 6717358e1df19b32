import { join } from "node:path";
import { UsageError } from "../base/errors.ts";
import { writeWhole } from "../base/files.ts";
import { isPlaybook, renderPlaybook } from "../health/status/playbook.ts";
import { gatherStatus } from "../health/status/status.ts";
import { PLAYBOOK_PATH } from "../knowledge/layout.ts";
import { renderStatusPage } from "../render/page/status-page.ts";
import { renderStatus } from "../render/terminal-status.ts";
import { plain } from "../render/terminal-text.ts";
import { replayHistory } from "../replay/replay-history.ts";
import { openWorkspace } from "../suite/workspace.ts";
import { type JsonFlag, print } from "./shared.ts";

export interface StatusFlags extends JsonFlag {
  html?: string;
  markdown?: boolean;
}

export async function status(flags: StatusFlags): Promise<void> {
  const workspace = await openWorkspace();
  const gathered = await gatherStatus(workspace);
  const files: string[] = [];
  if (flags.markdown) {
    const existing = workspace.tree.read(PLAYBOOK_PATH);
    if (existing && !isPlaybook(existing)) {
      throw new UsageError(
        `${PLAYBOOK_PATH} was not written by testward. Move it to another name, then try again.`,
      );
    }
    writeWhole(join(workspace.root, PLAYBOOK_PATH), renderPlaybook(workspace));
    files.push(PLAYBOOK_PATH);
  }
  if (flags.html) {
    writeWhole(flags.html, renderStatusPage(gathered, (await replayHistory(workspace)).summary));
    files.push(flags.html);
  }
  print(flags, { ...gathered, files }, () =>
    [renderStatus(gathered), ...files.map((file) => `Wrote ${plain(file)}`)].join("\n"),
  );
}
