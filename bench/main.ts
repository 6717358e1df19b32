// Runs every `*.bench.ts` in this folder, or those named: `npm run bench -- report select`.
import { readdirSync } from "node:fs";

const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".bench.ts"))
  .map((file) => file.replace(".bench.ts", ""));
const named = process.argv.slice(2);

const unknown = named.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${available.join(", ")}.`);
  process.exit(2);
}

for (const name of named.length > 0 ? named : available) {
  console.log(`\n## ${name}\n`);
  await import(`./${name}.bench.ts`);
}
