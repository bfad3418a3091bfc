// A column as labels: the distinct ones, each row's place among them, and those that differ only in case.
import { ColumnFact } from "./column-fact.js";
import { profileOf } from "./profile.js";
import { type Steps, slices } from "./slices.js";
import type { Cell } from "./table.js";

export interface Labelled {
  /** In order of appearance. */
  labels: string[];
  /** Each row's place in `labels`, or −1 where it is missing. */
  codes: Int32Array;
}

/** A Map stalls the page each time that it outgrows a million keys or so, so the keys are spread over many. */
const shards = 256;

function shardOf(cell: number | string): number {
  if (typeof cell === "number") return cell & (shards - 1);
  let hash = 0;
  for (let i = 0; i < cell.length; i++) hash = (31 * hash + cell.charCodeAt(i)) & (shards - 1);
  return hash;
}

export function* coding(length: number, cellIn: (row: number) => Cell): Steps<Labelled> {
  const places: Map<Cell, number>[] = [];
  const labels: string[] = [];
  const codes = new Int32Array(length);
  yield* slices(length, (row) => {
    const cell = cellIn(row);
    codes[row] = -1;
    if (cell === null) return;
    const shard = shardOf(cell);
    places[shard] ??= new Map();
    const place = places[shard].get(cell);
    codes[row] = place ?? labels.push(String(cell)) - 1;
    if (place === undefined) places[shard].set(cell, labels.length - 1);
  });
  return { labels, codes };
}

export const coded = new ColumnFact(({ values }) => coding(values.length, (row) => values[row] as Cell));

/** The sets of these distinct labels that differ only in case. */
export function* clashesAmong(labels: string[]): Steps<string[][]> {
  const folded = yield* coding(labels.length, (place) => (labels[place] as string).toLowerCase());
  const firsts: string[] = [];
  const clashes = new Map<number, string[]>();
  yield* slices(labels.length, (place) => {
    const [code, label] = [folded.codes[place] as number, labels[place] as string];
    if (code === firsts.length) firsts.push(label);
    else clashes.set(code, [...(clashes.get(code) ?? [firsts[code] as string]), label]);
  });
  return [...clashes].sort(([a], [b]) => a - b).map(([, same]) => same);
}

export const clashes = new ColumnFact(function* (column) {
  const { texts, levels } = profileOf(column);
  return texts ? yield* clashesAmong(levels ?? (yield* coded.steps(column)).labels) : [];
});
