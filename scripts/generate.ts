// Rewrites the files that are derived from others. A test fails when one of them is out of date.
import { writeWhole } from "../src/base/files.ts";
import { generatedFiles } from "./generated-files.ts";

for (const [path, content] of generatedFiles()) writeWhole(path, content);
