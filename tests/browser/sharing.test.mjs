// Expected figures are R's: t.test(1:4, c(3, 5, 7, 9)) gives P = 0.0665.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { unpackLink } from "../../web/share/link.ts";
import { assertAccessible, chooseFile, downloadFrom, expectAnswer, startBrowser } from "../support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());

const withOwnData = (work, first = "old") =>
  browser.visit(
    `${browser.site}#/two-sample-t`,
    async (page) => {
      await chooseFile(page, "ward.csv", `name,${first},new\nAda,1,3\nBo,2,5\nCy,3,7\nDi,4,9\n`);
      await expectAnswer(page, "P = 0.0665");
      await work(page);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );

async function linkWith(page, choice) {
  const box = page.getByLabel("Link", { exact: true });
  const before = await box.inputValue();
  await page.getByLabel(choice).check();
  await page.waitForFunction((old) => document.querySelector("#link").value !== old, before);
  return box.inputValue();
}

const held = (link) => unpackLink(link.split("?")[1]);

test("a link holds the user's data only by their choice, and then only the columns in use", () =>
  withOwnData(async (page) => {
    await page.getByRole("button", { name: "Share" }).click();
    const plain = await held(await page.getByLabel("Link", { exact: true }).inputValue());
    await assertAccessible(page);
    assert.doesNotMatch(JSON.stringify(plain), /old|Ada/);
    assert.equal(plain.values.level, "0.95");
    const summary = await linkWith(page, "Summary figures");
    assert.deepEqual([(await held(summary)).table, (await held(summary)).values["x.mean"]], [undefined, "2.5"]);
    const whole = await linkWith(page, "My data: the columns");
    assert.doesNotMatch(JSON.stringify(await held(whole)), /Ada|ward/);
    assert.equal(page.url(), `${browser.site}#/two-sample-t`);
    for (const link of [summary, whole]) {
      await browser.visit(link, async (opened) => {
        await expectAnswer(opened, /for old.*P = 0\.0665/);
        assert.equal(opened.url(), page.url());
      });
    }
    await browser.visit(whole.slice(0, -20), (opened) => opened.getByText("This link is cut off").waitFor());
    await browser.visit(whole.replace("?1.", "?2."), (opened) => opened.getByText("a newer Credence").waitFor());
  }));

test("a saved file opens with all of its data", () =>
  withOwnData(async (page) => {
    const saved = await downloadFrom(page.getByRole("button", { name: "Save", exact: true }));
    await browser.visit(browser.site, async (fresh) => {
      const open = (text) =>
        fresh
          .getByLabel("Open a saved file")
          .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(text) });
      await open(saved.slice(0, 200));
      await fresh.getByText("is cut off or damaged").waitFor();
      await open(saved);
      await expectAnswer(fresh, /for old.*P = 0\.0665/);
      assert.equal(await fresh.getByLabel("name, row 2").inputValue(), "Ada");
    });
  }));

test("the paragraph, a number and a table are copied, and a label like a formula stays text", () =>
  withOwnData(async (page) => {
    const copied = async (button, type = "text/plain") => {
      const handle = await button.elementHandle();
      await handle.click();
      await page.waitForFunction((pressed) => pressed.dataset.said === "Copied", handle);
      return page.evaluate(async (as) => (await (await navigator.clipboard.read())[0].getType(as)).text(), type);
    };
    assert.match(await copied(page.getByRole("button", { name: "Copy the paragraph" })), /Computed with Credence/);
    assert.equal(await copied(page.getByRole("button", { name: "−3.50", exact: true })), "-3.50");
    assert.match(await copied(page.getByLabel("Word: copy Groups"), "text/html"), /<table.*>=1\+1<\/td>/s);
    assert.match(await copied(page.getByLabel("Markdown: copy Groups")), /^\| =1\+1 \| 4 \| 2\.50 /m);
    assert.match(await copied(page.getByLabel("LaTeX: copy Groups")), /=1\+1 & 4 & 2\.50/);
    assert.match(await downloadFrom(page.getByLabel("CSV: download Groups")), /^'=1\+1,4,2\.50/m);
  }, "=1+1"));

test("the printed report has the inputs, plots, method, version and citation, and no controls", () =>
  withOwnData(async (page) => {
    await page.locator(".plot > svg").first().waitFor();
    // Those far down the page too.
    await page.locator(".plot:not(:has(svg))").first().waitFor({ state: "detached" });
    await page.emulateMedia({ media: "print" });
    assert.match(
      await page.locator(".printed").innerText(),
      /ward\.csv, 4 rows.*old.*0\.95.*Welch.*Cite as.*version \d/s,
    );
    assert.ok(await page.locator(".plot > svg").first().isVisible());
    assert.equal(await page.locator("select:visible, textarea:visible, button:not(.cell):visible").count(), 0);
  }));
