// Fields that pick a column of the loaded table, and reading the picked columns.
import { FieldError } from "../form/field-error.js";
import type { Dynamic, Field, Option, Values } from "../form/fields.js";
import { coded } from "../table/codes.js";
import { ColumnFact } from "../table/column-fact.js";
import { DecimalEvidence } from "../table/numbers.js";
import { cellsOf, lengthOf, readerOf } from "../table/packed.js";
import { holdsNumbers, profileOf } from "../table/profile.js";
import { slices } from "../table/slices.js";
import type { Column, Table } from "../table/table.js";
import { count, quoted } from "../words/format.js";

/** How well a column would serve a purpose. A column with 0 is never picked unasked. */
export type Suitability = (column: Column) => number;

const subjectHeading =
  /^(subj(ect)?|pat(ient)?|participant|person|case|animal|mouse|rat|student|pupil|pair|name|sample|proband)?[ _.-]?(id|no\.?|nr\.?|number|#)?$/i;
const groupHeading = /group|gruppe|treat|trt|\barm\b|cond|occasion|visit|\bphase|timepoint/i;

export const namesSubjects = ({ name }: Column) => subjectHeading.test(name);

/** Whether it names subjects, and has fewer of them than this share of its cells. */
export function repeatsSubjects(column: Column, share = 0.75): boolean {
  const { numbers, texts } = profileOf(column);
  return namesSubjects(column) && coded.now(column).count < share * (numbers + texts);
}

const countsRows = (column: Column) =>
  lengthOf(column) > 5 && cellsOf(column, 0, 1000).every((cell, row) => cell === row + 1);

function repeatedLevels(column: Column): number {
  const { levels, numbers, texts } = profileOf(column);
  return levels && levels.length < numbers + texts ? levels.length : 0;
}

export const suits: Record<"measurement" | "grouping" | "subject", Suitability> = {
  measurement(column) {
    if (!holdsNumbers(column)) return 0;
    if (namesSubjects(column)) return Number(!cellsOf(column, 0, 100).every(Number.isInteger));
    if (countsRows(column)) return 1;
    return suits.grouping(column) > 2 ? 2 : repeatedLevels(column) === 2 ? 3 : 4;
  },
  grouping(column) {
    const levels = repeatedLevels(column);
    if (levels < 2 || levels > 20 || namesSubjects(column)) return 0;
    if (!holdsNumbers(column)) return groupHeading.test(column.name) ? 4 : 3;
    return groupHeading.test(column.name) && levels <= 4 ? 4 : levels === 2 ? 2 : 1;
  },
  subject: (column) => (namesSubjects(column) ? 2 : suits.grouping(column) > 1 ? 0 : Number(!holdsNumbers(column))),
};

/** Prefers a column with such a heading. */
export const headed =
  (heading: RegExp, otherwise: Suitability = () => 0): Suitability =>
  (column) =>
    (heading.test(column.name) ? 10 : 0) + otherwise(column);

export interface Picker {
  key: string;
  label: Dynamic<string>;
  suits?: Suitability;
  /** The label of a choice of no column, where that is allowed. */
  none?: string;
  owns?: readonly string[];
  across?: 2 | 3;
}

/** Each starts on the most suitable column that the ones before it have left. */
export function columnFields(pickers: readonly Picker[]): Field[] {
  return pickers.map(({ suits: suitability = () => 0, none, ...field }, index) => ({
    ...field,
    kind: "choice",
    local: true,
    options: (_, table) => [["", none ?? "Choose…"], ...(table?.columns ?? []).map(({ name }): Option => [name, name])],
    initial(values, table) {
      const taken = pickers.slice(0, index).map(({ key }) => values[key]);
      const free = table?.columns.filter(({ name }) => !taken.includes(name)) ?? [];
      const scores = free.map(suitability);
      // Pickers of one kind, such as two groups, take the best columns in the table's order.
      const alike = pickers.slice(index).filter((other) => other.suits === pickers[index]?.suits).length;
      const enough = Math.max(1, scores.toSorted((a, b) => b - a)[alike - 1] ?? 0);
      return free[scores.findIndex((score) => score >= enough)]?.name;
    },
  }));
}

export const pickedColumn = (values: Values, table: Table | undefined, key: string) =>
  table?.columns.find(({ name }) => name === values[key]);

/** The columns picked at these keys, which must all differ. */
export function pickedColumns<const Keys extends readonly string[]>(values: Values, table: Table, keys: Keys) {
  return keys.map((key, index) => {
    const column = pickedColumn(values, table, key);
    if (!column) throw new FieldError(key, "Choose a column.");
    if (keys.slice(0, index).some((other) => values[other] === column.name))
      throw new FieldError(key, `${quoted(column.name)} is already in use. Choose another column.`);
    return column;
  }) as { [Index in keyof Keys]: Column };
}

const asNumbers = new ColumnFact(function* (column) {
  const cellIn = readerOf(column);
  const numbers = new Float64Array(lengthOf(column));
  yield* slices(numbers.length, (row) => {
    numbers[row] = (cellIn(row) as number | null) ?? Number.NaN;
  });
  return numbers;
});

/** NaN where missing. Text is an error at the field `key` that names its row. */
export async function numbersOf(table: Table, column: Column, key: string): Promise<Float64Array> {
  const { texts, firstText } = profileOf(column);
  if (texts === 0) return asNumbers.soon(column);
  const text = String(readerOf(column)(firstText));
  const fault = new DecimalEvidence().read(text) === undefined ? "a number" : "written like the column's other numbers";
  const more = texts > 1 ? ` The column has ${count(texts)} such cells.` : "";
  const where = `Row ${table.rowNumbers[firstText]} of ${quoted(column.name)}`;
  throw new FieldError(key, `${where}: ${quoted(text)} is not ${fault}.${more} Correct it in the table.`);
}
