import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expectAnswer, field, startBrowser } from "../support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());

test("a worker that dies is replaced, and the inputs stay", () =>
  browser.visit(`${browser.site}#/bayes-two-sample`, async (page) => {
    await expectAnswer(page, "credible interval");
    const dieOnNextTask = () => {
      self.postMessage = () => {
        throw new RangeError("Out of memory");
      };
    };
    const doomed = page.workers();
    for (const worker of doomed) await worker.evaluate(dieOnNextTask);
    await field(page, "x").fill("2 2.1 2.2 1.9 2.05");
    await page.locator(".problems").getByText("stopped unexpectedly").waitFor();
    assert.equal(await field(page, "x").inputValue(), "2 2.1 2.2 1.9 2.05");
    await page.getByRole("button", { name: "Compute again" }).click();
    await expectAnswer(page, "higher for caffeine");
    assert.ok(page.workers().some((worker) => !doomed.includes(worker)));
  }));
