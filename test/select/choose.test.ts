import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ALL, CART, EVIDENCE, PAY, rule, SHOP, SMOKE, select, TOTAL, USERS } from "./world.ts";

describe("what is required and reached", () => {
  it("selects a changed test, with core", () => {
    const selection = select([CART]);
    expect(selection).toMatchObject({ scope: "some", units: [CART, SMOKE], unexplained: [], warnings: [] });
    expect([selection.kinds(CART), selection.kinds(SMOKE)]).toEqual([["changed"], ["core"]]);
  });

  it("follows imports and names", () => {
    const selection = select(["src/money.js", "src/pay.js"]);
    expect([selection.kinds(TOTAL), selection.kinds(PAY)]).toEqual([["import"], ["naming"]]);
    expect(selection.cause(USERS)).toBe("unaffected");
  });

  it("counts both sides of a rename", () => {
    const renamed = { path: "src/pay.js", previousPath: "src/money.js", status: "renamed" };
    expect(select([renamed]).units).toEqual(SHOP);
  });

  it("selects a unit by any of its groups", () => {
    const rules = [rule({ paths: ["src/gateway.js"], groups: ["P"] })];
    expect(select(["src/gateway.js"], { rules }).units).toEqual([PAY, SMOKE]);
  });

  it("selects nothing for prose, rules and verdicts, unless something names them", () => {
    const quiet = ["README.md", "LICENSE", ".testward/impact-map/a.yml", ".testward/feedback-rules/1.json"];
    expect(select(quiet)).toMatchObject({ scope: "none", units: [] });
    expect(select(["docs/terms.md"]).units).toEqual([PAY, SMOKE]);
    const rules = [rule({ paths: ["README.md"], units: [CART] })];
    expect(select(quiet, { rules }).units).toEqual([CART, SMOKE]);
  });

  it.each([
    ["test/fixtures/include/hello.md", "some"],
    ["test/cases/table.md", "some"],
    ["src/__fixtures__/shop/README.md", "some"],
    ["test/fixtures/README.md", "none"],
    ["test/PLAN.md", "none"],
    ["docs/tests/e2e/login.md", "none"],
  ])("tells test data from prose: %s selects %s", (path, scope) => {
    expect(select([path]).scope).toBe(scope);
  });

  it("obeys `select: none` and `select: all`", () => {
    const rules = [rule({ paths: ["assets/**"], select: "none" }), rule({ paths: ["db/**"], select: "all" })];
    expect(select(["assets/logo.png"], { rules }).scope).toBe("none");
    expect(select(["db/schema.sql"], { rules, budget: { share: 0.1 } }).scope).toBe("all");
  });

  it("keeps a unit that failed earlier apart from those that were chosen", () => {
    expect(select([CART], { failedEarlier: [USERS], budget: { share: 1 } }).kinds(USERS)).toEqual([
      "failed-earlier",
    ]);
  });

  it("skips what the coverage map clears, unless another file reaches it", () => {
    const cleared = { reached: [], clears: (unit) => unit === CART, explained: true };
    const coverage = { impactOf: (path) => (path === "src/db.js" ? undefined : cleared), warnings: [] };
    expect(select(["src/money.js"], { coverage }).cause(CART)).toBe("not-executed");
    expect(select(["src/money.js", "src/db.js"], { coverage }).units).toContain(CART);
    expect(select(["src/many.js"], { coverage }).units).toContain(CART);
  });

  it("gives a unit a few reasons, however many files reach it", () => {
    const files = Array.from({ length: 50 }, (_, index) => `src/rates/${index}.js`);
    const rules = [rule({ paths: ["src/rates/**"], units: [PAY] })];
    expect(select(files, { rules }).kinds(PAY)).toEqual(["rule", "rule", "rule"]);
  });
});

