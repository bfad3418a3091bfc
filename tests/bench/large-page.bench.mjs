// Every calculator that takes a table, on a file of $ROWS rows (a million): its times, and the main thread's longest task.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { calculators } from "../../web/calculators/index.ts";
import { expectAnswer, startBrowser } from "../support/browser.mjs";
import { seeded } from "../support/random.mjs";
import { longestTask, watchTasks } from "./in-page.mjs";
import { figure } from "./measure.mjs";

const rows = Number(process.env.ROWS ?? 1e6);
const patienceMs = 8000 + rows / 200;
const { normal, uniform } = seeded(1);

function row(index) {
  const [subject, period] = [index >> 1, index % 2];
  const drug = (subject + period) % 2;
  const value = uniform() < 0.01 ? "" : (50 + drug + 10 * normal()).toFixed(2);
  return `S${subject},${period + 1},${drug ? "drug" : "placebo"},${value},${uniform() < 0.4 ? "yes" : "no"}`;
}

const folder = mkdtempSync(join(tmpdir(), "credence-bench-"));
const file = join(folder, "trial.csv");
writeFileSync(
  file,
  `subject,period,treatment,value,cured\n${Array.from({ length: rows }, (_, i) => row(i)).join("\n")}`,
);

/** The time from `act` to the first answer or refusal. */
async function untilAnswered(page, act) {
  const element = page.locator("credence-calc");
  const start = performance.now();
  await act();
  const answered = await page
    .waitForFunction(
      () => {
        const { current, outcome, form } = document.querySelector("credence-calc");
        return Boolean(current.table && form?.table === current.table && outcome);
      },
      undefined,
      { timeout: patienceMs },
    )
    .catch(() => false);
  const ms = figure(performance.now() - start);
  if (!answered) return `> ${figure(patienceMs)}`;
  return (await element.evaluate(({ outcome }) => "errors" in outcome)) ? "refused" : ms;
}

const browser = await startBrowser();
console.log(
  `\n| ${figure(rows)} rows, ms | File to answer | Cell corrected to answer | Longest task |\n|---|--:|--:|--:|`,
);
for (const { id } of calculators.filter(({ id, data }) => data?.fromTable && id.match(process.env.CALCULATOR ?? ""))) {
  await browser.visit(
    `${browser.site}#/${id}`,
    async (page) => {
      await expectAnswer(page, /\d/);
      await page.locator("credence-calc").evaluate((element) => element.change({ source: "table", delta: 2 }));
      // The driver's own script is a long task, so it is put in place first.
      await page.getByLabel("Choose a file").elementHandle();
      await page.waitForTimeout(300);
      await page.evaluate(watchTasks);
      const loaded = await untilAnswered(page, () => page.getByLabel("Choose a file").setInputFiles(file));
      const corrected = await untilAnswered(page, () => page.locator('[data-cell="2,3"]').fill("49"));
      console.log(`| \`${id}\` | ${loaded} | ${corrected} | ${await longestTask(page)} |`);
    },
    { serviceWorkers: "block" },
  );
}
await browser.close();
rmSync(folder, { recursive: true });
