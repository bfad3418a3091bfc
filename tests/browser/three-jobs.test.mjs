// A researcher, a teacher and a student, each from the home page. Expected figures are R's.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chooseFile, expectAnswer, paste, startBrowser, startHost } from "../support/browser.mjs";
import { workbook } from "../support/workbook.mjs";

const [browser, host] = await Promise.all([startBrowser(), startHost()]);
after(() => Promise.all([host.close(), browser.close()]));

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const press = (page, name) => page.getByRole("button", { name }).click();

test("a researcher goes from a pilot workbook to a grant paragraph with dropout and predictive power", () =>
  browser.visit(browser.site, async (page) => {
    const walked = { "Usual care": [312, 287, 355, 298, 331, 276, 342], Exercise: [348, 371, 322, 389, 305, 362, 340] };
    const rows = Object.entries(walked).flatMap(([arm, metres]) => metres.map((one, i) => [arm[0] + i, arm, one]));
    const pilot = workbook({
      About: [["Walking pilot"]],
      Data: [["Six-minute walk"], [], ["ID", "Arm", "Distance"], ...rows],
    });
    await follow(page, "Two-sample t-test");
    await chooseFile(page, "pilot.xlsx", pilot);
    await expectAnswer(page, "Distance is lower for Usual care than for Exercise");
    await press(page, "Plan a study with this SD");
    await page.getByLabel("Difference you would hate to miss").fill("25");
    await page.getByRole("textbox", { name: "Power", exact: true }).fill("0,9");
    await page.getByLabel("Dropout").fill("15%");
    // power.t.test(delta = 25, sd = 29.127, power = 0.9)
    await expectAnswer(page, "30 subjects in each group");
    assert.match(
      await page.locator(".paragraph").innerText(),
      /15% dropout, we will recruit 36 subjects in each group/,
    );
    await press(page, "Allow for the pilot's uncertainty");
    await expectAnswer(page, /With 30 subjects in each group, there is a \d+\.\d% chance/);
    assert.match(
      await page.locator(".paragraph").innerText(),
      /pilot of 14.*Distance.*expected power.*recruit 36 subjects/,
    );
  }));

test("a teacher puts a locked Bayesian widget in a lecture page", () =>
  browser.visit(browser.site, async (page) => {
    await follow(page, "Bayesian paired model");
    await page.getByRole("radio", { name: "Spreadsheet" }).check();
    await paste(
      page.locator(".data-panel textarea"),
      "seated\tstanding\n64\t71\n72\t80\n58\t69\n81\t84\n69\t78\n75\t74\n",
    );
    await expectAnswer(page, "seated");
    const answer = await page.locator(".answer").innerText();
    await press(page, "Embed");
    await page.getByLabel("My data: the columns").check();
    await press(page, "Lock all");
    await expectAnswer(page.locator("dialog"), answer);
    await page.goto(host.page(`<h1>Lecture 4</h1>${await page.getByLabel("Code", { exact: true }).inputValue()}`));
    const widget = page.frameLocator("iframe");
    await expectAnswer(widget, answer);
    const controls = widget.locator("credence-calc").locator("input:not([readonly]), select, textarea");
    assert.deepEqual(await controls.evaluateAll((all) => all.map((one) => one.outerHTML)), []);
    await widget.locator(".plot > svg").first().click();
    await expectAnswer(widget, answer);
  }));

test("a student pastes a semicolon sheet with gaps and hands in a paired analysis", () =>
  browser.visit(browser.site, async (page) => {
    const sheet = "Nr;vorher;nachher\n1;5,4;4,9\n2;6,1;5,2\n3;;5,0\n;;\n4;5,8;5,9\n5;6,6;5,5\n6;5,9;NA\n7;6,3;5,6\n";
    await follow(page, "Paired t-test");
    await paste(page.getByLabel(/^Values, /).first(), sheet);
    // t.test(c(5.4, 6.1, 5.8, 6.6, 6.3), c(4.9, 5.2, 5.9, 5.5, 5.6), paired = TRUE)
    await expectAnswer(page, /5 pairs.*higher for vorher than for nachher.*P = 0\.0395/);
    await page.locator(".left-out summary").click();
    await page.getByText("Rows 4, 8.").waitFor();
    await page.getByLabel("What was measured").fill("glucose");
    await expectAnswer(page, "glucose");
    assert.match(await page.locator(".paragraph").innerText(), /glucose.*vorher.*P = 0\.0395/);
    assert.match((await page.pdf()).toString("latin1"), /^%PDF/);
  }));
