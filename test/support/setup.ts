import { createRequire } from "node:module";
import { devNull } from "node:os";
import fc from "fast-check";
import { afterAll } from "vitest";
import { removeTemporaryFolders } from "./repository.ts";

const require = createRequire(import.meta.url);
require("./loopback-only.cjs");

afterAll(removeTemporaryFolders);

fc.configureGlobal({ seed: 20_240_229, numRuns: 100 });

// A test behaves the same on a laptop and in CI, whatever the person's git settings.
for (const name of Object.keys(process.env)) {
  if (/^(GITHUB_|GH_|INPUT_|RUNNER_|GITLAB_|CI$|CI_|FORCE_COLOR$)/.test(name)) delete process.env[name];
}
// Tests make no TLS connection, and loading extra certificates slows the start of every Node process.
delete process.env.NODE_EXTRA_CA_CERTS;
Object.assign(process.env, {
  NODE_OPTIONS: `--require ${JSON.stringify(require.resolve("./loopback-only.cjs"))}`,
  NO_COLOR: "1",
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Ada",
  GIT_AUTHOR_EMAIL: "ada@example.com",
  GIT_COMMITTER_NAME: "Ada",
  GIT_COMMITTER_EMAIL: "ada@example.com",
});
