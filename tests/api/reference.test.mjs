// The cases of tests/reference, through the built package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "credence";
import { filesIn } from "../../scripts/lib/shell.mjs";

const stats = await load({ workers: 0 });

function assertMatch(label, actual, wanted, tolerance) {
  const value = wanted.value ?? wanted;
  const within = wanted.within ?? (value === 0 ? 1e-10 : tolerance * Math.abs(value));
  assert.ok(Math.abs(actual - value) <= within, `${label} is ${actual}, not ${value} ± ${within}`);
}

async function check({ name, call, input, expect, shares = [], refuses, tolerance }) {
  if (refuses) {
    return assert.rejects(stats[call](input), ({ field }) => refuses.includes(field.split(/[.[]/)[0]), name);
  }
  const result = await stats[call](input);
  for (const [path, wanted] of Object.entries(expect)) {
    assertMatch(
      `${name}: ${path}`,
      path.split(".").reduce((part, key) => part?.[key], result),
      wanted,
      tolerance,
    );
  }
  for (const { of, above = -Infinity, below = Infinity, ...wanted } of shares) {
    const draws = result.draws[of];
    assertMatch(
      `${name}: share of ${of}`,
      draws.filter((draw) => draw > above && draw < below).length / draws.length,
      wanted,
    );
  }
}

for (const file of filesIn("tests/reference", /\.json$/)) {
  test(file, async () => {
    for (const one of JSON.parse(readFileSync(file, "utf8"))) await check(one);
  });
}
