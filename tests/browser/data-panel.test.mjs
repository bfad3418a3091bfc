// Expected figures are R's: t.test(1:4, c(3, 5, 7, 9)) gives P = 0.0665.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, chooseFile, expectAnswer, field, paste, startBrowser } from "../support/browser.mjs";
import { workbook } from "../support/workbook.mjs";

const browser = await startBrowser();
after(() => browser.close());
const visit = (work) => browser.visit(`${browser.site}#/two-sample-t`, work);

const wide = "old\tnew\n1\t3\n2\t5\n3\t7\n4\t9\n";
const box = (page) => page.locator(".data-panel textarea");
async function pasteCells(page, text) {
  await page.getByRole("radio", { name: "Spreadsheet" }).check();
  await paste(box(page), text);
}

test("pasted cells stay loaded across calculators and a reload, until they are cleared", () =>
  visit(async (page) => {
    await pasteCells(page, wide);
    await expectAnswer(page, /lower for old than for new.*P = 0\.0665/);
    await assertAccessible(page);
    await page.goto(`${browser.site}#/bayes-two-sample`);
    await expectAnswer(page, "for old");
    await page.reload();
    await expectAnswer(page, "for old");
    assert.equal(await page.evaluate(() => localStorage.length + document.cookie.length), 0);
    await page.getByRole("button", { name: "Clear the table" }).click();
    await page.locator(".problems").waitFor();
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(sessionStorage)), /rowNumbers/);
  }));

test("a table pasted into a list is read as a table, and columns without headings are asked about", () =>
  visit(async (page) => {
    await field(page, "x").fill(wide.replace(/.*\n/, ""));
    await page.getByRole("button", { name: "Read as a spreadsheet" }).click();
    await expectAnswer(page, /Column 1.*P = 0\.0665/);
    await page.getByLabel("Example").selectOption({ index: 1 });
    await paste(field(page, "x"), wide);
    await expectAnswer(page, /for old.*P = 0\.0665/);
  }));

test("a dropped long file is mapped by its columns and groups", () =>
  visit(async (page) => {
    const rows = ["A;1", "B;100", "B;101,5", "A;2", "A;3", "A;4", "C;3", "C;5", "C;7", "C;9", "C;"];
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "trial.csv"));
        return transfer;
      },
      `arm;score\n${rows.join("\n")}`,
    );
    await page.locator(".answer").dispatchEvent("drop", { dataTransfer });
    await expectAnswer(page, "score is lower for A than for B");
    await field(page, "group.x").selectOption("C");
    await expectAnswer(page, /higher for C than for A.*P = 0\.0665/);
    await page.locator(".left-out summary").click();
    await page.getByText("Row 12.").waitFor();
  }));

test("a workbook offers its sheets", () =>
  visit(async (page) => {
    const sheet = (name) => [
      [name, "new"],
      [1, 3],
      [2, 5],
      [3, 7],
      [4, 9],
    ];
    await chooseFile(page, "pilot.xlsx", workbook({ First: sheet("one"), Second: sheet("two") }));
    await expectAnswer(page, "for one");
    await page.getByLabel("Sheet", { exact: true }).selectOption("Second");
    await expectAnswer(page, /for two.*P = 0\.0665/);
  }));

test("doubtful numbers are asked about, and the pasted text is kept meanwhile", () =>
  visit(async (page) => {
    const text = "old\tnew\n1,000\t3,000\n2,000\t5,000\n3,000\t7,000\n4,000\t9,000\n";
    await pasteCells(page, text);
    await page.getByText("could be 1 or 1000").waitFor();
    assert.equal(await box(page).inputValue(), text);
    await page.getByRole("button", { name: "Read as 1000" }).click();
    await expectAnswer(page, "a difference of −3500");
  }));

test("a large file is read in a worker, and a cell far down it is found and corrected by keyboard", () =>
  visit(async (page) => {
    const rows = Array.from({ length: 600_000 }, (_, row) => (row === 500_000 ? "<1,2" : `${row % 2},${row % 3}`));
    const worker = page.waitForEvent("worker");
    await chooseFile(page, "large.csv", `old,new\n${rows.join("\n")}`);
    await worker;
    await field(page, "layout").selectOption("wide");
    await page.locator(".problems").getByText("Row 500002 of “old”: “<1” is not a number").waitFor();
    await page.getByText("cannot be kept over a reload").waitFor();
    assert.ok((await page.locator(".grid input").count()) < 100);
    await page.getByRole("button", { name: "Show the text among the numbers" }).click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("0");
    await expectAnswer(page, "lower for old");
    await page.keyboard.press("ArrowDown");
    await page.locator('[aria-label="old, row 500003"]:focus').waitFor();
  }));

test("corrections that follow each other at once in a large table all count, and survive a reload", () =>
  visit(async (page) => {
    await chooseFile(page, "large.csv", `old,new\n${"1,2\n3,4\n".repeat(50_000)}`);
    await field(page, "layout").selectOption("wide");
    await expectAnswer(page, "a difference of −1.00");
    await page.locator('[data-cell="0,0"], [data-cell="1,0"]').evaluateAll((cells) => {
      for (const cell of cells) {
        cell.value = Number(cell.value) + 200_000;
        cell.dispatchEvent(new Event("input"));
      }
    });
    await expectAnswer(page, "a difference of 3.0 (");
    await page.waitForFunction(() => JSON.stringify(sessionStorage).includes("200003"));
    await page.reload();
    await expectAnswer(page, "a difference of 3.0 (");
  }));

test("a heading that looks like markup stays text", () =>
  visit(async (page) => {
    const heading = "<img src=x onerror=alert(1)>";
    await pasteCells(page, wide.replace("old", heading));
    await expectAnswer(page, heading);
    await page.locator("summary", { hasText: "R code" }).click();
    await page.locator(".plot > svg").first().waitFor();
    await page.getByRole("button", { name: "Embed" }).click();
    await page.getByLabel("My data: the columns in use").check();
    await expectAnswer(page.locator("dialog"), heading);
    assert.equal(await page.locator("img").count(), 0);
  }));
