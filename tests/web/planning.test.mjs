// From a pilot to a paragraph, and the figures of the sources.
import assert from "node:assert/strict";
import { test } from "node:test";
import { present } from "../../web/calculators/evaluate.ts";
import { findCalculator } from "../../web/calculators/index.ts";
import { afterTyping, outcomeOf } from "../support/calculators.mjs";

const handover = ({ view }, calculator) => present(view.next).find((next) => next.calculator === calculator);
const example = (id, title) => outcomeOf(id, findCalculator(id).examples.find((one) => one.title === title).values);
const column = ({ view }, title, index) =>
  present(view.tables)
    .find((table) => title.test(table.title))
    .rows.map((row) => row[index]);

test("a pilot sends its SD, and the plan waits for an effect", async () => {
  const { values } = handover(await afterTyping("two-sample-t", {}), "power-t");
  const { errors } = await outcomeOf("power-t", values);
  assert.deepEqual(
    errors.map(({ field }) => field),
    ["foldChange"],
  );
  const { view } = await outcomeOf("power-t", { ...values, foldChange: "1.05", dropout: "20%" });
  for (const words of [
    /as caffeine minus placebo/,
    /fold change of 1\.05/,
    /on the log scale/,
    /pilot with 16 degrees of freedom \(95% interval/,
    /two-sided α of 0\.05/,
    /Non-central t/,
    /20% dropout, we will recruit \d+ subjects in each group/,
    /Credence \d/,
  ]) {
    assert.match(view.paragraph, words);
  }
});

test("shifting a pilot's effect changes nothing that is handed over", async () => {
  const sent = async (x) => handover(await outcomeOf("two-sample-t", { x, y: "1 3 4 8" }), "power-t").values;
  assert.deepEqual(await sent("2 3 7 9"), await sent("102 103 107 109"));
});

test("a within-subject SD keeps its meaning when the design changes", async () => {
  const { values } = handover(await afterTyping("crossover", {}), "power-t");
  const plan = (design) => outcomeOf("power-t", { ...values, design, delta: "1", solveFor: "power", n: "9" });
  assert.equal((await plan("twoSample")).errors[0].field, "sdKind");
  const { result } = await plan("paired");
  assert.ok(Math.abs(result.ncp - 3 / (Math.SQRT2 * Number(values.sd))) < 1e-12);
});

test("the sensitivity table is the source's table of fold changes", async () => {
  const plan = await example("power-t", "A fold change: caffeine");
  assert.deepEqual(column(plan, /for a power of/, 2), ["25", "12", "8", "6", "3"]);
});

test("the sleep study needs more pairs than the source says", async () => {
  assert.deepEqual(column(await example("power-t", "Pairs: sleep"), /for a power of/, 2), ["63", "18", "9", "7"]);
});

test("each arm is named with its own size", async () => {
  const { view } = await afterTyping("power-t", { ratio: "3", delta: "0.6", sd: "1", "names.x": "drug" });
  assert.match(view.answer, /30 subjects for drug and 90 for group 2 \(120 in all\)/);
});

test("the saw-tooth gives the first size and the one from which power stays", async () => {
  const { view } = await afterTyping("power-binomial", {});
  assert.match(view.paragraph, /first reaches 0\.8 at 66, and stays there from 72/);
});

test("a plan hands its pilot on to predictive power, which starts from the same power", async () => {
  const { values } = handover(await afterTyping("two-sample-t", {}), "power-t");
  for (const plan of [
    await outcomeOf("power-t", { ...values, foldChange: "1.05", ratio: "1.5" }),
    await example("power-t", "Pairs, from a pilot of nine"),
  ]) {
    const { result } = await outcomeOf("predictive-power", handover(plan, "predictive-power").values);
    assert.ok(Math.abs(result.plugInPower - plan.result.power) < 1e-5);
  }
});
