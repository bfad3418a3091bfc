// Uses calculators as the page does, without a page.
import { load } from "credence";
import { evaluate, formOf } from "../../web/calculators/evaluate.ts";
import { findCalculator } from "../../web/calculators/index.ts";

export const stats = await load({ workers: 0 });

/** The outcome of typing exactly `values`: `{ view, result }` or `{ errors }`. */
export function outcomeOf(id, values, table) {
  const calculator = findCalculator(id);
  return evaluate(calculator, formOf(calculator, values, table), { stats });
}

/** The outcome of changing some fields of the opening example. */
export const afterTyping = (id, changes, table) =>
  outcomeOf(id, { ...findCalculator(id).examples[0].values, ...changes }, table);
