// Trials as users bring them: each layout is found from its headings, and all give the same answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cerebrovascular, countValues, sleepTable, visitsTable } from "../../web/calculators/crossover/examples.ts";
import { present } from "../../web/calculators/evaluate.ts";
import { tableOf } from "../../web/table/table.ts";
import { afterTyping, outcomeOf } from "../support/calculators.mjs";

const [subject, , drug1, drug2] = sleepTable.columns.map(({ values }) => values);
const bySequence = (ab, ba) =>
  subject.map((_, i) => (i < 5 ? ab : ba)).map((one, i) => (Array.isArray(one) ? one[i] : one));
const [period1, period2] = [bySequence(drug1, drug2), bySequence(drug2, drug1)];

/** Period 2 comes first, and a baseline stands before the outcome. */
const long = (changes = {}) => {
  const columns = {
    baseline: [...period1, ...period1],
    hours: [...period2, ...period1],
    Period: [...subject.map(() => "P2"), ...subject.map(() => "P1")],
    Trt: [...bySequence("placebo", "zolpidem"), ...bySequence("zolpidem", "placebo")],
    Patient: [...subject, ...subject].map((id) => `s${id}`),
  };
  for (const [name, cells] of Object.entries(changes)) Object.assign(columns[name], cells);
  return tableOf(columns);
};

const fromTable = (table, values = {}, id = "crossover") => outcomeOf(id, { source: "table", ...values }, table);
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} is not ${expected}`);

test("every layout of a trial is read from its headings alone", async () => {
  const layouts = [
    [long(), "zolpidem than with placebo"],
    [sleepTable, "Drug 1 than with Drug 2"],
    [tableOf({ id: subject, seq: bySequence("TR", "RT"), period1, period2 }), "T than with R"],
    [tableOf({ drug1: bySequence("tea", "water"), y1: period1, y2: period2 }), "tea than with water"],
    [tableOf({ group: bySequence(1, 2), "Period 1": period1, "Period 2": period2 }), "A than with B"],
  ];
  for (const [table, names] of layouts) {
    const { result, view, errors } = await fromTable(table);
    assert.equal(errors, undefined, names);
    near(result.fit.treatment.estimate, -1.58);
    near(result.fit.period.estimate, 0.34);
    assert.ok(view.answer.includes(`lower with ${names}`), view.answer);
  }
});

test("choosing the other treatment first mirrors the effect, and not the period", async () => {
  const { result } = await fromTable(long(), { "treatment.x": "placebo" });
  near(result.fit.treatment.estimate, 1.58);
  near(result.fit.period.estimate, 0.34);
});

test("dropouts are named by the classical analysis, and used by the Bayesian one", async () => {
  const table = long({ hours: { 2: null, 16: null }, Trt: { 16: null } });
  const { view, leftOut } = await fromTable(table);
  assert.ok(present(view.notes).includes("Left out 2 subjects without both periods: s3 and s7."));
  assert.deepEqual(leftOut.rows, [4, 8, 14, 18]);
  const { fit } = (await fromTable(table, { draws: "1000" }, "bayes-crossover")).result;
  assert.deepEqual([fit.complete, fit.partial], [8, 2]);
});

test("a table that is not an AB/BA trial is refused at the column at fault", async () => {
  const faults = [
    [{ Trt: { 0: "zolpidem" } }, "column.treatment", /“s1” has “zolpidem” in both periods/],
    [{ Trt: { 3: "zopiclone" } }, "column.treatment", /third treatment/],
    [{ Period: { 0: "P1" } }, "column.subject", /twice/],
    [{ Period: { 0: "P3" } }, "period.second", /two periods/],
  ];
  for (const [changes, field, reason] of faults) {
    const [error] = (await fromTable(long(changes))).errors;
    assert.equal(error.field, field);
    assert.match(error.reason, reason);
  }
  const [error] = (await fromTable(long({ hours: { 7: 0 } }), { log: "true" })).errors;
  assert.match(error.reason, /^Row 9: /);
});

test("an error in a typed value stands at its own list", async () => {
  const [zero] = (await afterTyping("crossover", { "ba.period2": "1 0 3 4 5", log: "true" })).errors;
  assert.equal(zero.field, "ba.period2");
  assert.match(zero.reason, /^Value 2: /);
  assert.equal((await afterTyping("crossover", { "ab.period1": "1 2" })).errors[0].field, "ab.period2");
});

test("subject rows give the counts of a binary trial", async () => {
  const { result } = await fromTable(visitsTable([cerebrovascular[1], cerebrovascular[2]]), {}, "binary-crossover");
  assert.deepEqual({ AB: [...result.ab.counts], BA: [...result.ba.counts] }, cerebrovascular.pooled);
});

test("every pattern of empty cells reads as words and finite numbers", async () => {
  const cells = (mask) => [5, 2, 3, 7].map((n, i) => ((mask >> i) & 1 ? n : 0));
  for (let ab = 1; ab < 16; ab++) {
    for (let ba = 1; ba < 16; ba++) {
      const { view } = await outcomeOf("binary-crossover", countValues({ AB: cells(ab), BA: cells(ba) }));
      const words = JSON.stringify([view.paragraph, present(view.tables), present(view.figures).map(({ alt }) => alt)]);
      assert.doesNotMatch(words, /NaN|undefined|Infinity|converge|× 10[⁰¹²³⁴⁵⁶⁷⁸⁹]/, `${cells(ab)} and ${cells(ba)}`);
    }
  }
});

test("the transition model takes periods in words, and needs no treatment", async () => {
  const { columns } = visitsTable([cerebrovascular.pooled]);
  const [who, period, , response] = columns.map(({ values }) => values);
  const table = tableOf({ id: who, visit: period.map((one) => `week ${one === 1 ? 2 : 10}`), response });
  const { result, view } = await fromTable(
    table,
    { "column.treatment": "", firstPeriods: "condition" },
    "transition-model",
  );
  near(result.terms[1].oddsRatio.estimate, (55 * 25) / (12 * 8));
  assert.match(view.answer, /“Success 1 back” is 14\.3/);
});
