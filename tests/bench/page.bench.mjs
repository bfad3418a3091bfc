// Every calculator in Chromium: from a keystroke to its painted result, and the main thread's longest task.
import { formOf } from "../../web/calculators/evaluate.ts";
import { calculators } from "../../web/calculators/index.ts";
import { chooseFile, expectAnswer, startBrowser } from "../support/browser.mjs";
import { seeded } from "../support/random.mjs";
import { figure, median } from "./measure.mjs";

/** Runs in the page. Types each text in turn, and times it until the frame with its final result has been painted. */
async function keystrokes({ key, texts }) {
  const element = document.querySelector("credence-calc");
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" })));
  const times = [];
  for (const text of texts) {
    await new Promise((rested) => setTimeout(rested, 30));
    // The clock starts within a frame, so that the wait for the display's next refresh is not counted.
    await new Promise(requestAnimationFrame);
    const input = element.shadowRoot.getElementById(key);
    const afterThisFrame = scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
    let final = false;
    const answered = new Promise((done) => element.addEventListener("credence-result", done, { once: true }));
    answered.then(() => (final = true));
    const start = performance.now();
    input.value = text;
    input.dispatchEvent(new Event("input"));
    const thisFrame = await afterThisFrame.then((end) => final && end);
    const failed = new Promise((_, fail) =>
      setTimeout(fail, 20_000, new Error(`No result for ${key} = ${text.slice(0, 20)}`)),
    );
    times.push(
      (thisFrame ||
        (await Promise.race([answered, failed])
          .then(painted)
          .then(() => performance.now()))) - start,
    );
  }
  return times;
}

function watchTasks() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: "longtask" });
}

const longestTask = (page) =>
  page.evaluate(async () => {
    await new Promise((drawn) => setTimeout(drawn, 400));
    const { longest } = window;
    window.longest = 0;
    return longest ? String(Math.round(longest)) : "< 50";
  });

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

const { normal } = seeded(1);
const row = (index) =>
  `${index >> 1},${index % 2 ? "after" : "before"},${(50 + (index % 2) + 10 * normal()).toFixed(2)}`;
const million = `subject,visit,value\n${Array.from({ length: 1e6 }, (_, index) => row(index)).join("\n")}`;

console.log("\n| A million rows, ms | File to answer | Keystroke to paint | Longest task |\n|---|--:|--:|--:|");
for (const id of ["describe", "one-sample-t", "two-sample-t", "paired-t", "rank-sum"].filter(
  (id) => !only || id.match(only),
)) {
  await browser.visit(
    `${browser.site}#/${id}`,
    async (page) => {
      await expectAnswer(page, /\d/);
      // Handing the file to the page is the driver's work, so the watch starts when the page has it.
      await page.evaluate(() => {
        const element = document.querySelector("credence-calc");
        window.loaded = new Promise((done) => {
          const begin = ({ target }) => {
            if (target.type !== "file") return;
            const start = performance.now();
            setTimeout(() => window.watchTasks());
            element.addEventListener("credence-result", () => done(performance.now() - start));
          };
          element.shadowRoot.addEventListener("change", begin, true);
        });
      });
      await page.evaluate(`window.watchTasks = ${watchTasks}; 0`);
      await chooseFile(page, "million.csv", million);
      const loaded = await page.evaluate(() => window.loaded);
      const keystroke = median(await page.evaluate(keystrokes, { key: "level", texts: ["0.9", "0.91", "0.92"] }));
      console.log(`| \`${id}\` | ${figure(loaded)} | ${figure(keystroke)} | ${await longestTask(page)} |`);
    },
    { serviceWorkers: "block" },
  );
}
await browser.close();
