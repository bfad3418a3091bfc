// Every calculator in Chromium: from a keystroke to its painted result, and the main thread's longest task.
import { formOf } from "../../web/calculators/evaluate.ts";
import { calculators } from "../../web/calculators/index.ts";
import { expectAnswer, startBrowser } from "../support/browser.mjs";
import { keystrokes, longestTask, watchTasks } from "./in-page.mjs";
import { figure, median } from "./measure.mjs";

/** A field whose change makes the calculator compute again, and texts that differ from one another. */
function typing(calculator, turns, copies = 1) {
  const { sections, values } = formOf(calculator, calculator.examples[0].values);
  const fields = sections.flatMap((section) => section.fields).filter(({ key }) => /\d/.test(values[key]));
  const list = fields.find(({ kind }) => kind === "list");
  const continuous = fields.find(({ key }) => /^(seed|level|alpha)$/.test(key));
  const { key } = continuous ?? fields.find(({ kind }) => kind === "number") ?? list;
  const whole = /^(seed|n|trials)$/.test(key);
  const nudged = (turn) => {
    const [first, ...rest] = values[key].split(/\s+/);
    return [whole ? Number(first) + turn + 1 : Number((first * (1 - (turn + 1) / 1000)).toPrecision(8)), ...rest].join(
      " ",
    );
  };
  const data = sections[0].fields.filter(({ kind }) => kind === "list" && calculator.data);
  const larger = Object.fromEntries(data.map((one) => [one.key, `${values[one.key]} `.repeat(copies)]));
  return { key, texts: Array.from({ length: turns }, (_, turn) => nudged(turn)), larger: data.length > 0 && larger };
}

const only = process.env.CALCULATOR;
const browser = await startBrowser();

console.log("\n| Keystroke to paint, ms | Example | × 10 | Longest task |\n|---|--:|--:|--:|");
for (const calculator of calculators.filter(({ id }) => !only || id.match(only))) {
  await browser.visit(
    `${browser.site}#/${calculator.id}`,
    async (page) => {
      await expectAnswer(page, /\d/);
      await page.waitForTimeout(300);
      await page.evaluate(watchTasks);
      const { larger, ...plan } = typing(calculator, calculator.sampled ? 3 : 9, 10);
      const times = [median(await page.evaluate(keystrokes, plan))];
      if (larger) {
        await page.locator("credence-calc").evaluate((element, values) => element.change(values), larger);
        times.push(median(await page.evaluate(keystrokes, plan)));
      }
      const [usual, tenfold = ""] = times.map(figure);
      console.log(`| \`${calculator.id}\` | ${usual} | ${tenfold} | ${await longestTask(page)} |`);
    },
    { serviceWorkers: "block" },
  );
}

await browser.close();
