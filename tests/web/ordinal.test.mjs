import assert from "node:assert/strict";
import { test } from "node:test";
import { present } from "../../web/calculators/evaluate.ts";
import { tableOf } from "../../web/table/table.ts";
import { afterTyping, outcomeOf } from "../support/calculators.mjs";

const withoutBootstrap = { "bootstrap.on": "false" };
const tableTitled = (view, title) => present(view.tables).find((table) => title.test(table.title));

test("the scale changes the t and signed-rank tests, and neither of the others", async () => {
  const { view } = await afterTyping("paired-ordinal", { scale: "log", ...withoutBootstrap });
  const { rows } = tableTitled(view, /each scale/);
  assert.deepEqual(
    rows.map(([, ...cells]) => new Set(cells).size),
    [3, 3, 1, 1],
  );
  assert.equal(tableTitled(view, /Four tests of log/).rows[0][2], rows[0][2]);
});

test("a scale that the values do not allow is an error at the switch", async () => {
  const { errors } = await afterTyping("paired-ordinal", { x: "1 2 3 4 0", y: "2 1 2 3 1", scale: "reciprocal" });
  assert.equal(errors[0].field, "scale");
});

for (const [name, x, y, explanation] of [
  ["separation", "6 7 8 9 10 11", "1 3 2 5 4 0", /Complete separation/],
  ["a single level", "2 2 2 2 2", "2 2 2 2 2", /Every value is the same/],
  ["too few subjects", "1 5 3", "2 4 1", /at least 5 subjects/],
]) {
  test(`${name} is explained beside the rank tests, with no odds ratio`, async () => {
    const { view } = await afterTyping("paired-ordinal", { x, y });
    assert.match(view.answer, /rank-difference test/);
    assert.match(present(view.notes).join(), explanation);
    assert.doesNotMatch(JSON.stringify([view.answer, view.tables, view.paragraph]), /odds ratio/i);
  });
}

test("lists of unequal length are an error at the second", async () => {
  const { errors } = await afterTyping("paired-ordinal", { y: "1 2 3" });
  assert.equal(errors[0].field, "y");
});

test("long data find their own columns, and cross the treatment with the occasion", async () => {
  const rows = Array.from({ length: 60 }, (_, row) => row);
  const table = tableOf({
    case: rows.map((row) => (row >> 1) + 1),
    treat: rows.map((row) => Number(row < 30)),
    occasion: rows.map((row) => row % 2),
    response: rows.map((row) => 1 + ((row * row + (row >> 2)) % 4)),
  });
  const { result } = await outcomeOf("ordinal-model", { source: "table", ...withoutBootstrap }, table);
  assert.deepEqual(Object.keys(result.model.coefficients), ["treat=1", "occasion=1", "treat=1 * occasion=1"]);
  assert.equal(result.model.subjects, 30);
});

test("neither a visit nor a baseline is taken for the outcome", async () => {
  const { view } = await afterTyping("ordinal-model", withoutBootstrap);
  assert.match(view.answer, /disability at week 12 tends to be lower for treated than for control/);
});

test("a covariate's fault stands at the choice of covariates", async () => {
  const rows = Array.from({ length: 20 }, (_, row) => row);
  const table = tableOf({
    score: rows.map((row) => (row * 7) % 11),
    arm: rows.map((row) => (row % 2 ? "a" : "b")),
    years: rows.map((row) => 30 + row),
    months: rows.map((row) => 12 * (30 + row)),
  });
  const { errors } = await outcomeOf("ordinal-model", { source: "table", covariates: '["years","months"]' }, table);
  assert.equal(errors[0].field, "covariates");
  assert.match(errors[0].reason, /collinear \(years, months\)/);
});

test("a ratio of means cannot be asked of negative values", async () => {
  const values = { x: "1 -2 3 0 2", y: "0 -1 1 1 -3", draws: "500", "ask.of": "meanRatio" };
  const { errors } = await outcomeOf("bayes-paired-ordinal", values);
  assert.equal(errors[0].field, "ask.of");
});
