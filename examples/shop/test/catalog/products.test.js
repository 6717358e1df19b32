import { expect, test } from "vitest";
import { priceOf, search } from "../../src/catalog/products.js";

test("C-01 finds a product in any letter case", () => {
  expect(search("MUG").map(({ sku }) => sku)).toEqual(["mug"]);
});

test("C-02 refuses an unknown product", () => {
  expect(() => priceOf("spoon")).toThrow("No product spoon");
});
