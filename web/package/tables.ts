export type { ReadOptions } from "../table/read-options.js";
export { type ReadTable, readTable, type TableSource } from "../table/read-table.js";
export type { Cell, Column, Table } from "../table/table.js";
