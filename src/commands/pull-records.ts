import { askGitHub, repoFromEnvironment } from "../github/from-environment.ts";
import { readPull } from "../github/pulls.ts";
import { latestRecords } from "../github/records.ts";
import type { RunRecord } from "../triage/record.ts";

/** What `--pr N` stands for: the newest record of each of the pull request's reports, newest first. */
export async function readPullRecords(root: string, pullRequest: number): Promise<RunRecord[]> {
  const repo = await repoFromEnvironment(root);
  const posted = readPull(repo, pullRequest).then(({ head }) => latestRecords(repo, { pullRequest, head }));
  return (await askGitHub(`pull request ${pullRequest}`, posted)).map(({ record }) => record);
}
