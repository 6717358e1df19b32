import { join } from "node:path";
import { UsageError } from "../base/errors.ts";
import { readIfPresent, writeInPlace } from "../base/files.ts";
import { decodeText } from "../base/text.ts";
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
    const path = join(workspace.root, PLAYBOOK_PATH);
    const existing = readIfPresent(path);
    if (existing?.length && !isPlaybook(decodeText(existing))) {
      throw new UsageError(
        `${PLAYBOOK_PATH} was not written by testward. Move it to another name, then try again.`,
      );
    }
    writeInPlace(path, renderPlaybook(workspace));
    files.push(PLAYBOOK_PATH);
  }
  if (flags.html) {
    writeInPlace(flags.html, renderStatusPage(gathered, (await replayHistory(workspace)).summary));
    files.push(flags.html);
  }
  print(flags, { ...gathered, files }, () =>
    [renderStatus(gathered), ...files.map((file) => `Wrote ${plain(file)}`)].join("\n"),
  );
}
