// The real git repository behind the stand-in. Every operation is synchronous, and so atomic.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Files, temporaryFolder } from "../repository.ts";

export class BareRepository {
  readonly root = temporaryFolder();

  constructor(defaultBranch: string) {
    this.git("init", "--quiet", "--bare", "--template=", `--initial-branch=${defaultBranch}`);
  }

  bytes(args: string[], input?: string | Uint8Array, env = {}) {
    const identity = ["-c", "user.name=GitHub", "-c", "user.email=noreply@example.com"];
    return execFileSync("git", [...identity, ...args], {
      cwd: this.root,
      input,
      stdio: "pipe",
      maxBuffer: 2 ** 30,
      env: { ...process.env, GIT_DIR: this.root, GIT_INDEX_FILE: join(this.root, "scratch-index"), ...env },
    });
  }

  git(...args: string[]) {
    return this.bytes(args).toString().trim();
  }

  tryGit(...args: string[]) {
    try {
      return this.git(...args);
    } catch {
      return undefined;
    }
  }

  /** A full ref name. Nothing packs the refs here, so reading the file spares a process. */
  ref(name: string) {
    const file = join(this.root, name);
    return existsSync(file) && statSync(file).isFile() ? readFileSync(file, "utf8").trim() : undefined;
  }

  /** A branch, tag or commit id as a commit id. */
  resolve(revision: string) {
    return (
      this.ref(`refs/heads/${revision}`) ??
      this.tryGit("rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`)
    );
  }

  setRef(name: string, commit: string | null) {
    this.git("update-ref", ...(commit ? [name, commit] : ["-d", name]));
  }

  isAncestor(ancestor: string, commit: string) {
    return this.tryGit("merge-base", "--is-ancestor", ancestor, commit) !== undefined;
  }

  paths(revision: string) {
    return this.git("ls-tree", "-r", "-z", "--name-only", revision).split("\0").filter(Boolean);
  }

  read(revision: string, path: string) {
    return this.bytes(["cat-file", "blob", `${revision}:${path}`]).toString();
  }

  writeBlob(content: string | Uint8Array) {
    return this.bytes(["hash-object", "-w", "--stdin"], content).toString().trim();
  }

  /** An entry whose `sha` is null deletes its path. */
  writeTree(base: string | undefined, entries: { path: string; mode: string; sha: string | null }[]) {
    rmSync(join(this.root, "scratch-index"), { force: true });
    if (base) this.git("read-tree", base);
    const lines = entries.map(
      ({ path, mode, sha }) => `${sha ? `${mode} ${sha}` : `0 ${"0".repeat(40)}`}\t${path}\0`,
    );
    this.bytes(["update-index", "-z", "--index-info"], lines.join(""));
    return this.git("write-tree");
  }

  commitTree(tree: string, parents: string[], message: string, author = "GitHub") {
    const args = ["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])];
    return this.bytes(args, message, { GIT_AUTHOR_NAME: author }).toString().trim();
  }

  /** Makes a commit, and moves no ref. */
  commitFiles(parent: string | undefined, files: Files, message: string, author?: string) {
    const entries = Object.entries(files).map(([path, content]) => ({
      path,
      mode: "100644",
      sha: content === null ? null : this.writeBlob(content),
    }));
    return this.commitTree(this.writeTree(parent, entries), parent ? [parent] : [], message, author);
  }

  /** Undefined when the two conflict. */
  mergedTree(base: string, head: string) {
    return this.tryGit("merge-tree", "--write-tree", base, head);
  }

  /** Copies each commit of `head` that `onto` lacks. Two edits of one file count as a conflict. */
  rebase(onto: string, head: string) {
    let tip = onto;
    for (const commit of this.git("rev-list", "--reverse", "--no-merges", `${onto}..${head}`).split("\n")) {
      this.git("read-tree", tip);
      this.git("read-tree", "-m", "-i", "--aggressive", `${commit}^`, tip, commit);
      const message = this.git("log", "-1", "--format=%B", commit);
      tip = this.commitTree(this.git("write-tree"), [tip], `${message}\n`, "Rebased");
    }
    return tip;
  }

  /** The changed files as the API lists them. */
  changedFiles(from: string, to: string) {
    const fields = this.git("diff", "--name-status", "-z", "-M", from, to).split("\0");
    const files: { filename: string; status: string; previous_filename?: string }[] = [];
    while (fields.length > 1) {
      const [letter, path] = fields.splice(0, 2);
      if (letter.startsWith("R")) {
        files.push({ filename: fields.shift() ?? "", status: "renamed", previous_filename: path });
      } else {
        files.push({ filename: path, status: { A: "added", D: "removed" }[letter] ?? "modified" });
      }
    }
    return files;
  }

  /** Oldest first, as the API lists them. */
  commitsBetween(from: string, to: string) {
    return this.git("log", "-z", "--reverse", "--format=%H %T %P%n%B", `${from}..${to}`)
      .split("\0")
      .filter(Boolean)
      .map(parseCommit);
  }

  commit(id: string) {
    return parseCommit(this.git("log", "-1", "--format=%H %T %P%n%B", id));
  }
}

function parseCommit(entry: string) {
  const [header, ...message] = entry.split("\n");
  const [sha, tree, ...parents] = header.trim().split(" ");
  return {
    sha,
    commit: { message: message.join("\n").trim(), tree: { sha: tree } },
    parents: parents.map((parent) => ({ sha: parent })),
  };
}
