import type { Command } from "commander";

export function registerVerdict(_program: Command): void {}
