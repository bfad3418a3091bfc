// The form in which links, saved files and embeds hold an analysis. Every later release must open format 1.
import { version } from "../../wasm/api/public.js";
import { findCalculator } from "../calculators/index.js";
import { faultIn, isRecord } from "../element/attributes.js";
import type { Controls } from "../form/controls.js";
import type { Values } from "../form/fields.js";
import { isCell, type Table } from "../table/table.js";
import { quoted } from "../words/format.js";

export const format = 1;

export interface Stored {
  calculator: string;
  values: Values;
  table?: Table | undefined;
  controls?: Controls | undefined;
  show?: string | undefined;
  theme?: string | undefined;
}

/** Its message is for the user, and goes on from "This link" or "This file". */
export class Unreadable extends Error {}

export const newer = () => new Unreadable("was made by a newer Credence. Update Credence to open it.");
export const damaged = () => new Unreadable("is cut off or damaged.");

export function writeStored({ table, ...rest }: Stored): string {
  const kept = table && { name: table.name, columns: table.columns, rowNumbers: table.rowNumbers };
  return JSON.stringify({ credence: version, format, ...rest, table: kept });
}

const isText = (value: unknown) => typeof value === "string";
const isOptionalText = (value: unknown) => value === undefined || isText(value);

function isTable(table: unknown): table is Table {
  if (!isRecord(table)) return false;
  const { columns, rowNumbers, name } = table;
  if (!Array.isArray(columns) || !Array.isArray(rowNumbers) || !rowNumbers.every(Number.isInteger)) return false;
  const isColumn = (column: unknown) =>
    isRecord(column) &&
    isText(column.name) &&
    Array.isArray(column.values) &&
    column.values.length === rowNumbers.length &&
    column.values.every(isCell);
  return columns.length > 0 && columns.every(isColumn) && isOptionalText(name);
}

export function readStored(text: string): Stored {
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    if (text.includes('"credence"')) throw damaged();
  }
  if (!isRecord(stored) || !Number.isInteger(stored.format)) throw new Unreadable("does not hold a saved analysis.");
  if (Number(stored.format) > format) throw newer();
  const { calculator, values, table, controls, show, theme } = stored;
  if (!isText(calculator) || !isRecord(values) || !Object.values(values).every(isText)) throw damaged();
  if (!(table === undefined || isTable(table)) || !isOptionalText(show) || !isOptionalText(theme)) throw damaged();
  const definition = findCalculator(calculator);
  if (!definition) throw new Unreadable(`needs the calculator ${quoted(calculator)}, which a newer Credence may have.`);
  if (faultIn(definition, { values: undefined, table: undefined, controls, show })) throw damaged();
  const bare = table && { name: table.name, columns: table.columns, rowNumbers: table.rowNumbers };
  return { calculator, values: values as Values, table: bare, controls: controls as Controls, show, theme };
}
