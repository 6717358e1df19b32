import { readFileSync } from "node:fs";
import { priceOf } from "../catalog/products.js";

const tariff = JSON.parse(readFileSync("generated/tariff.json", "utf8"));

export function totalOf(skus, zone = "home") {
  const goods = skus.reduce((sum, sku) => sum + priceOf(sku), 0);
  const { cents, freeFrom } = tariff[zone];
  const isFree = goods === 0 || (freeFrom !== null && goods >= freeFrom);
  return goods + (isFree ? 0 : cents);
}
