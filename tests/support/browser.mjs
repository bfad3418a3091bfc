import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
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
      assert.fail(
        `Expected ${text}, but the results say: ${await scope.locator(".lead, .problems, .status").allInnerTexts()}`,
      );
    });
}

export const field = (scope, key) => scope.locator(`[name="${key}"]`);

/** Pastes as a browser does, where the page takes the text itself. */
export const paste = (target, text) =>
  target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

export async function chooseFile(page, name, content) {
  await page.getByRole("radio", { name: "Spreadsheet" }).check();
  await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

/** The content of the file that a click on `button` downloads. */
export async function downloadFrom(button, encoding = "utf8") {
  const [file] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFileSync(await file.path(), encoding);
}

/** A second loopback origin, for pages that embed Credence. */
export async function startHost() {
  const folder = mkdtempSync(join(tmpdir(), "credence-host-"));
  const server = await serve(folder);
  let pages = 0;
  return {
    folder,
    url: server.url,
    stop: server.close,
    /** Puts up a page, and returns its address. */
    page(body, head = "") {
      const name = `page-${pages++}.html`;
      writeFileSync(
        join(folder, name),
        `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${head}${body}`,
      );
      return server.url + name;
    },
    close() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
}
