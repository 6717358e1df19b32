import { chromium } from "playwright-core";
import { toolPath } from "./toolchains.ts";

/** Headless Chromium that resolves no host name. */
export function launchBrowser() {
  const args = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"];
  return chromium.launch({ executablePath: toolPath("chromium"), args });
}
