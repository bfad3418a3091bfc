// A column as labels: the distinct ones, each row's place among them, and those that differ only in case.
import { ColumnFact } from "./column-fact.js";
import { lengthOf, readerOf } from "./packed.js";
import { profileOf } from "./profile.js";
import { type Steps, slices } from "./slices.js";
import type { Cell } from "./table.js";

/** Labels are counted from 0 in order of appearance. */
export interface Labelled {
  /** Each row's label, or −1 where it is missing. */
  codes: Int32Array;
  count: number;
  labelAt(code: number): string;
}

/** For labels that are known to be few. */
export const labelsOf = ({ count, labelAt }: Labelled) => Array.from({ length: count }, (_, code) => labelAt(code));

/** FNV-1a. */
function hashOf(cell: number | string): number {
  const text = String(cell);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** By open addressing, because a Map of a million subjects stalls the page as it grows and as it is collected. */
export function* coding(length: number, cellIn: (row: number) => Cell): Steps<Labelled> {
  const mask = 2 ** Math.ceil(Math.log2(2 * length + 1)) - 1;
  /** A code plus 1, or 0 while free. */
  const slots = new Int32Array(mask + 1);
  const firstRows = new Int32Array(length);
  const codes = new Int32Array(length);
  const cellWith = (code: number) => cellIn(firstRows[code] as number);
  let count = 0;
  yield* slices(length, (row) => {
    const cell = cellIn(row);
    codes[row] = -1;
    if (cell === null) return;
    let slot = hashOf(cell) & mask;
    while (slots[slot] && cellWith((slots[slot] as number) - 1) !== cell) slot = (slot + 1) & mask;
    if (!slots[slot]) {
      firstRows[count] = row;
      slots[slot] = ++count;
    }
    codes[row] = (slots[slot] as number) - 1;
  });
  return { codes, count, labelAt: (code) => String(cellWith(code)) };
}

export const coded = new ColumnFact((column) => coding(lengthOf(column), readerOf(column)));

type Labels = Omit<Labelled, "codes">;

export const listedLabels = (labels: string[]): Labels => ({
  count: labels.length,
  labelAt: (code) => labels[code] as string,
});

/** The sets of these distinct labels that differ only in case. */
export function* clashesAmong({ count, labelAt }: Labels): Steps<string[][]> {
  const { codes } = yield* coding(count, (place) => labelAt(place).toLowerCase());
  const firsts = new Int32Array(count);
  const clashes = new Map<number, string[]>();
  let met = 0;
  yield* slices(count, (place) => {
    const code = codes[place] as number;
    if (code === met) firsts[met++] = place;
    else clashes.set(code, [...(clashes.get(code) ?? [labelAt(firsts[code] as number)]), labelAt(place)]);
  });
  return [...clashes].sort(([a], [b]) => a - b).map(([, same]) => same);
}

export const clashes = new ColumnFact(function* (column) {
  const { texts, levels } = profileOf(column);
  return texts ? yield* clashesAmong(levels ? listedLabels(levels) : yield* coded.steps(column)) : [];
});
