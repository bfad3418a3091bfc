// The classical pages on data that their examples do not reach.
import assert from "node:assert/strict";
import { test } from "node:test";
import { present } from "../../web/calculators/evaluate.ts";
import { fromLog } from "../../web/calculators/three-ways.ts";
import { afterTyping, outcomeOf } from "../support/calculators.mjs";

async function wordsOf(id, changes) {
  const { view, errors } = await afterTyping(id, changes);
  assert.equal(errors, undefined, JSON.stringify(changes));
  for (const { x, y, title } of present(view.figures)) {
    for (const [low, high] of [x.domain, y.domain].filter(Boolean)) {
      assert.ok(low < high && Number.isFinite(high - low), `${id}, ${title}: ${low} to ${high}`);
    }
  }
  const alts = present(view.figures).map(({ alt }) => alt);
  const words = JSON.stringify([view.answer, present(view.notes), present(view.tables), view.paragraph, alts]);
  assert.doesNotMatch(words + view.rCode(), /NaN|Infinity|\[object/, JSON.stringify(changes));
  return words;
}

const counts = (keys, ...values) => Object.fromEntries(keys.map((key, i) => [key, String(values[i])]));
const table = (...values) => counts(["x.successes", "x.trials", "y.successes", "y.trials"], ...values);
const pairs = (...values) => counts(["both", "onlyX", "onlyY", "neither"], ...values);

test("empty cells are explained", async () => {
  assert.match(await wordsOf("two-proportions", table(5, 20, 0, 20)), /makes the risk ratio infinite/);
  assert.match(await wordsOf("two-proportions", table(0, 20, 5, 20)), /makes the odds ratio 0/);
  assert.match(await wordsOf("two-proportions", table(0, 20, 0, 9)), /risk ratio is undefined, because neither/);
  assert.match(await wordsOf("two-proportions", table(1, 1, 9, 9)), /odds ratio is undefined, because every/);
  assert.match(await wordsOf("paired-proportions", pairs(9, 0, 0, 4)), /no pair differs/);
  assert.match(await wordsOf("paired-proportions", pairs(0, 6, 0, 0)), /odds ratio infinite/);
});

test("the page says when the exact test and interval disagree", async () => {
  assert.match(await wordsOf("binomial", { successes: "4", p0: "0.14" }), /P = 0.0400.*disagree.*0.122 to/);
  assert.doesNotMatch(await wordsOf("binomial", {}), /disagree/);
});

test("extreme data still give words and axes", async () => {
  const huge = { source: "summary", "x.n": "1000000000", "x.mean": "5", "x.sd": "1" };
  const cases = {
    describe: [{ x: "3 3 3" }, { x: "0 0" }, { x: "1e-200 3e-200 4e-200" }, { log: "true", bins: "1000" }],
    "one-sample-t": [{ x: "1 2" }, huge, { ...huge, alternative: "greater" }, { x: "1e-100 1e100", log: "true" }],
    "paired-t": [
      { x: "1 1 1", y: "2 5 NA" },
      { x: "1 2 4", y: "2 5 9", log: "true", alternative: "less" },
    ],
    "two-sample-t": [{ x: "1 1" }, { x: "7 8 9", y: "1 2", log: "false", alternative: "greater" }],
    binomial: [{ successes: "0" }, { successes: "1000000000", trials: "1000000000", alternative: "less" }],
    "beta-binomial": [
      { successes: "0", trials: "0", priorFrom: "shape", alpha: "0.5", beta: "0.5" },
      { successes: "3", trials: "1000000000", future: "200000" },
    ],
    "two-proportions": [table(4e8, 1e9, 3e8, 1e9), { ...table(0, 1e9, 1, 1), alternative: "less" }],
    endpoints: [{ p: "" }, { labels: "", p: "1", posterior: "1" }, { p: "1e-320 1 1 1", adjust: "holm" }],
    distribution: [
      { df: "0.01", ncp: "200" },
      { family: "chiSquare", df: "1", at: "0" },
      { family: "binomial", p: "1", at: "10" },
      { family: "beta", find: "value", tail: "twoTails", "others.alpha": "0.5 900" },
      { family: "normal", find: "value", upperTail: "0" },
    ],
  };
  for (const [id, list] of Object.entries(cases)) for (const changes of list) await wordsOf(id, changes);
});

test("errors stand at the field that was typed", async () => {
  const fieldOf = async (id, changes) => (await afterTyping(id, changes)).errors?.[0].field;
  assert.equal(await fieldOf("beta-binomial", { probabilityAbove: "0.6" }), "probabilityAbove");
  assert.equal(await fieldOf("distribution", { "others.df": "5 -1" }), "others.df");
  assert.equal(await fieldOf("endpoints", { labels: "one" }), "labels");
  assert.equal(await fieldOf("paired-t", { y: "1 2" }), "y");
  assert.equal(await fieldOf("two-sample-t", { scale: "0" }), "scale");
});

test("summary figures ignore a log scale that was left on", async () => {
  const figures = { "x.n": "41", "x.mean": "-5", "x.se": "2", spread: "se" };
  const { result } = await outcomeOf("one-sample-t", { ...figures, source: "summary", log: "true" });
  assert.equal(result.t, -2.5);
});

test("evidence beyond the range of doubles is still written", () => {
  assert.equal(fromLog(Math.log(17.26)), "17.3");
  assert.equal(fromLog(Math.log(2.5) + 400 * Math.LN10), "2.50 × 10⁴⁰⁰");
  assert.equal(fromLog(Math.log(2.5) - 7 * Math.LN10), "2.50 × 10⁻⁷");
});
