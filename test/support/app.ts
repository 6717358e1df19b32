// Runs the built app, as `testward serve`, against the stand-in.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { GitHub } from "./github/github.ts";
import { cliPath, temporaryFolder } from "./repository.ts";

export function appEnvironment(github: GitHub) {
  return {
    APP_ID: String(github.app.id),
    PRIVATE_KEY: github.app.privateKey,
    WEBHOOK_SECRET: github.app.webhookSecret,
    GITHUB_API_URL: github.url,
    HOST: "127.0.0.1",
    PORT: "0",
  };
}

export async function startApp(github: GitHub, env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [cliPath, "serve"], {
    cwd: temporaryFolder(),
    env: { ...process.env, ...appEnvironment(github), ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "close").then(([code]) => code as number | null);
  const killAtExit = () => child.kill("SIGKILL");
  process.once("exit", killAtExit);
  exited.then(() => process.off("exit", killAtExit));

  const logs: Record<string, unknown>[] = [];
  const lines = createInterface({ input: child.stdout }).on("line", (line) => logs.push(JSON.parse(line)));
  /** The first log entry with this message, once there is one. */
  const logged = async (message: string) => {
    const find = () => logs.find(({ msg }) => msg === message);
    while (!find()) {
      const next = await Promise.race([once(lines, "line"), exited]);
      if (!Array.isArray(next)) throw new Error(`The app ended before it logged "${message}".`);
    }
    return find() as Record<string, unknown>;
  };

  const origin = `http://127.0.0.1:${(await logged("Listening")).port}`;
  const url = `${origin}/api/github/webhooks`;
  return {
    origin,
    url,
    logs,
    logged,
    deliver: (name: string, payload: unknown, options?: { id?: string; secret?: string }) =>
      github.deliver(url, name, payload, options),
    /** Resolves to the exit code. */
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

export type App = Awaited<ReturnType<typeof startApp>>;
