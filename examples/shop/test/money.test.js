import { expect, test } from "vitest";
import { formatCents } from "../src/money.js";

test("shows euros and cents", () => {
  expect(formatCents(5990)).toBe("€59.90");
});
