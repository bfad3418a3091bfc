// From navigation to the caffeine P-value on the page, in a fresh browser profile, both served from loopback.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/lib/serve.mjs";
import { root, run } from "../../scripts/lib/shell.mjs";
import { cache } from "../../scripts/lib/toolchain.mjs";
import { launchChromium } from "../support/browser.mjs";
import { heading, median, report } from "./measure.mjs";

const webR = join(cache, "webr-0.6.1");
if (!existsSync(join(webR, "node_modules/webr"))) {
  mkdirSync(webR, { recursive: true });
  run("npm", ["install", "--prefix", webR, "--ignore-scripts", "--silent", "webr@0.6.1"]);
}
writeFileSync(
  join(webR, "index.html"),
  `<!doctype html><body><script type="module">
    import { WebR } from "./node_modules/webr/dist/webr.js";
    const r = new WebR({ baseUrl: new URL("node_modules/webr/dist/", location).href });
    await r.init();
    const p = await r.evalRNumber(\`t.test(log(c(96, 99, 94, 89, 96, 93, 88, 105, 88)),
      log(c(105, 119, 100, 97, 96, 101, 94, 95, 98)))$p.value\`);
    document.body.textContent = "P = " + p.toPrecision(3);
  </script>`,
);

/** Runs in the page before its own scripts. Resolves in the frame that first paints the P-value. */
function watchForAnswer() {
  window.answered = new Promise((resolve) => {
    const look = () => {
      const text = (document.querySelector("credence-calc")?.shadowRoot ?? document.body)?.textContent;
      if (text?.includes("P = 0.0566")) resolve(performance.now());
      else requestAnimationFrame(look);
    };
    look();
  });
}

const browser = await launchChromium();

async function firstResult(url) {
  const page = await browser.newPage();
  await page.addInitScript(watchForAnswer);
  // Lets the new renderer process finish starting, which is neither page's doing.
  await page.waitForTimeout(500);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.answered).finally(() => page.close());
}

const [site, peer] = await Promise.all([serve(join(root, "dist/site")), serve(webR)]);
const [ours, theirs] = [[], []];
// In turns, so that a change in the machine's pace falls on both.
for (let visit = 0; visit < 9; visit++) {
  ours.push(await firstResult(`${site.url}#/two-sample-t`));
  theirs.push(await firstResult(peer.url));
}
heading("First result", "webR");
report("Navigation to the caffeine P-value", median(ours), median(theirs));
await Promise.all([site.close(), peer.close(), browser.close()]);
