import { Command } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { registerCoverage } from "./commands/coverage.ts";
import { registerDoctor } from "./commands/doctor.ts";
import { registerImport } from "./commands/import.ts";
import { registerImprove } from "./commands/improve.ts";
import { registerInit } from "./commands/init.ts";
import { registerReplay } from "./commands/replay.ts";
import { registerReport } from "./commands/report.ts";
import { registerRun } from "./commands/run.ts";
import { registerScan } from "./commands/scan.ts";
import { registerSelect } from "./commands/select.ts";
import { registerServe } from "./commands/serve.ts";
import { registerStatus } from "./commands/status.ts";
import { registerVerdict } from "./commands/verdict.ts";

/** Each command declares its flags here and imports its work only when it runs. */
export function createProgram(): Command {
  const program = new Command("testward")
    .description(packageJson.description)
    .version(packageJson.version)
    .showHelpAfterError("Add --help to see how the command is used.")
    .exitOverride();
  registerInit(program);
  registerRun(program);
  registerSelect(program);
  registerReport(program);
  registerVerdict(program);
  registerStatus(program);
  registerDoctor(program);
  registerReplay(program);
  registerCoverage(program);
  registerScan(program);
  registerImprove(program);
  registerImport(program);
  registerServe(program);
  return program;
}
