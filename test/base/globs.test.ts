import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compileGlobs, indexByGlobs, literalGlob } from "../../src/base/globs.ts";

describe("globs", () => {
  it.each([
    ["src/**", "src/a/b.ts"],
    ["src", "src/a/b.ts"],
    ["./src/", "src/a.ts"],
    ["/src/*.ts", "src/a.ts"],
    ["src\\billing\\**", "src/billing/a.ts"],
    ["**/*.yml", ".github/workflows/ci.yml"],
    ["app/[id]/page.tsx", "app/[id]/page.tsx"],
    ["app/[id]/**", "app/[id]/deep/page.tsx"],
    ["app/(shop)/**", "app/(shop)/page.tsx"],
    ["cart/**", "cart"],
    ["**/billing/**", "src/billing/a.ts"],
    ["src/*/index.ts", "src/cart/index.ts"],
    ["cafe\u0301/**", "caf\u00e9/menu.ts"],
    ["caf\u00e9/**", "cafe\u0301/menu.ts"],
  ])("%s matches %s", (glob, path) => {
    expect(compileGlobs([glob])(path)).toBe(true);
    expect(indexByGlobs([glob], (each) => [each])(path)).toEqual([glob]);
  });

  it.each([
    ["src", "src2/a.ts"],
    ["src/*.ts", "src/deep/a.ts"],
    ["src/**", "test/src/a.ts"],
  ])("%s does not match %s", (glob, path) => {
    expect(compileGlobs([glob])(path)).toBe(false);
  });

  it("takes away what a negated glob matches", () => {
    expect(["src/a.ts", "src/gen/b.ts"].filter(compileGlobs(["src/**", "!src/gen/**"]))).toEqual([
      "src/a.ts",
    ]);
  });

  it("gives any path a glob that matches it", () => {
    const segment = fc.string({ unit: fc.constantFrom(..."ab[]{}()!*?+@#, é"), minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(fc.array(segment, { minLength: 1, maxLength: 3 }), (segments) => {
        const path = segments.join("/");
        expect(indexByGlobs([path], (each) => [literalGlob(each)])(path)).toEqual([path]);
      }),
      { numRuns: 1000 },
    );
  });

  it("does not let a literal glob match a neighbour", () => {
    expect(compileGlobs([literalGlob("app/[id]/*.tsx")])("app/i/page.tsx")).toBe(false);
  });
});
