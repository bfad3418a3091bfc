// Yes-or-no outcomes: typed counts, or a tally of the loaded table.
import { type Field, is, onlyWhen } from "../form/fields.js";
import { rowsWhere } from "../table/slices.js";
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
  tally: (x: Float64Array, y: Float64Array) => Promise<Counts>,
  { counts, input }: CountOptions<Counts>,
): DataShape {
  return {
    fields: [
      sourceField([["counts", "Counts"]]),
      ...onlyWhen(is("source", "counts"), counts),
      ...whileTable(layout.fields),
    ],
    async fromTable(values, table) {
      const { input: lists, names, leftOut } = await layout.read(values, table);
      const outcome = names.outcome ? `${names.outcome} = ${names.success}` : values["names.outcome"] || names.success;
      return { input: input(await tally(lists.x, lists.y ?? lists.x)), names: { ...names, outcome }, leftOut };
    },
  };
}

const countOf = async ({ length }: Float64Array, passes: (row: number) => boolean) =>
  (await rowsWhere(length, passes)).length;

const tallyOf = async (list: Float64Array): Promise<Tally> => ({
  successes: await countOf(list, (row) => list[row] === 1),
  trials: await countOf(list, (row) => !Number.isNaN(list[row])),
});

async function tallyPairs(x: Float64Array, y: Float64Array): Promise<PairTally> {
  const cell = (first: number, second: number) => countOf(x, (row) => x[row] === first && y[row] === second);
  return { both: await cell(1, 1), onlyX: await cell(1, 0), onlyY: await cell(0, 1), neither: await cell(0, 0) };
}

export const oneProportion = (options: CountOptions<Tally>) => tallied(oneColumn(binary), tallyOf, options);

export const twoProportions = (options: CountOptions<{ x: Tally; y: Tally }>) =>
  tallied(wideOrLong(binary, false), async (x, y) => ({ x: await tallyOf(x), y: await tallyOf(y) }), options);

export const pairedProportions = (options: CountOptions<PairTally>) =>
  tallied(wideOrLong(binary, true), tallyPairs, options);
