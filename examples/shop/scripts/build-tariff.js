import { mkdirSync, writeFileSync } from "node:fs";
import { rateFor } from "../src/shipping/rates.js";

mkdirSync("generated", { recursive: true });
writeFileSync("generated/tariff.json", JSON.stringify({ home: rateFor("home"), abroad: rateFor("abroad") }));
