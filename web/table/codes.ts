import { type Cell, type Column, remembered } from "./table.js";

export interface Labelled {
  /** In order of appearance. */
  labels: string[];
  /** Each row's place in `labels`, or −1 where it is missing. */
  codes: Int32Array;
}

/** Codes a column in steps, since a million subjects take longer than a frame. */
class Coder {
  readonly result: Labelled;
  private readonly places = new Map<Cell, number>();
  private row = 0;

  constructor(private readonly values: Cell[]) {
    this.result = { labels: [], codes: new Int32Array(values.length).fill(-1) };
  }

  /** Returns whether any rows are left. */
  advance(rows: number): boolean {
    const { values, places, result } = this;
    for (const end = Math.min(values.length, this.row + rows); this.row < end; this.row++) {
      const cell = values[this.row] as Cell;
      if (cell === null) continue;
      const place = places.get(cell);
      result.codes[this.row] = place ?? result.labels.push(String(cell)) - 1;
      if (place === undefined) places.set(cell, places.size);
    }
    if (this.row === values.length) places.clear();
    return this.row < values.length;
  }
}

export const coderOf = remembered(({ values }: Column) => new Coder(values));

export function coded(column: Column): Labelled {
  const coder = coderOf(column);
  coder.advance(Number.POSITIVE_INFINITY);
  return coder.result;
}