describe("widening", () => {
  it("takes the project of an unexplained file, and those that depend on it", () => {
    expect(select(["src/mystery.bin"])).toMatchObject({ units: SHOP, unexplained: ["src/mystery.bin"] });
    expect(select(["api/seed.bin"]).units).toEqual([USERS, SMOKE]);
    expect(select(["api/seed.bin"], { apiUsers: ["shop"] }).scope).toBe("all");
  });

  it("takes everything when that project has no tests", () => {
    expect(select(["tools/gen.go"]).scope).toBe("all");
  });

  it("takes the project of a manifest, whatever the rules say", () => {
    expect(select(["package.json"], { rules: [rule({ paths: ["*.json"], select: "none" })] }).units).toEqual(
      SHOP,
    );
  });

  it("is stopped by a written rule, but not by a keyword or a learned one", () => {
    const withRule = (given) => select(["src/auth.bin"], { rules: [rule({ units: [PAY], ...given })] }).units;
    expect(withRule({ paths: ["src/**"] })).toEqual([PAY, SMOKE]);
    expect(withRule({ keywords: ["auth"] })).toEqual(SHOP);
    expect(withRule({ paths: ["src/**"], learned: EVIDENCE })).toEqual(SHOP);
  });

  it("is not stopped by a rule whose tests are gone", () => {
    const selection = select(["src/auth.bin"], {
      rules: [rule({ paths: ["src/**"], units: ["test/gone.js"] })],
    });
    expect(selection).toMatchObject({ units: SHOP, warnings: [expect.stringContaining("names no test")] });
  });

  it("needs none for a deleted test, but does for a test that no runner lists", () => {
    expect(select([{ path: "test/old.test.js", status: "deleted" }]).units).toEqual([SMOKE]);
    expect(select(["test/base.test.js"]).units).toEqual(SHOP);
  });

  it("warns of a file that does not parse", () => {
    expect(select(["src/broken.js"])).toMatchObject({
      units: SHOP,
      warnings: ["src/broken.js widens the selection: it does not parse"],
    });
  });

  it.each([
    ["no base", [], { unknown: "no base commit" }],
    ["an unreadable map", [CART], { unreadable: ["rules.yml:3: not valid YAML"] }],
    ["damaged history", ["README.md"], { damage: "the history cannot be used" }],
    ["a committed cache", [".testward/local/commits.json"], {}],
    ["a changed config", [".testward/config.yml"], {}],
  ])("selects everything for %s, whatever the budget", (_, files, facts) => {
    const selection = select(files, { ...facts, budget: { share: 0.2 } });
    expect(selection).toMatchObject({ scope: "all", units: ALL });
    expect(selection.warnings.join()).toContain("do not apply");
  });
});

describe("an unbudgeted selection never shrinks", () => {
  const path = fc.constantFrom(
    ...ALL,
    ...[
      "src/money.js",
      "src/db.js",
      "src/pay.js",
      "src/broken.js",
      "src/auth.bin",
      "api/seed.bin",
      "assets/a.png",
    ],
    ...["README.md", "docs/terms.md", "package.json", "api/conftest.py", "test/old.test.js", "tools/gen.go"],
  );
  const file = fc.record({ path, status: fc.constantFrom("added", "modified", "deleted") });
  const files = fc.uniqueArray(file, { maxLength: 4, selector: (each) => each.path });
  const globs = fc.array(fc.oneof(path, fc.constantFrom("src/**", "**/*.md", "api", "**")), {
    minLength: 1,
    maxLength: 2,
  });
  const units = fc.array(fc.constantFrom(...ALL, "test/orders/**", "test/gone.js"), {
    minLength: 1,
    maxLength: 2,
  });
  const adding = fc.oneof(
    fc.record({ paths: globs, units, learned: fc.constant(EVIDENCE) }),
    fc.record({ paths: globs, units, explains: fc.constant(false) }),
    fc.record({ keywords: fc.constantFrom(["auth"], ["money"], ["readme"]), units }),
  );
  const written = fc.record({ paths: globs, units });
  const silencing = fc.record({ paths: globs, select: fc.constant("none") });
  const rules = fc.array(fc.oneof(adding, written, silencing).map(rule), { maxLength: 3 });
  const runs = { numRuns: 200 };

  it("when a file is added to the change", () => {
    fc.assert(
      fc.property(files, rules, (changed, given) => {
        const before = select(changed.slice(1), { rules: given }).units;
        expect(select(changed, { rules: given }).units).toEqual(expect.arrayContaining(before));
      }),
      runs,
    );
  });

  it("when a learned rule, a keyword rule or a pull request's own rule is added", () => {
    fc.assert(
      fc.property(files, rules, adding, (changed, given, added) => {
        const before = select(changed, { rules: given }).units;
        expect(select(changed, { rules: [...given, rule(added)] }).units).toEqual(
          expect.arrayContaining(before),
        );
      }),
      runs,
    );
  });

  it("when a written rule is added, but for the widening of a file that it explains", () => {
    fc.assert(
      fc.property(files, rules, written, (changed, given, added) => {
        const before = select(changed, { rules: given });
        const after = select(changed, { rules: [...given, rule(added)] });
        const explainsMore = after.unexplained.length < before.unexplained.length;
        const kept = before.units.filter(
          (unit) => !explainsMore || before.kinds(unit).some((kind) => kind !== "widened"),
        );
        expect(after.units).toEqual(expect.arrayContaining(kept));
      }),
      runs,
    );
  });
});
