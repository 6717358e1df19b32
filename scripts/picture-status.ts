// Draws docs/images/status.png from a sample repository: `npx tsx scripts/picture-status.ts`.
import { renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../test/real/support/browser.ts";
import { addHistory, shopRepository } from "../test/support/busy-repository.ts";
import { projectRoot, Repository, temporaryFolder } from "../test/support/repository.ts";

const shop = new Repository(join(temporaryFolder(), "shop"));
renameSync(shopRepository().root, shop.root);
await addHistory(shop.root, 10_000);
await shop.testward("status", "--html", "status.html");

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1240, height: 1080 } });
await page.goto(pathToFileURL(join(shop.root, "status.html")).href);
await page.screenshot({ path: join(projectRoot, "docs/images/status.png") });
await browser.close();
