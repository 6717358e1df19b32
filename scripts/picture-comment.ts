// Draws docs/images/comment.png from the comment that the demo posts: `npx tsx scripts/picture-comment.ts`.
// It needs Chromium on PATH, and an emoji font.
import { join } from "node:path";
import { marked } from "marked";
import { chromium } from "playwright-core";
import which from "which";
import { playLoop } from "../examples/play-loop.ts";

const STYLE = `
  body { margin: 0; font: 14px/1.5 "Noto Sans", Helvetica, Arial, sans-serif; color: #1f2328; }
  main { width: 780px; padding: 8px; }
  article { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden; }
  header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e; }
  header b { color: #1f2328; }
  header span { padding: 0 6px; border: 1px solid #d1d9e0; border-radius: 2em; font-size: 12px; }
  section { padding: 16px 16px 0; }
  section > * { margin: 0 0 16px; }
  h3 { font-size: 1.25em; }
  h4 { margin-top: 24px; }
  a { color: #0969da; }
  code { padding: 0.2em 0.4em; border-radius: 6px; background: #818b981f; font: 85% "DejaVu Sans Mono", monospace; }
  pre { padding: 16px; border-radius: 6px; background: #f6f8fa; }
  pre code { padding: 0; background: none; }
`;

const { comment } = await playLoop(() => {});
const browser = await chromium.launch({ executablePath: await which("chromium") });
const page = await browser.newPage({ deviceScaleFactor: 2, offline: true });
await page.setContent(`<style>${STYLE}</style><main><article>
  <header><b>github-actions</b> <span>bot</span> commented</header>
  <section>${await marked.parse(comment, { breaks: true })}</section>
</article></main>`);
await page.locator("main").screenshot({ path: join(import.meta.dirname, "../docs/images/comment.png") });
await browser.close();
