// Expected figures are R's: binom.test(9, 10) gives P = 0.0215, and binom.test(8, 10) gives P = 0.109.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as use from "../support/browser.mjs";

const { expectAnswer, field } = use;
const browser = await use.startBrowser();
const host = await use.startHost();
after(() => Promise.all([host.close(), browser.close()]));

const script = `<script src="${browser.site}credence-widget.js"></script>`;
const coin = (attributes = "") =>
  `<credence-calc calculator="binomial" values='{"successes": 8, "trials": 10}' ${attributes}></credence-calc>`;

/** As a teacher: a slider for the successes, locked trials, all else hidden, and no tables. */
async function designWidget(page) {
  await expectAnswer(page, "P = 0.109");
  await page.getByRole("button", { name: "Embed" }).click();
  const dialog = page.locator("dialog");
  await dialog.getByRole("button", { name: "Hide all" }).click();
  await dialog.locator('[data-field="trials"]').selectOption("locked");
  await dialog.locator('[data-field="successes"]').selectOption("slider");
  await dialog.getByLabel("To, Successes").fill("10");
  for (const table of await dialog.getByLabel(/^Table: /).all()) await table.uncheck();
  await useWidget(dialog.locator("credence-calc"));
  return dialog;
}

/** As a reader. */
async function useWidget(widget) {
  await expectAnswer(widget, "P = 0.109");
  assert.equal(await widget.locator("input, select, textarea").count(), 1);
  assert.equal(await widget.locator("table").count(), 0);
  await widget.getByRole("slider").press("ArrowRight");
  await expectAnswer(widget, "P = 0.0215");
  await widget.getByRole("button", { name: "Reset" }).click();
  await expectAnswer(widget, "P = 0.109");
}

const stored = (frame) =>
  frame.evaluate(async () => sessionStorage.length + localStorage.length + (await caches.keys()).length);

test("the dialog's iframe works on a second origin, reports its height and stores nothing", async () => {
  let code;
  await browser.visit(`${browser.site}#/binomial`, async (page) => {
    const dialog = await designWidget(page);
    await use.assertAccessible(page);
    code = await dialog.getByLabel("Code", { exact: true }).inputValue();
  });
  const listener = "<script>onmessage = ({ data }) => { window.reported = data; };</script>";
  await browser.visit(host.page(listener + code), async (page) => {
    await useWidget(page.frameLocator("iframe").locator("credence-calc"));
    const frame = page.frames()[1];
    await frame.locator(".plot > svg").first().waitFor();
    const height = await frame.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height));
    await page.waitForFunction((expected) => window.reported?.height === expected, height);
    assert.equal(await page.evaluate(() => window.reported.subject), "lti.frameResize");
    assert.equal(await stored(frame), 0);
  });
});

test("the dialog's script tag works on a second origin, and stores nothing", () =>
  browser.visit(`${browser.site}#/binomial`, async (page) => {
    const dialog = await designWidget(page);
    await dialog.getByLabel("A script tag").check();
    await page.waitForFunction(() => document.querySelector("dialog textarea").value.includes("<script"));
    await page.goto(host.page(await dialog.getByLabel("Code", { exact: true }).inputValue()));
    await useWidget(page.locator("credence-calc"));
    assert.equal(await stored(page), 0);
  }));

for (const [edition, url] of [
  ["the site", browser.site],
  ["the single file", pathToFileURL("dist/credence.html")],
]) {
  test(`a self-contained widget from ${edition} works from file:// with the network off`, () =>
    browser.visit(`${url}#/binomial`, async (page) => {
      const dialog = await designWidget(page);
      await dialog.getByLabel("One HTML file").check();
      const file = join(host.folder, "widget.html");
      writeFileSync(file, await use.downloadFrom(dialog.getByRole("button", { name: "Download the file" })));
      await page.context().setOffline(true);
      await page.goto(pathToFileURL(file).href);
      await useWidget(page.locator("credence-calc"));
    }));
}

test("the element takes properties, tells its result and follows custom properties", () =>
  browser.visit(
    host.page(`${script}<credence-calc style="--credence-text: rgb(1, 2, 3)"></credence-calc>`),
    async (page) => {
      const widget = page.locator("credence-calc");
      const p = await widget.evaluate(
        (element) =>
          new Promise((resolve) => {
            element.addEventListener("credence-result", ({ detail }) => resolve(detail.result.p));
            Object.assign(element, { calculator: "binomial", values: { successes: 9, trials: 10 } });
          }),
      );
      assert.ok(Math.abs(p - 22 / 1024) < 1e-14);
      assert.equal(await page.locator(".answer").evaluate((answer) => getComputedStyle(answer).color), "rgb(1, 2, 3)");
      await widget.evaluate((element) => element.change({ successes: 8 }));
      await expectAnswer(widget, "P = 0.109");
    },
  ));

