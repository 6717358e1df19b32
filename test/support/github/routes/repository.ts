// The repository: its branches, tags, contents, commits and comparisons.
import { found, paged, Reply, refuse, route } from "../http.ts";
import { showRepository } from "../shapes.ts";
import { listTree } from "./git-data.ts";

const MB = 2 ** 20;

export const repositoryRoutes = [
  route("GET ~", "metadata", ({ github }) => showRepository(github)),
  route("GET ~/branches/{branch*}", "contents", ({ github, params: { branch } }) => ({
    name: branch,
    commit: github.git.commit(github.tip(branch) ?? refuse(404, "Branch not found")),
    protected: github.settings.protectedBranches.includes(branch),
  })),
  route("GET ~/rules/branches/{branch*}", "metadata", ({ github, params }) =>
    github.settings.protectedBranches.includes(params.branch) ? [{ type: "pull_request" }] : [],
  ),
  route("GET ~/tags", "contents", (call) =>
    paged(call, call.github.git.git("tag", "--list").split("\n").filter(Boolean), (name) => ({
      name,
      commit: { sha: call.github.git.resolve(`refs/tags/${name}`) },
    })),
  ),
  route("GET ~/contents/{path*}", "contents", ({ github, params: { path }, query, headers }) => {
    const ref = query.ref ?? github.defaultBranch;
    const object = `${github.git.resolve(ref) ?? refuse(404, `No commit found for the ref ${ref}`)}:${path}`;
    if (found(github.git.tryGit("cat-file", "-t", object)) === "tree") {
      return listTree(github, object)
        .slice(0, 1000)
        .map(({ path: name, type, sha, size = 0 }) => ({
          name,
          path: path ? `${path}/${name}` : name,
          type: type === "tree" ? "dir" : "file",
          sha,
          size,
        }));
    }
    const bytes = github.git.bytes(["cat-file", "blob", object]);
    if (headers.accept?.includes("raw")) {
      return new Reply(200, bytes, { "content-type": "application/vnd.github.raw; charset=utf-8" });
    }
    const content =
      bytes.length > MB
        ? { encoding: "none", content: "" }
        : { encoding: "base64", content: bytes.toString("base64") };
    return { type: "file", path, size: bytes.length, sha: github.git.git("rev-parse", object), ...content };
  }),
  route("GET ~/compare/{range*}", "contents", ({ github: { git }, params, query }) => {
    const [base, head] = params.range.split("...").map((revision) => found(git.resolve(revision)));
    const mergeBase = git.tryGit("merge-base", base, head) ?? refuse(404, "No common ancestor");
    const commits = git.commitsBetween(base, head);
    const behind = Number(git.git("rev-list", "--count", `${head}..${base}`));
    const size = Math.min(Number(query.per_page ?? 30), 100);
    const page = Number(query.page ?? 1);
    const blobs = new Map(
      git
        .git("ls-tree", "-r", "-z", "--format=%(objectname)%(path)", head)
        .split("\0")
        .map((line) => [line.slice(40), line.slice(0, 40)]),
    );
    const files = git.changedFiles(mergeBase, head).slice(0, 300);
    const patches = git
      .git("diff", "-M", mergeBase, head)
      .split(/^diff --git .*\n/m)
      .slice(1);
    const patchOf = (at: number) => /^@@ [\s\S]*/m.exec(patches[at])?.[0].replace(/\n$/, "");
    return {
      status: commits.length > 0 ? (behind > 0 ? "diverged" : "ahead") : behind > 0 ? "behind" : "identical",
      ahead_by: commits.length,
      behind_by: behind,
      total_commits: commits.length,
      base_commit: git.commit(base),
      merge_base_commit: git.commit(mergeBase),
      commits:
        query.per_page || query.page ? commits.slice((page - 1) * size, page * size) : commits.slice(-250),
      files:
        page > 1
          ? []
          : files.map((file, at) => ({ ...file, patch: patchOf(at), sha: blobs.get(file.filename) })),
    };
  }),
  route("GET ~/commits", "contents", (call) => {
    const { git, defaultBranch } = call.github;
    const start = found(git.resolve(call.query.sha ?? defaultBranch));
    const ids = git.git("rev-list", start, "--", ...(call.query.path ? [call.query.path] : []));
    return paged(call, ids.split("\n").filter(Boolean), (id) => git.commit(id));
  }),
  route("GET ~/commits/{ref*}", "contents", ({ github: { git }, params }) => {
    const commit = git.commit(
      git.resolve(params.ref) ?? refuse(422, `No commit found for SHA: ${params.ref}`),
    );
    const [parent] = commit.parents;
    return { ...commit, files: parent ? git.changedFiles(parent.sha, commit.sha).slice(0, 300) : [] };
  }),
];
