// The manual's code runs, its links lead somewhere, and what it names exists.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import * as credence from "credence";
import { filesIn } from "../../scripts/lib/shell.mjs";
import { paces } from "../../wasm/api/generated/calls.ts";
import { calculators } from "../../web/calculators/index.ts";
import { seeded } from "../support/random.mjs";

const pages = ["README.md", ...filesIn("docs", /\.md$/)].map((file) => ({ file, text: readFileSync(file, "utf8") }));
const stats = await credence.load();
const { normals } = seeded(1);

/** `shown` is as the comment gives it: text in quotes, or a number to so many decimals. */
function check(value, shown) {
  const decimals = shown.split(".")[1]?.length ?? 0;
  assert.equal(typeof value === "number" ? value.toFixed(decimals) : JSON.stringify(value), shown);
}

for (const { file, text } of pages) {
  // Code for a page's elements runs in the browser tests.
  const blocks = [...text.matchAll(/^```js\n(.*?)^```/gms)]
    .map(([, code]) => code)
    .filter((code) => !/document\./.test(code));
  if (blocks.length > 0) {
    test(`${file}: the code runs, and gives the values in its comments`, async () => {
      const code = blocks
        .join("\n")
        .replace(/^import (.*) from "credence";$/gm, "const $1 = credence;")
        .replace(/^(.*); \/\/ (-?[\d.]+|".*")$/gm, (_, value, shown) => `check(${value}, ${JSON.stringify(shown)});`);
      // The methods pages take `stats` and two samples for granted.
      const given = { credence, check, stats, x: normals(12, 10), y: normals(12, 11), console: { log() {} } };
      await new Function(...Object.keys(given), `return (async () => {\n${code}\n})()`)(...Object.values(given));
    });
  }
}

test("every link of the manual leads to a file", () => {
  for (const { file, text } of pages) {
    for (const [, target] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g))
      assert.ok(existsSync(join(dirname(file), target)), `${file}: ${target}`);
  }
});

test("the manual names every call and calculator", () => {
  const textOf = (folder) => pages.flatMap(({ file, text }) => (file.startsWith(folder) ? text : [])).join();
  const unnamed = (names, folder) => names.filter((name) => !new RegExp(`[\`.]${name}[\`(]`).test(textOf(folder)));
  const ids = calculators.map(({ id }) => id);
  assert.deepEqual([...unnamed(ids, "docs/choosing"), ...unnamed([...ids, ...Object.keys(paces)], "docs/methods")], []);
});
