// Starts other programs, and makes sure that none of them, or of their children, outlives its purpose.
import { type ChildProcess, spawnSync } from "node:child_process";
import { constants } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import spawn from "cross-spawn";
import { append } from "./collections.ts";

export interface ProgramOptions {
  cwd: string;
  /** Added to this process's environment. `undefined` takes a variable away. */
  env?: NodeJS.ProcessEnv;
  /** Its standard input, which is otherwise empty. */
  input?: string;
  /** Gets both output streams as they come. They are captured either way. */
  echo?: NodeJS.WritableStream;
  /** Takes each line of both streams, and returns the text to echo and capture in its place. */
  readLine?: (line: string) => string;
  timeoutSeconds?: number;
  signal?: AbortSignal;
}

export interface ProgramEnd {
  /** As a shell gives it: 128 plus the signal's number after a signal, and 127 when it did not start. */
  code: number;
  /** Set when it did not end by itself. */
  stopped?: "not-started" | "timeout" | "aborted";
  /** Why it did not start. */
  error?: string;
  /** The last megabyte of both streams, interleaved. */
  output: string;
  seconds: number;
}

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const OUTPUT_KEPT = 2 ** 20;
const NOT_STARTED = 127;
/** Time to clean up, as by removing a container, between being asked to end and being ended. */
const GRACE_MS = 3000;
/** Short, because where nothing reaps orphans promptly, one that has ended still looks alive. */
const LEFTOVER_GRACE_MS = 200;
/** How long to wait for output that a detached descendant keeps open. */
const DRAIN_MS = 1000;
/** Under npm one Ctrl-C arrives twice: from the terminal, and passed on. */
const SAME_KEYPRESS_MS = 300;
const POLL_MS = 25;
const isWindows = process.platform === "win32";

/** How to pass an interrupt on to each running program, by process id. */
const running = new Map<number, (name: NodeJS.Signals) => Promise<void>>();
const interruptibles = new Set<AbortController>();
let isListening = false;
let lastInterrupt = -Infinity;

/** Never rejects. When it resolves, the program and everything that it started have ended. */
export async function runProgram(command: readonly string[], options: ProgramOptions): Promise<ProgramEnd> {
  const start = performance.now();
  const [program = "", ...args] = command;
  const notRun = { code: NOT_STARTED, output: "", seconds: 0 };
  if (options.signal?.aborted) return { ...notRun, stopped: "aborted" };
  let child: ChildProcess;
  try {
    // A process group of its own is what lets its descendants be found after it has ended.
    child = spawn(program, args, {
      cwd: options.cwd,
      env: { ...process.env, PWD: options.cwd, ...options.env },
      detached: !isWindows,
    });
  } catch (error) {
    return { ...notRun, stopped: "not-started", error: whyNotStarted(program, error) };
  }
  const output = capture(child, options);
  const closed = new Promise((resolve) => child.once("close", resolve));
  const exited = new Promise<Pick<ProgramEnd, "code" | "stopped" | "error">>((resolve) => {
    child.on("error", (error) =>
      resolve({ code: NOT_STARTED, stopped: "not-started", error: whyNotStarted(program, error) }),
    );
    child.once("exit", (code, signal) => resolve({ code: code ?? exitCodeOf(signal ?? "SIGKILL") }));
  });
  // A program that ends without reading its input says so through its exit code.
  child.stdin?.on("error", () => {}).end(options.input);
  const { pid } = child;
  if (pid === undefined) return { ...notRun, ...(await exited) };

  let stopped: ProgramEnd["stopped"];
  let ending: Promise<void> | undefined;
  const stop = (why: ProgramEnd["stopped"], cause?: unknown): Promise<void> => {
    stopped ??= why;
    // pytest, for one, tears its fixtures down only on SIGINT.
    ending ??= endProcesses(treeOf(pid), cause === "SIGINT" ? cause : "SIGTERM", GRACE_MS);
    return ending;
  };
  const abort = (): Promise<void> => stop("aborted", options.signal?.reason);
  const { timeoutSeconds } = options;
  const timer = timeoutSeconds && setTimeout(stop, Math.min(timeoutSeconds * 1000, 2 ** 31 - 1), "timeout");
  options.signal?.addEventListener("abort", abort);
  const dismissGuard = guard(pid);
  running.set(pid, (name) => stop("aborted", name));
  updateListeners();

  const end = await exited;
  const seconds = (performance.now() - start) / 1000;
  clearTimeout(timer);
  options.signal?.removeEventListener("abort", abort);
  await (ending ?? endProcesses(isWindows ? [] : [-pid], "SIGTERM", LEFTOVER_GRACE_MS));
  await Promise.race([closed, delay(DRAIN_MS, undefined, { ref: false })]);
  child.stdout?.destroy();
  child.stderr?.destroy();
  dismissGuard();
  running.delete(pid);
  updateListeners();
  return { stopped, ...end, output: output(), seconds };
}

