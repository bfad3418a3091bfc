// Yes-or-no outcomes: typed counts, or a tally of the loaded table.
import { type Field, is, onlyWhen } from "../form/fields.js";
import { type Layout, oneColumn, wideOrLong } from "./layouts.js";
import { binary } from "./outcomes.js";
import { type DataShape, sourceField, whileTable } from "./shape.js";

export interface Tally {
  successes: number;
  trials: number;
}

export interface PairTally {
  both: number;
  onlyX: number;
  onlyY: number;
  neither: number;
}

export interface CountOptions<Counts> {
  /** The fields for typed counts and names. */
  counts: Field[];
  /** Turns a table's tally into the part of the call's input that those fields would give. */
  input(tally: Counts): object;
}

function tallied<Counts>(
  layout: Layout,
  tally: (x: Float64Array, y: Float64Array) => Counts,
  { counts, input }: CountOptions<Counts>,
): DataShape {
  return {
    fields: [
      sourceField([["counts", "Counts"]]),
      ...onlyWhen(is("source", "counts"), counts),
      ...whileTable(layout.fields),
    ],
    fromTable(values, table) {
      const { input: lists, names, leftOut } = layout.read(values, table);
      const outcome = names.outcome ? `${names.outcome} = ${names.success}` : values["names.outcome"] || names.success;
      return { input: input(tally(lists.x, lists.y ?? lists.x)), names: { ...names, outcome }, leftOut };
    },
  };
}

const countOf = (list: Float64Array, passes: (value: number, index: number) => boolean) =>
  list.reduce((sum, value, index) => sum + Number(passes(value, index)), 0);

const tallyOf = (list: Float64Array): Tally => ({
  successes: countOf(list, (value) => value === 1),
  trials: countOf(list, (value) => value >= 0),
});

function tallyPairs(x: Float64Array, y: Float64Array): PairTally {
  const cell = (first: number, second: number) => countOf(x, (value, index) => value === first && y[index] === second);
  return { both: cell(1, 1), onlyX: cell(1, 0), onlyY: cell(0, 1), neither: cell(0, 0) };
}

export const oneProportion = (options: CountOptions<Tally>) => tallied(oneColumn(binary), tallyOf, options);

export const twoProportions = (options: CountOptions<{ x: Tally; y: Tally }>) =>
  tallied(wideOrLong(binary, false), (x, y) => ({ x: tallyOf(x), y: tallyOf(y) }), options);

export const pairedProportions = (options: CountOptions<PairTally>) =>
  tallied(wideOrLong(binary, true), tallyPairs, options);
