// What must hold for every example of every calculator.
import assert from "node:assert/strict";
import { test } from "node:test";
import { formOf, present } from "../../web/calculators/evaluate.ts";
import { calculators, findCalculator } from "../../web/calculators/index.ts";
import { outcomeOf } from "../support/calculators.mjs";

const banned = /NaN|undefined(?!\b[ ,.:]|")|\[object|Infinity|significant|no difference|P = 0(?![.\d])/;

for (const calculator of calculators) {
  test(`${calculator.id}: each example has an answer, figures, tables, a paragraph and R code`, async () => {
    for (const { title, values } of calculator.examples) {
      const { view, errors } = await outcomeOf(calculator.id, values);
      assert.equal(errors, undefined, title);
      const [figures, tables] = [present(view.figures), present(view.tables)];
      assert.ok(figures.length > 0 && tables.length > 0 && view.paragraph && view.rCode(), title);
      for (const { x, alt } of figures) assert.ok(alt && (x.label || x.categories), title);
      for (const { columns, rows } of tables) for (const row of rows) assert.equal(row.length, columns.length, title);
      const words = [view.answer, present(view.notes), view.paragraph, tables, figures.map(({ alt }) => alt)];
      assert.doesNotMatch(JSON.stringify(words), banned, title);
      const keys = formOf(calculator, values).sections.flatMap(({ fields }) => fields.map(({ key }) => key));
      for (const { key } of figures.flatMap(({ handles = [] }) => handles)) assert.ok(keys.includes(key), key);
      for (const next of present(view.next)) assert.ok(findCalculator(next.calculator), next.calculator);
    }
  });

  test(`${calculator.id}: text in a number field is an error at that field`, async () => {
    for (const { values } of calculator.examples) {
      const fields = formOf(calculator, values).sections.flatMap((section) => section.fields);
      for (const { key } of fields.filter(({ kind }) => kind === "number" || kind === "list")) {
        const { errors } = await outcomeOf(calculator.id, { ...values, [key]: "abc" });
        assert.deepEqual(
          errors?.map(({ field }) => field),
          [key],
        );
      }
    }
  });
}
