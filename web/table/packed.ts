// Cells without an object for each. Collecting garbage among millions of strings and boxed numbers stalls the page.
import type { Cell, Column } from "./table.js";

/** A run of cells. Where a number is NaN, the cell is the text between two `bounds`, and missing if that is empty. */
export interface Block {
  numbers: Float64Array;
  text: string;
  bounds: Int32Array;
}

export const blockLength = 2 ** 14;

export function blockOf(cells: Cell[]): Block {
  const numbers = new Float64Array(cells.length);
  const bounds = new Int32Array(cells.length + 1);
  const texts: string[] = [];
  for (const [row, cell] of cells.entries()) {
    numbers[row] = typeof cell === "number" ? cell : Number.NaN;
    bounds[row + 1] = (bounds[row] as number) + (typeof cell === "string" ? cell.length : 0);
    if (typeof cell === "string") texts.push(cell);
  }
  return { numbers, text: texts.join(""), bounds };
}

function cellOf({ numbers, text, bounds }: Block, row: number): Cell {
  const number = numbers[row] as number;
  return Number.isNaN(number) ? text.slice(bounds[row], bounds[row + 1]) || null : number;
}

const packed = new WeakMap<Column, { blocks: Block[]; length: number }>();

/** It spells out its `values` only if they are asked for, as when the table is saved. */
export function packedColumn(name: string, blocks: Block[]): Column {
  const length = blocks.reduce((sum, { numbers }) => sum + numbers.length, 0);
  let values: Cell[] | undefined;
  const column: Column = {
    name,
    get values() {
      values ??= cellsOf(column, 0, length);
      return values;
    },
  };
  packed.set(column, { blocks, length });
  return column;
}

export const lengthOf = (column: Column) => (packed.get(column) ?? column.values).length;

/** Gives the cell in a row of the column. */
export function readerOf(column: Column): (row: number) => Cell {
  const { blocks } = packed.get(column) ?? {};
  if (!blocks) return (row) => column.values[row] ?? null;
  return (row) => cellOf(blocks[Math.floor(row / blockLength)] as Block, row % blockLength);
}

export function cellsOf(column: Column, from: number, most: number): Cell[] {
  const cellIn = readerOf(column);
  return Array.from({ length: Math.min(most, lengthOf(column) - from) }, (_, row) => cellIn(from + row));
}

export function withCell(column: Column, row: number, cell: Cell): Column {
  const { blocks } = packed.get(column) ?? {};
  if (!blocks) return { name: column.name, values: column.values.with(row, cell) };
  const place = Math.floor(row / blockLength);
  const cells = cellsOf(column, place * blockLength, blockLength).with(row % blockLength, cell);
  return packedColumn(column.name, blocks.with(place, blockOf(cells)));
}
