import { type Field, type Option, onlyWhen, type Values } from "../form/fields.js";
import type { Table } from "../table/table.js";

/** The user's words for the first and second group or condition, and for what was measured. */
export interface Names {
  x: string;
  y: string;
  outcome: string;
  /** Where a table's outcome is in words: the labels behind the scores 1, 2, … */
  levels?: string[];
  /** Where a table's outcome is binary: the label that counts as a success. */
  success?: string;
}

type Role = "x" | "y" | "outcome";

export interface TableData<Input = object> {
  /** Merged into the call's input. */
  input: Input;
  names: Partial<Names>;
  /** For each list in the input, the table row of each value, so that the core's errors can name it. */
  rows?: Record<string, ArrayLike<number>>;
  /** The table rows that give the analysis nothing, or only half a pair. */
  leftOut?: Int32Array;
}

/** How a calculator takes its data. The first field is the choice of `source`. */
export interface DataShape {
  fields: readonly Field[];
  /** Used while `source` is "table". Rejects with a FieldError at the field that picks a column which cannot be used. */
  fromTable?(values: Values, table: Table): Promise<TableData>;
}

const unnamed: Names = { x: "group 1", y: "group 2", outcome: "value" };

export const nameOf = (values: Values, role: Role) => values[`names.${role}`]?.trim() || unnamed[role];

export const typedNames = (values: Values): Names => ({
  x: nameOf(values, "x"),
  y: nameOf(values, "y"),
  outcome: nameOf(values, "outcome"),
});

export const nameField = (role: Role, label: string, more: Partial<Field> = {}) =>
  ({ kind: "text", key: `names.${role}`, label, local: true, placeholder: unnamed[role], ...more }) as Field;

/** The choice among these ways of typing the data and the loaded table. */
export const sourceField = (typed: readonly Option[]): Field => ({
  kind: "choice",
  key: "source",
  label: "Enter",
  local: true,
  inline: true,
  options: [...typed, ["table", "Spreadsheet"]],
});

/** The same fields, shown only while the data come from a loaded table. */
export const whileTable = (fields: readonly Field[]) =>
  onlyWhen((values, table) => values.source === "table" && table !== undefined, fields);
