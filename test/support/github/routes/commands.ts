// Details that only the commands read: a comparison's patches and last commit, and a reaction's age.
import { type Call, Reply, type Route, route } from "../http.ts";
import { commentsRoutes } from "./comments.ts";
import { repositoryRoutes } from "./repository.ts";

function plainAnswer(routes: Route[], method: string, call: Call) {
  const path = decodeURIComponent(call.url.pathname.replace(/^\/api\/v3/, ""));
  // biome-ignore lint/suspicious/noExplicitAny: whatever JSON the other route gives
  return routes.find((each) => each.method === method && each.pattern.test(path))?.handle(call) as any;
}

const reactedAt = new WeakMap<object, string>();

export const commandRoutes = [
  route("GET ~/compare/{range*}", "contents", (call) => {
    const { git } = call.github;
    const answer = plainAnswer(repositoryRoutes, "GET", call);
    const head = git.resolve(call.params.range.split("...")[1]) as string;
    // Without paging, the list ends with the newest commit however many there are.
    if (answer.total_commits > 250 && !call.query.page && !call.query.per_page)
      answer.commits[249] = git.commit(head);
    const diffs = git
      .git("diff", "--diff-filter=A", answer.merge_base_commit.sha, head)
      .split(/\n(?=diff --git )/);
    const patches = new Map(
      diffs
        .map((diff) => /^\+\+\+ b\/([^\n]*)\n(.*)/ms.exec(diff)?.slice(1) as [string, string])
        .filter(Boolean),
    );
    return { ...answer, files: answer.files.map((file) => ({ ...file, patch: patches.get(file.filename) })) };
  }),
  route("POST ~/issues/comments/{id}/reactions", "pull-requests", (call) => {
    const { github } = call;
    const { status, body } = plainAnswer(commentsRoutes, "POST", call);
    const reaction = github.comments
      .flatMap(({ reactions }) => reactions)
      .find(({ id }) => id === body.id) as object;
    if (status === 201) reactedAt.set(reaction, github.now());
    return new Reply(
      status,
      { ...body, created_at: reactedAt.get(reaction) },
      { date: new Date(github.now()).toUTCString() },
    );
  }),
];
