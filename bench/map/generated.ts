// A large repository with a map, for timing `select`. Its traces are made up: running 2,000 units would take too long.
import { cpSync } from "node:fs";
import { EMPTY_MAP } from "../../src/coverage/map.ts";
import { createMapBuilder } from "../../src/coverage/map-builder.ts";
import { marksOfLines } from "../../src/coverage/marks.ts";
import { setupDigests } from "../../src/coverage/setup.ts";
import { writeLocalMap } from "../../src/coverage/store.ts";
import { openWorkspace } from "../../src/suite/workspace.ts";
import { createRepository, type Files, temporaryFolder } from "../../test/support/repository.ts";

const MODULES = 89;
const TESTS = 10;

const moduleText = (folder: number, index: number) => `const MOST = ${folder * 100 + index};
function clamp(value) {
  if (Number.isNaN(value)) {
    throw new RangeError("step ${index}");
  }
  return Math.min(MOST, value);
}
export function step${index}(input) {
  return clamp(input * ${index});
}
export const describe${index} = (input) => \`step \${step${index}(input)}\`;
`;

/** Folders of 100 files, whose tests load the whole folder. Both copies have one function edited. */
export async function generateMapped(fileCount: number) {
  const files: Files = { "package.json": JSON.stringify({ devDependencies: { jest: "30" } }) };
  const indexes = [...Array(MODULES).keys()];
  for (let folder = 0; folder < fileCount / 100; folder++) {
    for (const index of indexes) files[`src/${folder}/module${index}.js`] = moduleText(folder, index);
    files[`src/${folder}/index.js`] = indexes
      .map((index) => `export * from "./module${index}.js";\n`)
      .join("");
    for (let test = 0; test < TESTS; test++) {
      files[`src/${folder}/part${test}.test.js`] =
        `import * as all from "./index.js";\ntest("${folder}", () => use(all));\n`;
    }
  }
  const repository = createRepository(files);
  const workspace = await openWorkspace(repository.root);
  const builder = createMapBuilder(workspace);
  const setupOf = setupDigests(workspace.tree);
  for (const [number, { path, project }] of workspace.suite.units.entries()) {
    const code = indexes.map((index) => {
      const source = path.replace(/part.*/, `module${index}.js`);
      const isUsed = index % ((number % TESTS) + 1) === 0;
      return [
        source,
        [marksOfLines(String(files[source]), (line) => line === 1 || (isUsed && line !== 4))],
      ] as const;
    });
    const unit = {
      path,
      measuredAt: workspace.now.toISOString(),
      setup: setupOf(project),
      passed: true,
      seesReads: true,
    };
    await builder.add(unit, { code: new Map(code), reads: new Set(), seesReads: true });
  }
  const map = await builder.finish(EMPTY_MAP, 0n);
  repository.write({ "src/7/module41.js": moduleText(7, 41).replace("input *", "input +") });
  const unmapped = temporaryFolder();
  cpSync(repository.root, unmapped, { recursive: true });
  writeLocalMap(repository.root, map);
  return { mapped: repository.root, unmapped };
}
