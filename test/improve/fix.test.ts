import { expect, it } from "vitest";
import { rulings, scriptedAgent } from "./scripted-agent.ts";
import { createShop, PRICE, rewriting, SHIPPING } from "./shop.ts";

const WRONG = SHIPPING.replace("7", '"7"');

it("repairs the test that a report's ID names, and not by weakening or bypassing it", async () => {
  const shop = createShop(rewriting(WRONG).files);
  const [{ id }] = (await shop.json("run", "--all")).failures;
  const agent = scriptedAgent(
    rewriting('test("adds the weight", () => { assert.ok(shipping(2)); });'),
    rewriting('test("adds the weight", () => { const got = shipping(2); assert.equal(got, got + 0); });'),
    rewriting(SHIPPING),
  );
  const result = await shop.json("improve", "--fix", id, ...agent.flags);
  expect(rulings(result)).toEqual(["tests-kept", "faults", "kept"]);
  expect(result).toMatchObject({ baseline: 0, final: 100, stopped: "done" });
  expect(result.iterations[2].reason).toContain("check that the product is right");
  expect(agent.note("prompt-1")).toMatch(/7 !== '7'/);
});

it.each([
  [
    "says so",
    { say: '{"result":"Looked.\\nPRODUCT FAULT: the base is 4","total_cost_usd":1}' },
    /says: the base is 4$/,
  ],
  [
    "shows it",
    { files: { "src/price.js": PRICE } },
    /passes, unchanged, once the agent changes src\/price.js/,
  ],
])("stops at a fault in the product when the agent %s", async (_how, step, reason) => {
  const shop = createShop({ ...rewriting(SHIPPING).files, "src/price.js": PRICE.replace("5", "4") });
  const result = await shop.json("improve", "--fix", "weight", ...scriptedAgent(step).flags);
  expect(result).toMatchObject({ stopped: "product-fault", branch: null, iterations: [{ kept: false }] });
  expect(result.iterations[0].reason).toMatch(reason);
});
