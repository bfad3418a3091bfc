import type { Values } from "../form/fields.js";
import type { Table } from "../table/table.js";
import type { DataShape, TableData } from "./shape.js";

const lastReadings = new WeakMap<Table, { shape: DataShape; used: Map<string, unknown>; data?: TableData }>();

/** `shape.fromTable`, from memory unless a value that it looked at has changed, so that typing elsewhere is quick. */
export function readWith(shape: DataShape, values: Values, table: Table): TableData | undefined {
  const last = lastReadings.get(table);
  if (last?.shape === shape && [...last.used].every(([key, text]) => values[key] === text)) return last.data;
  const used = new Map<string, unknown>();
  const watched = new Proxy(values, { get: (_, key: string) => used.set(key, values[key]).get(key) });
  const data = shape.fromTable?.(watched, table);
  lastReadings.set(table, { shape, used, data });
  return data;
}
