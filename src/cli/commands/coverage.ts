import type { Command } from "commander";

export function registerCoverage(_program: Command): void {}
