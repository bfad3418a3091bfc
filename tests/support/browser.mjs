import assert from "node:assert/strict";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../scripts/lib/chromium.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";

export const launchChromium = async () => chromium.launch({ executablePath: await chromiumPath() });

/** A browser, and dist/ on a loopback origin, so the site runs under the sub-path /site/. */
export async function startBrowser() {
  const [browser, server] = await Promise.all([launchChromium(), serve(join(root, "dist"))]);
  return {
    origin: server.url,
    site: `${server.url}site/`,
    /** Runs `work` on a fresh page, and fails on any error that the page reports. */
    async visit(url, work, options = {}) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
      try {
        const page = await context.newPage();
        const errors = [];
        page.on("pageerror", (error) => errors.push(error.message));
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        await page.goto(url);
        await work(page, errors);
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
      }
    },
    async close() {
      server.close();
      await browser.close();
    },
  };
}

/** Waits for a final answer that holds `text`. */
export async function expectAnswer(scope, text) {
  const answer = scope.locator(".lead:not(:has(.provisional)) .answer");
  await answer
    .filter({ hasText: text })
    .waitFor()
    .catch(async () => {
      assert.fail(`Expected ${text}, but the results say: ${await scope.locator(".results").innerText()}`);
    });
}

export const field = (scope, key) => scope.locator(`[name="${key}"]`);
