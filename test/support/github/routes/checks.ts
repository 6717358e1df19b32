import type { GitHub } from "../github.ts";
import { type Call, found, paged, Reply, refuse, route } from "../http.ts";
import type { Annotation, CheckRun } from "../state.ts";

const CONCLUSIONS = ["action_required", "cancelled", "failure", "neutral", "success", "skipped", "timed_out"];

function demand(condition: unknown, message: string) {
  if (!condition) refuse(422, `Invalid request.\n\n${message}`);
}

function checkAnnotation(annotation: Annotation) {
  const { path, start_line, end_line, annotation_level, message, title = "", raw_details = "" } = annotation;
  demand(path && message, "An annotation needs a path and a message.");
  demand(Number.isInteger(start_line) && start_line >= 1 && end_line >= start_line, "Lines count from 1.");
  demand(["notice", "warning", "failure"].includes(annotation_level), "Unknown annotation_level.");
  demand([...title].length <= 255, "title is too long (maximum is 255 characters)");
  for (const text of [message, raw_details])
    demand(Buffer.byteLength(text) <= 65_536, "Only 64 KB are allowed.");
}

function apply(
  github: GitHub,
  run: CheckRun,
  { output, conclusion, status, details_url, external_id, completed_at }: Call["body"],
) {
  const { annotations = [], ...texts } = output ?? {};
  if (output) demand(texts.title && texts.summary !== undefined, '"title" and "summary" must be supplied.');
  for (const text of [texts.summary, texts.text]) {
    demand(Buffer.byteLength(text ?? "") <= 65_535, "summary exceeds a maximum bytesize of 65535");
  }
  demand(annotations.length <= 50, `No more than 50 items are allowed; ${annotations.length} were supplied.`);
  annotations.forEach(checkAnnotation);
  demand(
    conclusion ? CONCLUSIONS.includes(conclusion) : status !== "completed",
    "A valid conclusion must be supplied.",
  );
  run.annotations.push(...annotations);
  Object.assign(run.output, texts);
  run.details_url = details_url ?? run.details_url;
  run.external_id = external_id ?? run.external_id;
  run.status = conclusion ? "completed" : (status ?? run.status);
  if (conclusion) {
    // A run ends in a second of its own, so that a test's comments fall clearly before or after it.
    github.clockOffsetMs += 1000;
    Object.assign(run, { conclusion, completed_at: completed_at ?? github.now() });
    github.clockOffsetMs += 1000;
  }
}

function show(github: GitHub, { annotations, output, ...run }: CheckRun) {
  const shown = { title: null, summary: null, text: null, ...output, annotations_count: annotations.length };
  return { ...run, output: shown, html_url: `${github.htmlUrl}/runs/${run.id}`, pull_requests: [] };
}

function runOf({ github, params }: Call) {
  return found(github.checkRuns.find(({ id }) => id === Number(params.id)));
}

export const checksRoutes = [
  route("POST ~/check-runs", "checks", ({ github, caller, body }) => {
    const app = caller.app ?? refuse(403, "You must authenticate via a GitHub App.");
    demand(body.name, '"name" wasn\'t supplied.');
    if (!github.git.resolve(body.head_sha)) refuse(422, `No commit found for SHA: ${body.head_sha}`);
    const run: CheckRun = {
      id: github.nextId(),
      name: body.name,
      head_sha: body.head_sha,
      app,
      status: "queued",
      conclusion: null,
      completed_at: null,
      output: {},
      annotations: [],
    };
    apply(github, run, body);
    github.checkRuns.push(run);
    return new Reply(201, show(github, run));
  }),
  route("PATCH ~/check-runs/{id}", "checks", (call) => {
    const run = runOf(call);
    if (run.app.id !== call.caller.app?.id) refuse(403, `Invalid app_id \`${call.caller.app?.id}\``);
    apply(call.github, run, call.body);
    return show(call.github, run);
  }),
  route("GET ~/check-runs/{id}", "checks", (call) => show(call.github, runOf(call))),
  route("GET ~/check-runs/{id}/annotations", "checks", (call) => paged(call, runOf(call).annotations)),
  route("GET ~/commits/{ref*}/check-runs", "checks", (call) => {
    const { github, params } = call;
    const { check_name, status, app_id, filter = "latest" } = call.query;
    const isKnown = github.checkRuns.some(({ head_sha }) => head_sha === params.ref);
    const commit = isKnown
      ? params.ref
      : (github.git.resolve(params.ref) ?? refuse(422, `No commit found for SHA: ${params.ref}`));
    const runs = github.checkRuns
      .filter((run) => run.head_sha === commit)
      .reverse()
      .filter(
        (run, at, all) =>
          filter === "all" ||
          all.findIndex(({ name, app }) => name === run.name && app.id === run.app.id) === at,
      )
      .filter(
        (run) =>
          (check_name ?? run.name) === run.name &&
          (status ?? run.status) === run.status &&
          Number(app_id ?? run.app.id) === run.app.id,
      );
    return paged(call, runs, (run) => show(github, run), "check_runs");
  }),
];
