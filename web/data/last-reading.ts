import type { Values } from "../form/fields.js";
import type { Table } from "../table/table.js";
import type { DataShape, TableData } from "./shape.js";

interface Reading {
  shape: DataShape;
  used: Map<string, unknown>;
  data: Promise<TableData | undefined>;
}

const lastReadings = new WeakMap<Table, Reading>();

/** `shape.fromTable`, from memory unless a value that it looked at has changed, so that typing elsewhere is quick. */
export async function readWith(shape: DataShape, values: Values, table: Table): Promise<TableData | undefined> {
  const last = lastReadings.get(table);
  const serves = () => last?.shape === shape && [...last.used].every(([key, text]) => values[key] === text);
  // A reading that is still going on may yet look at more values.
  if (serves()) await last?.data.catch(() => undefined);
  if (serves()) return last?.data;
  const used = new Map<string, unknown>();
  const watched = new Proxy(values, { get: (_, key: string) => used.set(key, values[key]).get(key) });
  const data = Promise.resolve(shape.fromTable?.(watched, table));
  lastReadings.set(table, { shape, used, data });
  return data;
}
