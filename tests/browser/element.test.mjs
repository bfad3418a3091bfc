import assert from "node:assert/strict";
import { after, test } from "node:test";
import { downloadFrom, expectAnswer, field, startBrowser } from "../support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());
const visit = (id, work) => browser.visit(`${browser.site}#/${id}`, work);

test("an error stands at its field, keeps the text and removes the result", () =>
  visit("two-sample-t", async (page) => {
    await field(page, "y").fill("1 2 -3");
    await page.locator("#y-help").getByText("Value 3:").waitFor();
    assert.equal(await field(page, "y").inputValue(), "1 2 -3");
    assert.equal(await page.locator(".answer, figure").count(), 0);
  }));

test("typed values survive a look at an example and at another page", () =>
  visit("two-sample-t", async (page) => {
    await field(page, "x").fill("1 2 3");
    await page.getByLabel("Example").selectOption({ index: 2 });
    await expectAnswer(page, "P = 0.463");
    await page.getByLabel("Example").selectOption("own");
    await page.getByRole("link", { name: "All calculators" }).click();
    await page.getByRole("link", { name: "Two-sample t-test", exact: true }).click();
    assert.equal(await field(page, "x").inputValue(), "1 2 3");
  }));

test("a long run shows progress in place of the old result, and can be cancelled", () =>
  visit("bayes-two-sample", async (page) => {
    await expectAnswer(page, "credible interval");
    await page.locator("summary", { hasText: "Sampling" }).click();
    await field(page, "draws").fill("500000");
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByRole("button", { name: "Compute again" }).waitFor();
    assert.equal(await page.locator(".lead:not(:has(.provisional))").count(), 0);
    await field(page, "draws").fill("1000");
    await expectAnswer(page, "credible interval");
  }));

test("figures download, and a name that looks like markup stays text", () =>
  visit("two-sample-t", async (page) => {
    await field(page, "names.x").fill("<img src=x>");
    await expectAnswer(page, "for <img src=x> is");
    const download = (type) => downloadFrom(page.getByLabel(`${type} of The data`), "latin1");
    const svg = await download("SVG");
    assert.match(svg, /&lt;img src=x&gt;/);
    assert.doesNotMatch(svg, /<img|var\(/);
    assert.match(await download("PNG"), /^.PNG/);
    assert.equal(await page.locator("img").count(), 0);
  }));

test("a t-test hands its data to the Bayesian model", () =>
  visit("two-sample-t", async (page) => {
    await field(page, "names.x").fill("coffee");
    await page.getByRole("button", { name: "Bayesian analysis" }).click();
    await expectAnswer(page, "lower for coffee");
    assert.match(page.url(), /#\/bayes-two-sample$/);
  }));
