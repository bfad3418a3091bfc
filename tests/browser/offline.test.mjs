import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { siteFiles } from "../../scripts/lib/site.mjs";
import { chooseFile, downloadFrom, expectAnswer, field, startBrowser, startHost } from "../support/browser.mjs";

const browser = await startBrowser();
after(() => browser.close());

/** Runs `work` on a copy of the site under a sub-path of its own host, once the site says that it is stored. */
async function afterOneVisit(work) {
  const host = await startHost();
  const folder = join(host.folder, "stats/credence");
  cpSync("dist/site", folder, { recursive: true });
  const url = `${host.url}stats/credence/`;
  await browser
    .visit(url, async (page, errors) => {
      await page.getByText("Ready to use offline").waitFor();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await work({ page, errors, url, folder, host });
    })
    .finally(host.close);
}

test("after one visit the calculators, the help and the download work with no network", () =>
  afterOneVisit(async ({ page, url, host }) => {
    const session = await page.context().newCDPSession(page);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    host.stop();
    await page.context().setOffline(true);
    await page.goto(`${url}#/bayes-two-sample`);
    await page.reload();
    await chooseFile(page, "a.csv", "old,new\n1,3\n2,5\n3,7\n4,9\n");
    await expectAnswer(page, "for old");
    await page.locator(".plot > svg").first().waitFor();
    await page.getByRole("link", { name: "Help", exact: true }).click();
    await page.getByRole("navigation", { name: "Manual" }).getByRole("link", { name: "Your data" }).click();
    await page.getByRole("heading", { name: "Your data", level: 1 }).waitFor();
    const single = await downloadFrom(page.getByRole("link", { name: "Download Credence as one file" }));
    assert.ok(single === readFileSync("dist/credence.html", "utf8"));
  }));

test("an update waits for open tabs, keeps their work, and is refused while the host has only half of it", () =>
  afterOneVisit(async ({ page, url, folder }) => {
    await page.goto(`${url}#/binomial`);
    await field(page, "successes").fill("9");
    const [index, worker] = ["index.html", "service-worker.js"].map((file) => join(folder, file));
    const [oldPage, oldHash] = [readFileSync(index), siteFiles(folder)["index.html"]];
    appendFileSync(index, "<p id=new>New version</p>");
    const [newPage, newHash] = [readFileSync(index), siteFiles(folder)["index.html"]];
    writeFileSync(
      worker,
      readFileSync(worker, "utf8")
        .replace(oldHash, newHash)
        .replace(/"[0-9a-f]{16}"/, '"next"'),
    );
    const update = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
      });
    writeFileSync(index, oldPage);
    assert.equal(await update(), "redundant");
    writeFileSync(index, newPage);
    assert.equal(await update(), "installed");
    await page.getByText("A new version is ready").waitFor();
    await page.reload();
    await expectAnswer(page, "P = 0.0215");
    assert.equal(await page.locator("#new").count(), 0);
    await page.goto("about:blank");
    // The browser hands over a moment after the last tab has gone.
    for (let tries = 0; tries < 20 && (await page.locator("#new").count()) === 0; tries++) {
      await page.goto("about:blank");
      await page.waitForTimeout(200);
      await page.goto(url);
    }
    assert.equal(await page.locator("#new").count(), 1);
  }));

test("the site asks no other origin for anything, and its policy forbids it", async () => {
  const other = await startHost();
  await browser
    .visit("about:blank", async (page, errors) => {
      const requested = [];
      page.context().on("request", (request) => requested.push(request.url().replace(/^blob:/, "")));
      await page.goto(`${browser.site}#/bayes-two-sample`);
      await expectAnswer(page, "credible interval");
      await page.getByText("Ready to use offline").waitFor();
      assert.deepEqual(
        requested.filter((url) => !url.startsWith(browser.origin) && !url.startsWith("data:")),
        [],
      );
      const attempt = (url) =>
        fetch(url, { mode: "no-cors" }).then(
          () => "sent",
          () => "blocked",
        );
      assert.equal(await page.evaluate(attempt, other.page("")), "blocked");
      assert.match(errors.splice(0).join(), /Content Security Policy/);
    })
    .finally(other.close);
});

test("the widget is at most 600 KB gzipped", () => {
  const { length } = gzipSync(readFileSync("dist/credence-widget.js"));
  assert.ok(length <= 600_000, `${length} bytes`);
});
