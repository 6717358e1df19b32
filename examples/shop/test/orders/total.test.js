import { expect, test } from "vitest";
import { totalOf } from "../../src/orders/total.js";

test("D-01 an empty order costs nothing", () => {
  expect(totalOf([])).toBe(0);
});

test("D-02 a small order pays for shipping", () => {
  expect(totalOf(["mug", "tea"])).toBe(2340);
});

test("D-03 an order from abroad pays more", () => {
  expect(totalOf(["kettle"], "abroad")).toBe(6990);
});

test("D-04 a kettle ships free", () => {
  expect(totalOf(["kettle"])).toBe(5500);
});
