import { type LimitTexts, parseLimits } from "../knowledge/budget.ts";
import { renderReplay } from "../render/terminal-replay.ts";
import { openTree } from "../replay/open-tree.ts";
import { replayFile } from "../replay/replay.ts";
import { readReplayFile } from "../replay/replay-file.ts";
import { replayHistory } from "../replay/replay-history.ts";
import { openWorkspace } from "../suite/workspace.ts";
import { type JsonFlag, print } from "./shared.ts";

export interface ReplayFlags extends JsonFlag, LimitTexts {
  tree?: string;
}

export async function replay(path: string | undefined, flags: ReplayFlags): Promise<void> {
  const limits = parseLimits(flags);
  const file = path === undefined ? undefined : readReplayFile(path);
  const workspace = flags.tree === undefined ? undefined : await openTree(flags.tree);
  const result = file
    ? await replayFile(file, limits, workspace)
    : await replayHistory(workspace ?? (await openWorkspace()), limits);
  print(flags, result, () => renderReplay(result));
}
