import type { Sample } from "./sample.ts";

interface Flavour {
  runner: string;
  /** The first line of each test file. */
  header: string;
  manifest: object;
  config?: Record<string, string>;
  separator: string;
  ownCommand: Sample["ownCommand"];
}

function sampleOf({ runner, header, manifest, config, separator, ownCommand }: Flavour): Sample {
  const isModule = header.startsWith("import");
  const load = (names: string, from: string) =>
    isModule ? `import { ${names} } from "${from}";` : `const { ${names} } = require("${from}");`;
  const give = (name: string) => (isModule ? `export { ${name} };` : `module.exports = { ${name} };`);
  const top = `${header}\n${load("strictEqual", "node:assert")}`;
  return {
    runner,
    files: {
      "package.json": JSON.stringify({ name: "shop", type: isModule ? "module" : "commonjs", ...manifest }),
      ...config,
      "src/cart.js": `const total = (price) => price + 1;\n${give("total")}\n`,
      "src/user.js": `const greet = (name) => "Hi " + name;\n${give("greet")}\n`,
      "test/basket.test.js": `${top}
${load("total", "../src/cart.js")}
describe("cart", () => {
  it("adds", () => strictEqual(total(1) > 1, true));
  it("adds tax (10%)", () => {
    strictEqual(total(10), 11);
  });
});
`,
      "test/[id] page.test.js": `${top}
${load("total", "../src/cart.js")}
it("shows a total", () => strictEqual(typeof total(1), "number"));
`,
      // Its path ends in another test file's.
      "test/legacy/test/basket.test.js": `${top}
${load("greet", "../../../src/user.js")}
it("greets as before", () => strictEqual(greet("Al"), "Hi Al"));
`,
      "test/greeting.test.js": `${top}
${load("existsSync, writeFileSync", "node:fs")}
${load("greet", "../src/user.js")}
it("greets", () => strictEqual(greet("Ada"), "Hi Ada"));
it("wobbles", () => {
  const mark = process.env.FLAKY_MARK;
  if (!mark || existsSync(mark)) return;
  writeFileSync(mark, "");
  throw new Error("first try fails");
});
`,
    },
    cartSource: "src/cart.js",
    cartUnits: ["test/[id] page.test.js", "test/basket.test.js"],
    cartTests: 3,
    userUnits: ["test/greeting.test.js", "test/legacy/test/basket.test.js"],
    failure: {
      name: `cart${separator}adds tax (10%)`,
      unit: "test/basket.test.js",
      file: "test/basket.test.js",
      line: 7,
    },
    flakyName: "wobbles",
    spareTest: "test/[id] page.test.js",
    loadError: {
      "test/broken.test.js": `${header}\n${load("gone", "../src/gone.js")}\nit("never runs", () => gone());\n`,
    },
    ownCommand,
  };
}

export const vitest = sampleOf({
  runner: "vitest",
  header: 'import { describe, it } from "vitest";',
  manifest: { scripts: { test: "vitest run" }, devDependencies: { vitest: "4" } },
  separator: " > ",
  ownCommand: {
    command: ["node_modules/.bin/vitest", "run", "--reporter=junit", "--outputFile=junit.xml"],
    reports: "junit.xml",
  },
});

export const jest = sampleOf({
  runner: "jest",
  header: '"use strict";',
  manifest: { scripts: { test: "jest" }, devDependencies: { jest: "30" } },
  separator: " ",
  ownCommand: { command: ["node_modules/.bin/jest", "--reporters=jest-junit"], reports: "junit.xml" },
});

export const nodeTest = sampleOf({
  runner: "node-test",
  header: 'import { describe, it } from "node:test";',
  manifest: { scripts: { test: "node --test" } },
  separator: " > ",
  ownCommand: {
    command: ["node", "--test", "--test-reporter=junit", "--test-reporter-destination=junit.xml"],
    reports: "junit.xml",
  },
});

export const mocha = sampleOf({
  runner: "mocha",
  header: '"use strict";',
  manifest: { scripts: { test: "mocha" }, devDependencies: { mocha: "12" } },
  config: { ".mocharc.yml": 'spec: "test/**/*.test.js"\nbail: true\n' },
  separator: " ",
  ownCommand: {
    command: [
      "node_modules/.bin/mocha",
      "--no-bail",
      "--reporter",
      "xunit",
      "--reporter-option",
      "output=junit.xml",
    ],
    reports: "junit.xml",
  },
});

export const playwright = sampleOf({
  runner: "playwright",
  header: 'import { test as it } from "@playwright/test"; const { describe } = it;',
  manifest: { scripts: { test: "playwright test" }, devDependencies: { "@playwright/test": "1" } },
  config: { "playwright.config.js": 'export default { testDir: "./test", workers: 1 };\n' },
  separator: " › ",
  ownCommand: {
    command: ["node_modules/.bin/playwright", "test", "--reporter=junit"],
    env: { PLAYWRIGHT_JUNIT_OUTPUT_FILE: "junit.xml" },
    reports: "junit.xml",
  },
});

/** node:test again, as a runner that testward does not know. */
export const command: Sample = {
  ...nodeTest,
  runner: "command",
  files: {
    ...nodeTest.files,
    ".testward/config.yml": `projects:
  - name: shop
    runner: command
    tests: ["test/**/*.test.js"]
    command: [node, --test, --test-reporter=junit, "--test-reporter-destination={report}", "{units}"]
`,
  },
};
