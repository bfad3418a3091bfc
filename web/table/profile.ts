import { ColumnFact } from "./column-fact.js";
import { lengthOf, readerOf } from "./packed.js";
import { type Steps, slices } from "./slices.js";
import type { Cell, Column } from "./table.js";

export const mostLevels = 200;

export interface Profile {
  numbers: number;
  texts: number;
  /** The index of the first row that holds text, or −1. */
  firstText: number;
  /** The distinct values in order of appearance, unless there are more than `mostLevels`. */
  levels: string[] | undefined;
}

export const profiles = new ColumnFact(function* (column): Steps<Profile> {
  const cellIn = readerOf(column);
  const distinct = new Set<Cell>();
  let numbers = 0;
  let texts = 0;
  let firstText = -1;
  yield* slices(lengthOf(column), (row) => {
    const cell = cellIn(row);
    if (cell === null) return;
    if (typeof cell === "number") numbers++;
    else if (texts++ === 0) firstText = row;
    if (distinct.size <= mostLevels) distinct.add(cell);
  });
  return { numbers, texts, firstText, levels: distinct.size > mostLevels ? undefined : Array.from(distinct, String) };
});

export const profileOf = profiles.now;

/** A few cells of text, such as "<0.5", do not make it a column of labels. */
export const holdsNumbers = (column: Column) => profileOf(column).numbers > profileOf(column).texts;
