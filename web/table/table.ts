export type Cell = number | string | null;

export const isCell = (value: unknown): value is Cell =>
  value === null || typeof value === "string" || Number.isFinite(value);

export interface Column {
  /** Unique within its table. */
  name: string;
  /** Numbers where a cell reads as one, null where it is missing, else its text. */
  values: Cell[];
}

/** Never changed in place, so what is worked out from a column can be remembered. */
export interface Table {
  columns: Column[];
  /** Each row's number in the file, counted from 1, so that messages name the row that a spreadsheet shows. */
  rowNumbers: number[];
  /** The file that it came from. */
  name?: string;
}

/** A table with its headings in row 1. */
export function tableOf(columns: Record<string, Cell[]>): Table {
  const length = Math.max(...Object.values(columns).map((values) => values.length));
  return {
    columns: Object.entries(columns).map(([name, values]) => ({
      name,
      values: Array.from({ length }, (_, row) => values[row] ?? null),
    })),
    rowNumbers: Array.from({ length }, (_, row) => row + 2),
  };
}
