import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import { addHistory, shopRepository } from "../support/busy-repository.ts";
import { launchBrowser } from "./support/browser.ts";

const HOSTILE = '</td></script><img src="x.png" onerror="document.title=1"><b id="injected">&amp;';

const browser = await launchBrowser();
afterAll(() => browser.close());

async function pageFile(runs, names) {
  const repo = shopRepository(names);
  if (runs > 0) await addHistory(repo.root, runs, 6);
  expect((await repo.testward("status", "--html", "status.html")).code).toBe(0);
  return pathToFileURL(join(repo.root, "status.html")).href;
}

async function open(url, options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() !== url && faults.push(`requested ${request.url()}`));
  await page.goto(url);
  return { page, faults };
}

/** WCAG's ratio, from 1 to 21. */
function contrast(...colors) {
  const [dark, light] = colors
    .map((color) => color.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    .sort((a, b) => a - b);
  return light / dark;
}

describe("the status page", () => {
  it.each([
    [0, 0],
    [10_000, 3],
  ])("with %i runs is quiet and legible, in light and dark, wide and narrow", async (runs, charts) => {
    const url = await pageFile(runs);
    const backgrounds = new Set();
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 360],
    ]) {
      const { page, faults } = await open(url, { colorScheme, viewport: { width, height: 800 } });
      const styleOf = (selector, name) =>
        page
          .locator(selector)
          .first()
          .evaluate((node, key) => getComputedStyle(node)[key], name);
      const background = await styleOf(".card", "backgroundColor");
      backgrounds.add(background);
      for (const text of ["dd", "small", "a"])
        expect(contrast(await styleOf(text, "color"), background)).toBeGreaterThan(4.5);
      expect(await page.getByRole("img").count()).toBe(charts);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect(await page.content()).not.toMatch(/NaN|undefined/);
      expect(faults).toEqual([]);
    }
    expect(backgrounds.size).toBe(2);
  });

  it("works by keyboard alone", async () => {
    const { page } = await open(await pageFile(100));
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    expect(await page.getByRole("region", { name: "Failures caught against time spent" }).isVisible()).toBe(
      true,
    );
    for (let stop = 0; stop < 4; stop++) await page.keyboard.press("Tab");
    await page.keyboard.type("MARIA tax");
    expect(await page.locator("#knowledge tbody tr:visible").allInnerTexts()).toEqual([
      expect.stringContaining("src/tax.js"),
    ]);
    expect(await page.getByRole("status").innerText()).toBe("1 of 4 rows match");
  });

  it("keeps hostile names, notes and links as text", async () => {
    const { page, faults } = await open(await pageFile(0, { name: HOSTILE, note: HOSTILE }));
    expect(await page.getByText(HOSTILE).count()).toBe(2);
    expect(await page.locator("img, #injected, a:not([href^=https])").count()).toBe(0);
    expect(faults).toEqual([]);
  });
});
