import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProgram, root, run } from "./shell.mjs";

const installed = () => process.env.CHROMIUM ?? findProgram(["chromium", "google-chrome", "chromium-browser"]);

/** The path of a Chromium for the tests, installed if none is found. */
export async function chromiumPath() {
  if (!installed() && process.getuid?.() === 0 && findProgram(["apt-get"])) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "chromium", "fonts-liberation"], { DEBIAN_FRONTEND: "noninteractive" });
  }
  const found = installed();
  if (found) return found;
  const { chromium } = await import("playwright-core");
  if (!existsSync(chromium.executablePath()))
    run(join(root, "node_modules/.bin/playwright-core"), ["install", "chromium"]);
  return chromium.executablePath();
}
