import { expect, test } from "vitest";
import { rateFor } from "../../src/shipping/rates.js";

test("S-01 large orders at home ship free", () => {
  expect(rateFor("home").freeFrom).toBe(5000);
});

test("S-02 orders abroad always pay", () => {
  expect(rateFor("abroad")).toEqual({ cents: 1490, freeFrom: null });
});
