// Passes over a table's rows, in slices that let the page respond between them.
import { pause } from "../../wasm/api/turns.js";

/** A pass over this many rows takes a few milliseconds at most. A table of no more never waits. */
export const sliceLength = 10_000;

/** Work that yields wherever it may be interrupted. */
export type Steps<T> = Generator<void, T>;

export function* slices(length: number, visit: (row: number) => void): Steps<void> {
  for (let from = 0; from < length; from += sliceLength) {
    if (length > sliceLength) yield;
    for (let row = from, end = Math.min(length, from + sliceLength); row < end; row++) visit(row);
  }
}

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

export async function inTurns<T>(steps: Steps<T>): Promise<T> {
  for (; ; await pause()) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

export const eachRow = (length: number, visit: (row: number) => void) => inTurns(slices(length, visit));

export async function numbersBy(length: number, numberIn: (row: number) => number): Promise<Float64Array> {
  const numbers = new Float64Array(length);
  await eachRow(length, (row) => {
    numbers[row] = numberIn(row);
  });
  return numbers;
}

export async function rowsWhere(length: number, passes: (row: number) => unknown): Promise<Int32Array> {
  const rows = new Int32Array(length);
  let found = 0;
  await eachRow(length, (row) => {
    if (passes(row)) rows[found++] = row;
  });
  return rows.subarray(0, found);
}

export const everyRow = (length: number) => rowsWhere(length, () => true);

/** The rows in which any of the lists is NaN. */
export const rowsLacking = (lists: Float64Array[]) =>
  rowsWhere(Math.max(...lists.map(({ length }) => length)), (row) => lists.some((list) => Number.isNaN(list[row])));

/** NaN where the row is −1. */
export const valuesAt = (numbers: Float64Array, rows: Int32Array) =>
  numbersBy(rows.length, (i) => numbers[rows[i] as number] ?? Number.NaN);
