import assert from "node:assert/strict";
import { after, test } from "node:test";
import { calculators } from "../../web/calculators/index.ts";
import { assertAccessible, expectAnswer, field, startBrowser } from "../support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());
const narrow = { viewport: { width: 320, height: 740 }, serviceWorkers: "block" };

/** Runs in the page. Names the labels that leave their figure or cover one another. */
function misplacedLabels(plots) {
  return plots.flatMap((plot) => {
    const frame = plot.getBoundingClientRect();
    const labels = [...plot.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect()]);
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 5 && b.top < a.bottom - 5;
    return labels.flatMap(([text, box], index) => {
      if (text && (box.left < frame.left - 8 || box.right > frame.right + 8)) return `“${text}” is clipped`;
      const covered = labels.slice(0, index).find(([, other]) => overlap(box, other));
      return covered ? `“${text}” covers “${covered[0]}”` : [];
    });
  });
}

const sideways = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

async function faultsOfLayout(page) {
  await expectAnswer(page, /\d/);
  await page.locator(".plot").first().waitFor();
  await page.locator(".plot:not(:has(svg))").first().waitFor({ state: "detached" });
  const labels = await page.locator(".plot").evaluateAll(misplacedLabels);
  return (await sideways(page)) > 0 ? [...labels, "the page scrolls sideways"] : labels;
}

test("the home page and the manual are accessible", () =>
  browser.visit(
    browser.site,
    async (page) => {
      await assertAccessible(page);
      await page.getByRole("link", { name: "Help", exact: true }).click();
      await page.locator(".manual").waitFor();
      for (const name of await page.locator(".manual nav a").allInnerTexts()) {
        await page.locator(".manual nav").getByRole("link", { name, exact: true }).click();
        await page.getByRole("heading", { name, level: 1 }).waitFor();
        assert.equal(await sideways(page), 0, name);
        await assertAccessible(page);
      }
    },
    narrow,
  ));

for (const { id, examples } of calculators) {
  test(`${id} draws each example at 320 px, and is accessible`, () =>
    browser.visit(
      `${browser.site}#/${id}`,
      async (page) => {
        const faults = await faultsOfLayout(page);
        await page.locator("details").evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open", true)));
        await assertAccessible(page);
        for (const { title } of examples.slice(1)) {
          await page.getByLabel("Example", { exact: true }).selectOption({ label: title });
          await page.evaluate(() => new Promise(requestAnimationFrame));
          faults.push(...(await faultsOfLayout(page)).map((fault) => `${title}: ${fault}`));
        }
        assert.deepEqual(faults, []);
      },
      narrow,
    ));
}

test("a dragged threshold is also set by keyboard alone, and the result is announced once", () =>
  browser.visit(`${browser.site}#/bayes-two-sample`, async (page) => {
    await expectAnswer(page, "credible interval");
    const status = page.locator(".calculator > [role=status]");
    await status.evaluate((region) => {
      window.announced = [];
      const listen = () => window.announced.push(region.textContent);
      new MutationObserver(listen).observe(region, { characterData: true, childList: true, subtree: true });
    });
    const plot = page.locator(".plot.draggable").first();
    const key = await page.locator("credence-calc").evaluate((one) => one.outcome.view.figures[0].handles[0].key);
    for (let tabs = 0; (await page.locator(`[name="${key}"]:focus`).count()) === 0; tabs++) {
      assert.ok(tabs < 50, "Tab does not reach the threshold.");
      await page.keyboard.press("Tab");
    }
    await page.keyboard.type("0.94");
    await page.keyboard.press("ArrowUp");
    await expectAnswer(page, "0.95");
    await status.filter({ hasText: "0.95" }).waitFor();
    assert.equal(await page.evaluate(() => window.announced.length), 1);
    await plot.click({ position: { x: 200, y: 150 } });
    assert.notEqual(await field(page, key).inputValue(), "0.95");
  }));
