// Real git repositories in temporary folders, and the built CLI run inside them. Benchmarks use these too.
import { execFile, execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const projectRoot = resolve(import.meta.dirname, "../..");
export const cliPath = join(projectRoot, "dist/cli.js");

/** Reference data kept beside the checkout. What reads it skips, saying so, where it is absent. */
export const sharedFolder = resolve(projectRoot, "../shared");
export const hasShared = existsSync(sharedFolder);

const folders: string[] = [];

export function removeTemporaryFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
process.once("exit", removeTemporaryFolders);

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "testward-")));
  folders.push(folder);
  return folder;
}

/** Content by path. `null` deletes the file. */
export type Files = Record<string, string | Uint8Array | null>;

export function execute(program: string, args: string[], { cwd = projectRoot, env = {} } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((done) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 30 };
    execFile(program, args, options, (error, stdout, stderr) =>
      done({ code: error ? Number(error.code) || -1 : 0, stdout, stderr }),
    ).stdin?.end();
  });
}

export class Repository {
  /** Added to the environment of each `testward` call. */
  env: Record<string, string> = {};

  constructor(readonly root: string) {}

  git(...args: string[]) {
    const identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com"];
    return execFileSync("git", [...identity, ...args], { cwd: this.root, stdio: "pipe", maxBuffer: 2 ** 30 })
      .toString()
      .trim();
  }

  write(files: Files) {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.root, path);
      mkdirSync(dirname(file), { recursive: true });
      if (content === null) rmSync(file, { recursive: true });
      else writeFileSync(file, content);
    }
    return this;
  }

  read(path: string) {
    return readFileSync(join(this.root, path), "utf8");
  }

  has(path: string) {
    return existsSync(join(this.root, path));
  }

  /** Commits everything and returns the commit's id. */
  commit(files: Files = {}, message = "Change") {
    this.write(files);
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message", message);
    return this.git("rev-parse", "HEAD");
  }

  testward(...args: string[]) {
    return execute(process.execPath, [cliPath, ...args], { cwd: this.root, env: this.env });
  }

  /** Runs a command with `--json` and returns its document. */
  async json(command: string, ...args: string[]) {
    const { stdout, stderr } = await this.testward(command, "--json", ...args);
    if (stdout === "") throw new Error(`testward ${command} printed no JSON: ${stderr}`);
    return JSON.parse(stdout);
  }
}

/** A repository with these files committed on `main`. */
export function createRepository(files: Files = {}) {
  const repository = new Repository(temporaryFolder());
  repository.git("init", "--quiet", "--initial-branch=main");
  repository.commit(files, "Start");
  return repository;
}
