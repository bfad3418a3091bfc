// A form is data. Its state is the text of each field, so nothing typed is ever lost or rewritten.
import type { Table } from "../table/table.js";

/** Each field's text by key. A toggle is "true" or "false"; `several` and `order` hold a JSON array. */
export type Values = Readonly<Record<string, string>>;

type Rule<T> = (values: Values, table: Table | undefined) => T;

/** Fixed, or worked out from the fields above this one and the loaded table. */
export type Dynamic<T> = T | Rule<T>;

export const resolve = <T>(dynamic: Dynamic<T>, values: Values, table: Table | undefined): T =>
  typeof dynamic === "function" ? (dynamic as Rule<T>)(values, table) : dynamic;

/** A value and its label. */
export type Option = readonly [string, string];

interface Common {
  /** The path of the call's option, such as "x.sd". The core's errors find their field by it. */
  key: string;
  label: Dynamic<string>;
  hint?: Dynamic<string | undefined>;
  /** A field that is not shown is not read either. */
  when?: Dynamic<boolean>;
  /** The text to start with, where the call has no default for this key. */
  initial?: Dynamic<string | undefined>;
  /** Goes to the calculator's `local` values instead of the call's input. */
  local?: boolean;
  /** Other paths whose errors belong at this field. */
  owns?: readonly string[];
  /** How many such fields share a row. */
  across?: 2 | 3;
}

export interface NumberField extends Common {
  kind: "number";
  /** Left out of the input when empty. The placeholder says what then applies. */
  optional?: boolean;
  placeholder?: string;
  slider?: Dynamic<{ min: number; max: number; step: number } | undefined>;
}

export interface ListField extends Common {
  kind: "list";
  optional?: boolean;
}

export interface TextField extends Common {
  kind: "text";
  placeholder?: string;
  lines?: number;
}

export interface ToggleField extends Common {
  kind: "toggle";
}

/** One of the options, any number of them, or all of them in an order. A choice of "" is left out of the input. */
export interface OptionsField extends Common {
  kind: "choice" | "several" | "order";
  options: Dynamic<readonly Option[]>;
  /** Shows a choice of few, short options side by side. */
  inline?: boolean;
}

export type Field = NumberField | ListField | TextField | ToggleField | OptionsField;

export interface Section {
  title: string;
  /** Closed until opened, or until it holds an error. */
  folded?: boolean;
  when?: Dynamic<boolean>;
  fields: readonly Field[];
}

/** A `when` that holds if the field has one of these values. */
export const is =
  (key: string, ...wanted: string[]) =>
  (values: Values) =>
    wanted.includes(values[key] ?? "");

export const isNot = (key: string, unwanted: string) => (values: Values) => values[key] !== unwanted;

/** The same fields, shown only while a further condition holds. */
export const onlyWhen = (condition: Dynamic<boolean>, fields: readonly Field[]): Field[] =>
  fields.map((field) => ({
    ...field,
    when: (values, table) => resolve(condition, values, table) && resolve(field.when ?? true, values, table),
  }));

/** The value of a `several` or `order` field. */
export function chosen(text: string | undefined): string[] {
  try {
    return (JSON.parse(text ?? "") as unknown[]).map(String);
  } catch {
    return [];
  }
}
