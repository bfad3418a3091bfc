// The same use of four calculators in each of the three outputs. Expected figures are R's.
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { expectAnswer, field, startBrowser, startHost } from "../support/browser.mjs";

const uses = {
  "two-sample-t": { opens: "P = 0.0566", type: { x: "1 2 3 4", y: "3 5 7 9" }, gives: "P = 0.0557" },
  binomial: { opens: "0.490 to 0.943", type: { successes: "9" }, gives: "P = 0.0215" },
  "power-t": { opens: "194 subjects in each group", type: { power: "0,9" }, gives: "260 subjects in each group" },
  "bayes-two-sample": {
    opens: /lower for caffeine than for placebo is 0\.9[4-6]/,
    type: { x: "2 2.1 2.2 1.9 2.05 2.12 1.97" },
    gives: "higher for caffeine",
  },
};

const browser = await startBrowser();
const host = await startHost();
after(() => Promise.all([host.close(), browser.close()]));

const outputs = {
  "the served site": (id) => `${browser.site}#/${id}`,
  "the single file": (id) => `${pathToFileURL("dist/credence.html")}#/${id}`,
  "a widget from a second origin": (id) =>
    host.page(
      `<script src="${browser.origin}credence-widget.js"></script><credence-calc calculator="${id}"></credence-calc>`,
    ),
};

for (const [output, urlOf] of Object.entries(outputs)) {
  for (const [id, use] of Object.entries(uses)) {
    test(`${id} in ${output}`, () =>
      browser.visit(urlOf(id), async (page) => {
        await expectAnswer(page, use.opens);
        for (const [key, text] of Object.entries(use.type)) await field(page, key).fill(text);
        await expectAnswer(page, use.gives);
        await page.locator(".plot > svg").first().waitFor();
      }));
  }
}
