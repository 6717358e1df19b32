import { expect, test } from "vitest";
import * as z from "zod";
import { parseJson, parseYaml } from "../../src/base/stored.ts";

const format = { version: 1, schema: z.strictObject({ mode: z.string(), name: z.string() }) };

test.each([
  [parseYaml, "name: a\nmode:\u00A0b\n", "no-break space on line 2"],
  [parseYaml, "```yaml\nname: a\nmode: b\n```\n", "Markdown fence"],
  [parseJson, '// Ours.\n{\n"name": "a"\n}', /^file: not valid JSON/],
  [parseJson, '{\n"name": "a",\n}', /^file:3: not valid JSON/],
])("names what pasting did to a file: %#", (parse, text, message) => {
  expect(() => parse("file", Buffer.from(text), format)).toThrow(message);
});