test("a table attribute gives the data, and a slip in an attribute gives a message", () =>
  browser.visit(
    host.page(`${script}
      <credence-calc calculator="binomial" values="{successes: 8}"></credence-calc>
      <credence-calc calculator="binomial" values='{"sucesses": 8}'></credence-calc>
      ${coin(`controls='{"trials": "fixed"}'`)}${coin('show="plots"')}
      <credence-calc calculator="two-sample-t" table='{"old": [1, 2, 3, 4], "new": [3, 5, 7, 9]}'></credence-calc>`),
    async (page) => {
      await expectAnswer(page, "P = 0.0665");
      const messages = (await page.getByRole("alert").allInnerTexts()).join();
      assert.match(messages, /JSON object.*no field “sucesses”.*control of “trials”.*“plots”/);
    },
  ));

test("neither the host's styles nor the widget's reach the other", async () => {
  const looks = [];
  const hostile = `<style>html { font-size: 8px } body, credence-calc { font: italic 40px/3 cursive; color: red;
    text-transform: uppercase; letter-spacing: 5px; white-space: nowrap; text-align: right; direction: rtl }
    p, input, table, form, div, button { display: none !important }</style>`;
  for (const head of ["", hostile]) {
    await browser.visit(host.page(`<h3>Lesson</h3>${coin()}`, head), async (page) => {
      const heading = () => page.locator("body > h3").evaluate((one) => JSON.stringify({ ...getComputedStyle(one) }));
      const before = await heading();
      await page.addScriptTag({ url: `${browser.site}credence-widget.js` });
      await expectAnswer(page, "P = 0.109");
      assert.equal(await heading(), before);
      const size = ({ width, height }) => [width, height];
      looks.push([size(await page.locator(".answer").boundingBox()), size(await page.locator("form").boundingBox())]);
    });
  }
  assert.deepEqual(looks[1], looks[0]);
});

test("twenty widgets share one module and pool, and start only near the screen, with the script loaded twice", () => {
  const counting = `<script>let compiled = 0; const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => (compiled++, compile(bytes));</script>`;
  const widgets = '<credence-calc calculator="bayes-two-sample"></credence-calc>'.repeat(20);
  return browser.visit(host.page(counting + script + script + widgets), async (page) => {
    const [first, last] = [page.locator("credence-calc").first(), page.locator("credence-calc").last()];
    await expectAnswer(first, "credible interval");
    assert.equal(await last.locator("form").count(), 0);
    await last.scrollIntoViewIfNeeded();
    await expectAnswer(last, "credible interval");
    assert.equal(await page.evaluate("compiled"), 1);
    assert.ok(page.workers().length <= (await page.evaluate(() => navigator.hardwareConcurrency)));
  });
});

test("removing a widget stops its work", () =>
  browser.visit(host.page(`${script}<credence-calc calculator="bayes-two-sample"></credence-calc>`), async (page) => {
    const widget = page.locator("credence-calc");
    await expectAnswer(widget, "credible interval");
    await widget.evaluate((element) => element.change({ draws: 500_000, x: "1 2 3 4 5 6 7 8 9 ".repeat(200) }));
    await widget.locator(".provisional").waitFor();
    await widget.getByRole("button", { name: "Cancel" }).waitFor();
    const stopped = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
    assert.equal(await widget.evaluate((element) => [element.remove(), element.outcome][1]), undefined);
    await stopped;
  }));

test("under a policy without blob workers or inline styles, it still samples and reads a large file", () => {
  const policy = `default-src 'none'; img-src data:; script-src ${browser.origin} 'wasm-unsafe-eval'; worker-src 'none'`;
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const url = host.page(`${script}<credence-calc calculator="bayes-two-sample"></credence-calc>`, head);
  return browser.visit(url, async (page, errors) => {
    await expectAnswer(page, "credible interval");
    await use.chooseFile(page, "large.csv", `old,new,pad\n${`1,3,${"x".repeat(2000)}\n2,5,\n3,7,\n`.repeat(20)}`);
    await expectAnswer(page, "for old");
    assert.deepEqual(
      errors.splice(0).filter((error) => !/worker/i.test(error)),
      [],
    );
  });
});

test("without WebAssembly it says what is needed", () =>
  browser.visit(host.page(`<script>delete window.WebAssembly</script>${script}${coin()}`), async (page) => {
    await page.getByText("Credence needs WebAssembly").waitFor();
    assert.equal(await field(page, "successes").inputValue(), "8");
  }));

test("every widget of the sample lesson answers", () =>
  browser.visit(`${browser.site}lesson.html`, async (page) => {
    const widgets = await page.locator("credence-calc").all();
    assert.ok(widgets.length >= 3);
    for (const widget of widgets) {
      await widget.scrollIntoViewIfNeeded();
      await expectAnswer(widget, /\d/);
    }
  }));
