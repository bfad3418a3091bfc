import assert from "node:assert/strict";
import { test } from "node:test";
import { evaluate, formOf, present } from "../../web/calculators/evaluate.ts";
import { findCalculator } from "../../web/calculators/index.ts";
import { CallMemory } from "../../web/element/call-memory.ts";
import { afterTyping, outcomeOf, stats } from "../support/calculators.mjs";

const example = (id, index) => findCalculator(id).examples[index].values;
const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
const few = { draws: "1000" };

test("the book's questions about caffeine have the answers of a long run of Stan", async () => {
  for (const [index, expected] of [
    [1, 0.5714],
    [2, 0.1488],
  ]) {
    const { result } = await outcomeOf("bayes-two-sample", example("bayes-two-sample", index));
    near(result.question.whole.probability, expected, 4 * result.question.whole.mcse);
    near(result.priors.logScaleRatio.scale, 0.3912119, 1e-7);
  }
});

test("a first run is shown as provisional, and a new question samples nothing", async () => {
  const calculator = findCalculator("bayes-two-sample");
  const memory = new CallMemory();
  const [runs, early] = [[], []];
  const bayesTwoSample = async (input) => {
    runs.push(input.draws);
    await new Promise((resume) => setTimeout(resume, 5));
    return stats.bayesTwoSample(input);
  };
  const ask = async (below) => {
    const run = memory.begin({ ...stats, bayesTwoSample });
    const form = formOf(calculator, { ...example(calculator.id, 0), "ask.ratio.below": below });
    const onProvisional = ({ result }) => early.push(result.draws.delta.length);
    const { result } = await evaluate(calculator, form, { stats: run.stats, onProvisional });
    run.keep();
    return result;
  };
  const first = await ask("0.95");
  assert.deepEqual(runs, [1000, 10_000, 2500, 2500]);
  assert.ok((await ask("1")).question.whole.probability > first.question.whole.probability);
  assert.equal(runs.length, 4);
  assert.deepEqual(early, [4000]);
});

test("a joint question counts the draws that meet both parts", async () => {
  const typed = { ...few, "ask.ratio.below": "0.95", "also.of": "nu", "also.nu.above": "20" };
  const { result, view } = await afterTyping("bayes-two-sample", typed);
  const { ratio, nu } = result.draws;
  assert.equal(result.question.whole.probability, ratio.filter((draw, i) => draw < 0.95 && nu[i] > 20).length / 4000);
  assert.match(present(view.notes)[0], /is below 0\.95 and the tail parameter ν is above 20/);
});

test("the sceptical prior draws the conclusion towards no effect", async () => {
  const { result } = await afterTyping("bayes-two-sample", few);
  const median = Object.fromEntries(
    result.underPriors.map(({ label, conclusion }) => [label, conclusion.effect.median]),
  );
  assert.deepEqual(Object.keys(median), ["Default", "Sceptical", "Flat"]);
  assert.ok(median.Sceptical > median.Default + 0.01 && median.Sceptical < 1);
});

test("errors stand at the field that causes them", async () => {
  const stated = { "priors.delta.by": "statement", "priors.delta.chance": "0.7" };
  for (const [id, typed, field] of [
    ["bayes-two-sample", { "ask.ratio.above": "2", "ask.ratio.below": "1" }, "ask.ratio.below"],
    ["bayes-two-sample", stated, "priors.delta.chance"],
    ["bayes-one-sample", { x: "5 5 5 5 6" }, "x"],
    ["predictive-power", { n: "1" }, "n"],
    ["bayesian-power", { design: "proportion", "proportion.effect": "7" }, "proportion.effect"],
  ]) {
    const { errors } = await afterTyping(id, { ...few, ...typed });
    assert.equal(errors?.[0].field, field);
  }
});

test("the draws download with their chain and place", async () => {
  const { view } = await afterTyping("bayes-paired", few);
  const columns = view.downloads[0].columns();
  assert.deepEqual(Object.keys(columns), ["chain", "draw", "mu", "sigma", "nu"]);
  assert.deepEqual([columns.chain[1000], columns.draw[1000], columns.mu.length], [2, 1, 4000]);
});

test("predictive power is worded as a chance", async () => {
  const { view } = await outcomeOf("predictive-power", example("predictive-power", 1));
  assert.match(
    view.answer,
    /^With 10 pairs, there is a 90\.\d% chance .* is at least 0\.8\. .* would suggest 0\.9948\.$/,
  );
});
