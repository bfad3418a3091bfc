import assert from "node:assert/strict";
import { test } from "node:test";
import { InputError, load } from "credence";

const stats = await load({ workers: 0 });
const y = [1, 2, 4];

test("bad input is refused at its field, with the value and the rule", async () => {
  const refusals = [
    ["twoSampleT", { y }, "x", /needed/],
    ["twoSampleT", { x: [1, "2"], y }, "x[1]", /number, not the text "2"/],
    ["twoSampleT", { x: [1, Infinity], y }, "x[1]", /infinity/],
    ["twoSampleT", { x: { n: 10.7, mean: 1, sd: 1 }, y }, "x.n", /whole number, not 10.7/],
    ["twoSampleT", { x: { n: 10, sd: 1 }, y }, "x.mean", /needed/],
    ["twoSampleT", { x: y, y, mu: null }, "mu", /not null/],
    ["twoSampleT", { x: y, y, level: 95 }, "level", /write 0.95/],
    ["twoSampleT", { x: y, y, paired: true }, "paired", /no option "paired"/],
    ["twoSampleT", { x: y, y, alternative: "both" }, "alternative", /"twoSided"/],
    ["binomialTest", { successes: "", trials: 10 }, "successes", /whole number/],
    ["bayesTwoSample", { x: y, y, draws: 1e9 }, "draws", /at most/],
  ];
  for (const [call, input, field, message] of refusals) {
    await assert.rejects(stats[call](input), { name: "InputError", field, message });
  }
});

test("null and NaN are missing, in arrays and typed arrays alike", async () => {
  const fromArray = await stats.twoSampleT({ x: [5, null, 7, 9], y });
  assert.deepEqual(await stats.twoSampleT({ x: Float64Array.of(5, NaN, 7, 9), y }), fromArray);
  assert.deepEqual([fromArray.x.n, fromArray.x.missing, fromArray.x.mean], [3, 1, 7]);
});

test("100,000 refused calls leave the module working and its memory flat", async () => {
  const long = Array.from({ length: 200 }, (_, i) => i);
  const inputs = [
    { x: long, y: [1] },
    { x: long, y: long, unknown: long },
    { x: [...long, "a"], y },
    { x: long, y, level: 2 },
  ];
  const before = stats.memoryBytes();
  for (let i = 0; i < 100_000; i++) await assert.rejects(stats.twoSampleT(inputs[i % inputs.length]), InputError);
  assert.equal(stats.memoryBytes(), before);
  assert.equal((await stats.binomialTest({ successes: 8, trials: 10 })).p.toPrecision(12), "0.109375000000");
});

test("labels with codes are the list that they spell, whatever labels are unused or repeated", async () => {
  const outcome = [1, 3, 2, 5, 4, 7, 6, 8, 2];
  const arm = ["new", "old", "old", "new", null, "new", "old", "new", "old"];
  const coded = { labels: ["unused", "old", "new", "old"], codes: [3, 2, 4, 3, null, 3, 2, 3, 4] };
  const fit = (arm) => stats.ordinalModel({ y: outcome, predictors: { arm } });
  assert.deepEqual(await fit(coded), await fit(arm));
  for (const code of [0, 5, 1.5]) {
    await assert.rejects(fit({ ...coded, codes: coded.codes.with(2, code) }), { field: "predictors.arm.codes[2]" });
  }
});
