// How soon the caffeine example's posterior follows its prior's slider, in Chromium.
import { expectAnswer, startBrowser } from "../support/browser.mjs";
import { median } from "./measure.mjs";

/** Moves the slider, and waits for the painted frame that first shows a new plot, and for the full run. */
async function follow(element, value) {
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const until = async (holds) => {
    while (!holds()) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  };
  const old = find(".plot svg");
  const start = performance.now();
  Object.assign(find("input[type=range]"), { value }).dispatchEvent(new Event("input", { bubbles: true }));
  const first = await until(() => find(".plot svg") && find(".plot svg") !== old);
  return [first, await until(() => find(".answer") && !find(".provisional"))];
}

const browser = await startBrowser();
await browser.visit(`${browser.site}#/bayes-two-sample`, async (page) => {
  await expectAnswer(page, "credible interval");
  const times = [];
  for (const value of [5, 3, 2, 1.5, 1, 0.8, 0.6, 0.4, 0.2]) {
    await page.waitForTimeout(600);
    times.push(await page.locator("credence-calc").evaluate(follow, value));
  }
  const [first, full] = [0, 1].map((stage) => Math.round(median(times.map((pair) => pair[stage]))));
  console.log("\n| After a change of prior | Credence |\n|---|--:|");
  console.log(`| Plot of the first 4,000 draws | ${first} ms |\n| Full run, other priors and checks | ${full} ms |`);
});
await browser.close();
