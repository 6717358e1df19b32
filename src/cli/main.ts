#!/usr/bin/env node
import { CommanderError } from "commander";
import { UsageError } from "../base/errors.ts";
import { createProgram } from "./program.ts";

const BAD_USAGE = 2;

// `testward select | head` closes the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError || error instanceof UsageError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_USAGE;
  if (error instanceof UsageError) process.stderr.write(`error: ${error.message}\n`);
  if (process.exitCode === BAD_USAGE && ownArguments().includes("--json")) {
    process.stdout.write(`${JSON.stringify({ error: error.message })}\n`);
  }
}

/** What follows `--` is the test runner's. */
function ownArguments(): string[] {
  const end = process.argv.indexOf("--");
  return end < 0 ? process.argv : process.argv.slice(0, end);
}