/**
 * Lets `work` tidy up after Ctrl-C: the signal aborts, with the interrupt's name as its reason, and the
 * process lives on. A second Ctrl-C ends everything at once.
 */
export async function interruptible<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const controller = new AbortController();
  interruptibles.add(controller);
  updateListeners();
  try {
    return await work(controller.signal);
  } finally {
    interruptibles.delete(controller);
    updateListeners();
  }
}

/** The code with which a shell reports a program that the signal ended. */
export function exitCodeOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

export function isAlive(pid: number): boolean {
  return send(pid, 0);
}

/**
 * This process cannot act on its own SIGKILL, as from a coding agent's time limit. So a shell waits on a
 * pipe from it, and kills the group if the pipe closes unannounced. Returns what announces the end.
 */
function guard(pid: number): () => void {
  if (isWindows) return () => {};
  const shell = spawn("/bin/sh", ["-c", 'read line || kill -s KILL -- "-$0"', `${pid}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  }).on("error", () => {});
  shell.stdin?.on("error", () => {});
  return () => shell.stdin?.end("\n");
}

function updateListeners(): void {
  const isNeeded = running.size + interruptibles.size > 0;
  if (isNeeded === isListening) return;
  isListening = isNeeded;
  const method = isNeeded ? "on" : "off";
  for (const name of INTERRUPTS) process[method](name, onInterrupt);
  process[method]("exit", killEverything);
}

async function onInterrupt(name: NodeJS.Signals): Promise<void> {
  if (performance.now() - lastInterrupt < SAME_KEYPRESS_MS) return;
  lastInterrupt = performance.now();
  const waiting = [...interruptibles].filter(({ signal }) => !signal.aborted);
  if (interruptibles.size > 0 && waiting.length === 0) process.exit(exitCodeOf(name));
  for (const controller of waiting) controller.abort(name);
  await Promise.all([...running.values()].map((interrupt) => interrupt(name)));
  if (waiting.length === 0) process.exit(exitCodeOf(name));
}

function killEverything(): void {
  for (const pid of running.keys()) for (const id of treeOf(pid)) send(id, "SIGKILL");
}

/** The program's process group and those that its descendants have founded, as negative ids. */
function treeOf(pid: number): number[] {
  if (isWindows) return [pid];
  const listing = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" }).stdout ?? "";
  const children = new Map<number, number[]>();
  for (const [, child, parent] of listing.matchAll(/(\d+) +(\d+)/g)) {
    append(children, Number(parent), Number(child));
  }
  const family = new Set([pid]);
  for (const member of family) for (const child of children.get(member) ?? []) family.add(child);
  return [...family].map((id) => -id);
}

async function endProcesses(ids: readonly number[], request: NodeJS.Signals, graceMs: number): Promise<void> {
  let alive = ids.filter((id) => send(id, request));
  for (let waited = 0; alive.length > 0 && waited < graceMs; waited += POLL_MS) {
    await delay(POLL_MS);
    alive = alive.filter((id) => send(id, 0));
  }
  for (const id of alive) send(id, "SIGKILL");
}

/** Whether anything was there to receive it. */
function send(id: number, signal: NodeJS.Signals | 0): boolean {
  if (isWindows && signal !== 0) return spawnSync("taskkill", ["/pid", `${id}`, "/t", "/f"]).status === 0;
  try {
    return process.kill(id, signal);
  } catch {
    return false;
  }
}

function capture(child: ChildProcess, { echo, readLine }: ProgramOptions): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  const keep = (chunk: Buffer): void => {
    echo?.write(chunk);
    chunks.push(chunk);
    size += chunk.length;
    while (size - (chunks[0]?.length ?? 0) >= OUTPUT_KEPT) size -= chunks.shift()?.length ?? 0;
  };
  for (const stream of [child.stdout, child.stderr]) {
    if (readLine && stream) createInterface(stream).on("line", (line) => keep(Buffer.from(readLine(line))));
    else stream?.on("data", keep);
  }
  return () => Buffer.concat(chunks).subarray(-OUTPUT_KEPT).toString();
}

function whyNotStarted(program: string, error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return `${program} was not found. Install it, or put it on PATH.`;
  if (code === "EACCES") return `${program} is not executable.`;
  return `${program} could not be started: ${message}`;
}
