// A repository with one failing pull request, and the handler called in this process.
import { onTestFinished } from "vitest";
import { handleComment } from "../../src/commands/handle-comment.ts";
import { sweep } from "../../src/commands/sweep.ts";
import { persistentCalls } from "../../src/github/retries.ts";
import { ciKnowledge } from "../../src/knowledge/knowledge.ts";
import { liveStores } from "../../src/knowledge/pending.ts";
import { standingOf } from "../../src/knowledge/standing.ts";
import type { RecordedFailure, RunRecord } from "../../src/triage/record.ts";
import { type GitHub, startGitHub } from "../support/github/github.ts";
import { commandRoutes } from "../support/github/routes/commands.ts";
import { showComment } from "../support/github/shapes.ts";
import type { Comment, Pull } from "../support/github/state.ts";
import { postRecord, sampleFailure, sampleRecord } from "../support/records.ts";
import type { Files } from "../support/repository.ts";

export const UPDATES = "testward/updates";
export const CONFIG = "version: 1\ngroups:\n  D: { name: Orders, tests: [test/orders] }\n";

/** D-01, D-02 and so on, each a test of its own that the selection chose. */
export function numbered(count: number, given: Partial<RecordedFailure> = {}) {
  return Array.from({ length: count }, (_, index) => {
    const id = `D-${String(index + 1).padStart(2, "0")}`;
    return sampleFailure({
      id,
      name: `${id} holds`,
      status: "selected",
      missed: false,
      blamed: [],
      ...given,
    });
  });
}

/** A finished run of the pull request's head, and its record. */
export async function report(github: GitHub, pull: Pull, given: Partial<RunRecord> = {}) {
  const run = github.startRun({ pull, jobs: ["test", "report"] });
  const occasion = { id: run.id, attempt: 1, job: "report", jobId: run.jobs[1].id };
  await postRecord(
    github,
    sampleRecord({ pullRequest: pull.number, head: run.head, run: occasion, ...given }),
  );
  github.finishRun(run);
  return run;
}

export function repliesTo(github: GitHub, comment: Comment) {
  return github.comments.filter(
    ({ author, body }) => author.endsWith("[bot]") && body.startsWith(`<!-- testward-reply ${comment.id} `),
  );
}

export function storedOn(github: GitHub, revision: string) {
  const paths = github.git.resolve(revision) ? github.git.paths(revision) : [];
  return paths.filter((path) => /^\.testward\/.+\//.test(path));
}

export function rollingPull(github: GitHub) {
  return github.pulls.find(({ branch, state }) => branch === UPDATES && state === "open");
}

export async function story({
  files = {} as Files,
  record = {} as Partial<RunRecord>,
  pull: given = {},
} = {}) {
  const github = await startGitHub(
    { ".testward/config.yml": CONFIG, "test/orders/total.test.js": "", ...files },
    commandRoutes,
  );
  onTestFinished(() => github.close());
  const pull = github.openPull({ files: { "src/rates.js": "590" }, ...given });
  const run = await report(github, pull, record);
  const repo = github.client(github.appToken());
  persistentCalls(repo.octokit);
  const self = "testward[bot]";
  const handle = (comment: Comment, through = repo) =>
    handleComment(through, { pullRequest: comment.issue, comment: showComment(github, comment) });
  return {
    github,
    pull,
    run,
    repo,
    handle,
    sweep: () => sweep(repo, { self }),
    stored: (revision = UPDATES) => storedOn(github, revision),
    rolling: () => rollingPull(github) as Pull,
    /** Comments, and returns the reply. */
    async say(body: string, author = "maria", on = pull) {
      return (await handle(github.comment(on.number, author, body))).reply ?? "";
    },
    /** What a job would read now: each verdict in force, as `D-04 not-a-bug`. */
    async inForce(token = github.actionsToken()) {
      const stores = await liveStores(github.clone().root, github.client(token), "main");
      const { verdicts } = ciKnowledge({ ...stores, base: stores.live, head: stores.live });
      const { inForce } = standingOf(verdicts, { now: new Date(), tags: [] });
      return inForce.map(({ id, verdict }) => `${id} ${verdict}`).sort();
    },
  };
}
