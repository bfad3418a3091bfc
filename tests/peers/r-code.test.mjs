// On demand (npm test -- peers): each example's R code runs in R, and prints the numbers of the answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { calculators } from "../../web/calculators/index.ts";
import { outcomeOf } from "../support/calculators.mjs";
import { runR } from "../support/r.mjs";

const awkward = { "names.x": 'a "b" \\ `c`', "names.y": "é'); stop() #", "names.outcome": "{x} $y%" };

/** Each number in a sentence, with the size of its last digit. */
function numbersShown(sentence) {
  return [...sentence.matchAll(/(?<![<>] |[\w.,])(\d[\d,]*(?:\.(\d+))?)(?: × 10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?(%)?/g)].map(
    ([text, digits, fraction = "", power = "⁰", percent]) => {
      const scale = 10 ** Number(power.normalize("NFKD").replace("−", "-"));
      return { text, value: Number(digits.replaceAll(",", "")) * scale, unit: scale / 10 ** fraction.length, percent };
    },
  );
}

const numbersIn = (text) => (text.match(/\d*\.?\d+(?:e[-+]?\d+)?/g) ?? []).map(Number);

// R takes hours over the simulations' examples, so simulation.test.mjs runs their code on fewer studies.
for (const { id, examples, sampled } of calculators.filter(({ id }) => !id.startsWith("simulate-"))) {
  for (const { title, values } of examples) {
    test(`${id}: ${title}`, async () => {
      const { view } = await outcomeOf(id, { ...values, ...awkward });
      const code = view.rCode();
      // Whole numbers and percentages may restate the inputs, which the code holds without printing.
      const printed = numbersIn(runR(`options(digits = 12)\n${code}`));
      const given = numbersIn(code);
      for (const { text, value, unit, percent } of numbersShown(view.answer)) {
        const within = Math.max(unit * 0.51, sampled ? 0.03 * value + 0.005 : 0);
        const matches = (number) =>
          [number, ...(percent ? [number * 100] : [])].some((one) => Math.abs(one - value) <= within);
        const restated = given.some((number) => number === value || (percent && matches(number)));
        assert.ok(printed.some(matches) || restated, `R does not print ${text} of: ${view.answer}`);
      }
    });
  }
}
