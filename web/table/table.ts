export type Cell = number | string | null;

export interface Column {
  name: string;
  /** Numbers where a cell reads as one, null where it is missing, else its text. */
  values: Cell[];
}

export interface Table {
  columns: Column[];
  /** Each row's number in the file, counted from 1, so that messages name the row that a spreadsheet shows. */
  rowNumbers: number[];
}
