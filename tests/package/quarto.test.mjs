// The manual's Quarto recipe, rendered by Quarto. R's binom.test(9, 10) gives P = 0.0215.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { findProgram } from "../../scripts/lib/shell.mjs";
import { environment } from "../../scripts/lib/toolchain.mjs";
import { expectAnswer, startBrowser, startHost } from "../support/browser.mjs";

const [browser, host] = await Promise.all([startBrowser(), startHost()]);
after(() => Promise.all([host.close(), browser.close()]));

test("the Quarto recipe gives a working widget", async () => {
  const [, recipe] = /````markdown\n(.*?)````/s.exec(readFileSync("docs/embedding.md", "utf8"));
  writeFileSync(join(host.folder, "lesson.qmd"), recipe);
  writeFileSync(join(host.folder, "favicon.ico"), "");
  copyFileSync("dist/credence-widget.js", join(host.folder, "credence-widget.js"));
  // Quarto finds its own tools only in an activated environment.
  const quarto = ["run", "--prefix", environment("quarto"), "quarto", "render", "lesson.qmd"];
  execFileSync(findProgram(["micromamba", "mamba", "conda"]), quarto, { cwd: host.folder, stdio: "pipe" });
  await browser.visit(`${host.url}lesson.html`, (page) => expectAnswer(page, "P = 0.0215"));
});
