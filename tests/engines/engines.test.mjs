// On demand: the main paths in Firefox and WebKit. Needs Debian's firefox-esr, webkit2gtk-driver and xvfb.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { serve } from "../../scripts/lib/serve.mjs";
import { findProgram, root } from "../../scripts/lib/shell.mjs";
import { packLink } from "../../web/share/link.ts";
import { startHost } from "../support/browser.mjs";
import { workbook } from "../support/workbook.mjs";

const needed = (...names) => findProgram(names) ?? assert.fail(`${names[0]} must be on the path.`);

async function until(work, describe) {
  for (let tries = 0; tries < 80; tries++) {
    if (await work()) return;
    await pause(250);
  }
  assert.fail(await describe());
}

const engines = {
  async Firefox() {
    // Firefox's automation would otherwise relax the rules of file://.
    const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
    const executablePath = needed("firefox-esr", "firefox");
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
    const page = await browser.newPage();
    return { open: (url) => page.goto(url), run: (code) => page.evaluate(code), close: () => browser.close() };
  },
  async WebKit() {
    const free = await serve(root);
    free.close();
    const port = `--port=${new URL(free.url).port}`;
    const driver = spawn(needed("xvfb-run"), ["-a", needed("WebKitWebDriver"), port], {
      detached: true,
      stdio: "ignore",
    });
    const send = async (path, body, method = "POST") =>
      (await (await fetch(free.url + path, { method, body: JSON.stringify(body) })).json()).value;
    await until(
      () => fetch(`${free.url}status`).catch(() => false),
      () => "WebKit's driver did not start.",
    );
    const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
    return {
      open: (url) => send(`${session}/url`, { url }),
      run: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      close: () => send(session, undefined, "DELETE").finally(() => process.kill(-driver.pid)),
    };
  },
};

const host = await startHost();
after(host.close);
const widget = 'document.querySelector("credence-calc")';
const link = await packLink({ calculator: "binomial", values: { successes: "9", trials: "10" } });
const rows = [
  ["old", "new"],
  [1, 3],
  [2, 5],
  [3, 7],
  [4, 9],
];

const drop = (content) => `(() => {
  const dataTransfer = { files: [new File([${content}], "data")] };
  ${widget}.shadowRoot.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
})()`;

for (const [name, start] of Object.entries(engines)) {
  test(name, async (t) => {
    const [engine, server] = [await start(), await serve(join(root, "dist"))];
    t.after(() => Promise.all([engine.close(), server.close()]));
    const visit = (url) => engine.open("about:blank").then(() => engine.open(url));
    const said = () =>
      engine.run(`${widget}?.shadowRoot?.querySelector(".lead:not(:has(.provisional)), .problems")?.textContent ?? ""`);
    async function expectAnswer(text) {
      await until(
        async () => String(await said()).includes(text),
        async () => `${await said()} ${await engine.run("document.body.innerText")}`,
      );
      await until(
        () => engine.run(`Boolean(${widget}.shadowRoot.querySelector(".plot svg"))`),
        () => "No plot.",
      );
    }
    const site = `${server.url}site/`;
    const outputs = {
      "the site": `${site}#/bayes-two-sample`,
      "the single file": `${pathToFileURL("dist/credence.html")}#/bayes-two-sample`,
      "a widget": host.page(
        `<script src="${site}credence-widget.js"></script><credence-calc calculator="bayes-two-sample"></credence-calc>`,
      ),
    };
    for (const [output, url] of Object.entries(outputs)) {
      await t.test(`${output} samples, and reads a workbook and a large file`, async () => {
        await visit(url);
        await expectAnswer("lower for caffeine");
        await engine.run(drop(`new Uint8Array([${[...workbook({ Data: rows })]}])`));
        await expectAnswer("lower for old");
        await engine.run(drop(`"pad,a,b\\n" + "x".repeat(5e4) + ",1,3\\n,2,5\\n,3,7\\n,4,9"`));
        await expectAnswer("lower for a");
      });
    }
    await t.test("a link and an iframe's address open", async () => {
      for (const route of ["binomial", "embed"]) {
        await visit(`${site}#/${route}?${link}`);
        await expectAnswer("P = 0.0215");
      }
    });
    await t.test("after one visit, the site works once its server has gone", async () => {
      const own = await serve(join(root, "dist/site"));
      await visit(`${own.url}#/power-t`);
      const stored = () => engine.run("Boolean(navigator.serviceWorker.controller)");
      await until(stored, () => "Not stored.").finally(own.close);
      await engine.open(`${own.url}index.html#/binomial`);
      await expectAnswer("P = 0.109");
    });
  });
}
