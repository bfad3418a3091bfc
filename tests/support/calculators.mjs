// Uses calculators as the page does, without a page.
import { load } from "credence";
import { InputError } from "../../wasm/api/errors.ts";
import { paces } from "../../wasm/api/generated/calls.ts";
import { evaluate, formOf } from "../../web/calculators/evaluate.ts";
import { calculators, findCalculator } from "../../web/calculators/index.ts";

/** The built package has its own copy of the error class, which the calculators' sources would not recognise. */
function asOwnError(error) {
  throw error.name === "InputError" ? new InputError(error.field, error.reason) : error;
}

const built = await load({ workers: 0 });
const calls = Object.keys(paces).map((name) => [name, (...given) => built[name](...given).catch(asOwnError)]);
export const stats = { ...built, ...Object.fromEntries(calls) };

/** The outcome of typing exactly `values`: `{ view, result }` or `{ errors }`. */
export function outcomeOf(id, values, table) {
  const calculator = findCalculator(id);
  return evaluate(calculator, formOf(calculator, values, table), { stats });
}

/** The outcome of changing some fields of the opening example. */
export const afterTyping = (id, changes, table) =>
  outcomeOf(id, { ...findCalculator(id).examples[0].values, ...changes }, table);

/** The same example with little sampling, for checks that need no precision. */
export const shortened = (values) => ({ ...values, draws: "500", studies: "200", nullStudies: "" });

/** The calls that the calculators' examples make, as `{ call, input }`. */
export async function exampleCalls(prepare, examplesEach = Number.POSITIVE_INFINITY) {
  const made = [];
  const recording = new Proxy(stats, {
    get: (_, call) => (input, options) => {
      made.push({ call, input });
      return stats[call](input, options);
    },
  });
  for (const calculator of calculators) {
    for (const { values } of calculator.examples.slice(0, examplesEach))
      await evaluate(calculator, formOf(calculator, prepare(values)), { stats: recording });
  }
  return made;
}
