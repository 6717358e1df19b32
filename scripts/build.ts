import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: { cli: "src/cli/main.ts", action: "src/action/main.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  // A command loads only its own chunks, which keeps start-up short.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  preserveSymlinks: true,
  // Only `testward serve` needs Probot, and its logger starts workers from files that a bundle would lose.
  external: ["probot"],
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
  },
  logLevel: "warning",
});
