import assert from "node:assert/strict";
import { after, test } from "node:test";
import { calculators } from "../../web/calculators/index.ts";
import { assertAccessible, expectAnswer, startBrowser } from "../support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());

async function assertDrawn(page) {
  await expectAnswer(page, /\d/);
  await page.locator(".plot:not(:has(svg))").first().waitFor({ state: "detached" });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
}

test("the home page is accessible", () => browser.visit(browser.site, assertAccessible));

for (const { id, examples } of calculators) {
  test(`${id} draws each example at 360 px, and is accessible`, () =>
    browser.visit(
      `${browser.site}#/${id}`,
      async (page) => {
        await assertDrawn(page);
        await page.locator("details").evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open", true)));
        await assertAccessible(page);
        for (const { title } of examples.slice(1)) {
          await page.getByLabel("Example", { exact: true }).selectOption({ label: title });
          await page.evaluate(() => new Promise(requestAnimationFrame));
          await assertDrawn(page);
        }
      },
      { viewport: { width: 360, height: 740 } },
    ));
}
