// Links and saved files. The fixtures were written by format 1, and must never be edited.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { fieldsOf, formOf } from "../../web/calculators/evaluate.ts";
import { calculators, findCalculator } from "../../web/calculators/index.ts";
import { withData } from "../../web/share/data-choices.ts";
import { packLink, unpackLink } from "../../web/share/link.ts";
import { openFile } from "../../web/share/saved-file.ts";
import { readStored, Unreadable } from "../../web/share/stored.ts";
import { outcomeOf } from "../support/calculators.mjs";
import { seeded } from "../support/random.mjs";

const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), "utf8");
const links = fixture("links.txt").trim().split("\n");
const packedOf = (link) => link.split("?")[1];

test("a saved file of format 1 opens, and gives R's answer", async () => {
  const { calculator, values, table } = await openFile(new Blob([fixture("saved.credence.json")]));
  const { result } = await outcomeOf(calculator, values, table);
  // t.test(1:4, c(3, 5, 7, 9))
  assert.ok(Math.abs(result.p - 0.06645858) < 1e-8);
  assert.deepEqual(table.columns[0].values.slice(0, 2), ["Zoë", "Bo"]);
});

test("every link of format 1 opens whole: each of its values is in use, and there is a result", async () => {
  for (const link of links) {
    const { calculator, values, table } = await unpackLink(packedOf(link));
    const definition = findCalculator(calculator);
    const { values: used } = withData(definition, formOf(definition, values, table));
    for (const [key, text] of Object.entries(values)) assert.equal(used[key], text, `${calculator}: ${key}`);
    assert.equal((await outcomeOf(calculator, values, table)).errors, undefined, calculator);
  }
});

test("each example's link restores the same form, with every default written out", async () => {
  for (const calculator of calculators) {
    for (const { values } of calculator.examples) {
      const form = formOf(calculator, values);
      const stored = await unpackLink(await packLink(withData(calculator, form)));
      const restored = formOf({ ...calculator, defaults: {} }, stored.values, stored.table);
      assert.deepEqual(withData(calculator, restored).values, withData(calculator, form).values);
      if (calculator.sampled) assert.ok(fieldsOf(calculator).some(({ key }) => /seed/i.test(key)));
    }
  }
});

test("a cut-off, changed, oversized or newer link is refused in words", async () => {
  const packed = packedOf(links[0]);
  for (let length = 0; length < packed.length; length += 7)
    await assert.rejects(unpackLink(packed.slice(0, length)), /cut off/);
  await assert.rejects(unpackLink(`2${packed.slice(1)}`), /newer/);
  await assert.rejects(unpackLink(`1.${"A".repeat(200_000)}`), /too large/);
  await assert.rejects(unpackLink(`1.${deflateSync(Buffer.alloc(2e7)).toString("base64url")}`), /too large/);
  const x = seeded(1).normals(20_000).join(" ");
  await assert.rejects(packLink({ calculator: "two-sample-t", values: { x } }), /too large/);
});

test("a saved file with any one part replaced is refused in words, or gives a result or an error at a field", async () => {
  const { uniform } = seeded(2);
  const junk = [null, 1e300, -1, "", "__proto__", "<b>", [], [[]], {}, true];
  const pick = (list) => list[Math.floor(uniform() * list.length)];
  const places = (part) =>
    typeof part === "object" && part ? Object.keys(part).flatMap((key) => [[part, key], ...places(part[key])]) : [];
  for (let round = 0; round < 500; round++) {
    const saved = JSON.parse(fixture("saved.credence.json"));
    const [parent, key] = pick(places(saved));
    parent[key] = pick(junk);
    try {
      const { calculator, values, table } = readStored(JSON.stringify(saved));
      const { view, errors } = await outcomeOf(calculator, values, table);
      assert.ok(view?.answer ?? errors.every(({ field }) => field));
    } catch (error) {
      assert.ok(error instanceof Unreadable, error.stack);
    }
  }
});
