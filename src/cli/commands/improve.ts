import type { Command } from "commander";

export function registerImprove(_program: Command): void {}
