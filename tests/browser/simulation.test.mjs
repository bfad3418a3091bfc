import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expectAnswer, field, startBrowser } from "../support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());

const studiesIn = async (answer) => Number(/^In ([\d,]+)/.exec(await answer.innerText())[1].replaceAll(",", ""));

test("a long simulation streams its results, can be cancelled, and gives way to new inputs", () =>
  browser.visit(`${browser.site}#/simulate-paired`, async (page) => {
    await expectAnswer(page, /35,000/);
    await field(page, "studies").fill("50000000");
    const early = page.locator(".lead:has(.provisional) .answer");
    const first = await studiesIn(early);
    await early.filter({ hasNotText: `In ${first.toLocaleString("en")} ` }).waitFor();
    await page.getByRole("button", { name: "Cancel" }).click();
    assert.ok((await studiesIn(early)) > first);
    await field(page, "studies").fill("5000");
    await expectAnswer(page, /In 5,000 /);
  }));
