// One pass from a calculator's typed values to its view, or to errors at its fields.
import { InputError } from "../../wasm/api/errors.js";
import type { CallOptions, Stats } from "../../wasm/api/public.js";
import { readWith } from "../data/last-reading.js";
import { type TableData, typedNames } from "../data/shape.js";
import { FieldError } from "../form/field-error.js";
import type { Section, Values } from "../form/fields.js";
import { type Form, fieldFor, layOut, readForm } from "../form/read-form.js";
import type { Table } from "../table/table.js";
import { type Calculator, exampleTables, type Inputs, type View } from "./calculator.js";

export interface Answered {
  view: View;
  result: unknown;
  inputs: Inputs<unknown, unknown>;
  provisional: boolean;
  /** How many of the table's rows were left out, and the numbers of the first of them. */
  leftOut: { count: number; rows: number[] };
}

const mostListedRows = 2000;

/** Each error's `field` is the key of a shown field, or "" if none fits. */
export type Outcome = Answered | { errors: FieldError[] };

export const fieldsOf = ({ data, sections }: Calculator) => [
  ...(data?.fields ?? []),
  ...sections.flatMap(({ fields }) => fields),
];

export function formOf(calculator: Calculator, typed: Values, table?: Table): Form {
  const data: Section[] = calculator.data ? [{ title: "Data", fields: calculator.data.fields }] : [];
  return layOut(
    [...data, ...calculator.sections],
    calculator.defaults,
    typed,
    exampleTables.get(typed.table ?? "") ?? table,
  );
}

function tableData(calculator: Calculator, { values, table }: Form): Promise<TableData | undefined> | undefined {
  if (values.source !== "table") return undefined;
  if (!table) throw new FieldError("source", "Paste cells or choose a file.");
  return calculator.data && readWith(calculator.data, values, table);
}

function placed(error: InputError, form: Form, data?: TableData): FieldError {
  // A refusal of something derived from the data has no field of its own.
  const field = fieldFor(form, error.field) ?? (error.field ? fieldFor(form, "source") : undefined);
  if (error instanceof FieldError) return new FieldError(field?.key ?? "", error.reason, error.remedies);
  const [, list = "", index] = /^(.*)\[(\d+)\]$/.exec(error.field) ?? [];
  const row = form.table?.rowNumbers[data?.rows?.[list]?.[Number(index)] ?? -1];
  const where = row ? `Row ${row}: ` : index && field?.kind === "list" ? `Value ${Number(index) + 1}: ` : "";
  return new FieldError(field?.key ?? "", field ? where + error.reason : error.message);
}

export interface Setting {
  stats: Stats;
  options?: CallOptions;
  onProvisional?(answered: Answered): void;
}

export async function evaluate(calculator: Calculator, form: Form, setting: Setting): Promise<Outcome> {
  const { stats, options = {} } = setting;
  const { input, local, errors } = readForm(form);
  let data: TableData | undefined;
  try {
    data = await tableData(calculator, form);
    options.signal?.throwIfAborted();
    if (errors.length === 0) {
      const inputs = {
        input: { ...input, ...data?.input },
        local,
        names: { ...typedNames(form.values), ...data?.names },
      };
      const listed = data?.leftOut?.subarray(0, mostListedRows) ?? [];
      const rows = Array.from(listed, (row) => form.table?.rowNumbers[row] ?? row + 1);
      const leftOut = { count: data?.leftOut?.length ?? 0, rows };
      const answer = (result: unknown, provisional: boolean): Answered => ({
        view: calculator.view(result, inputs),
        result,
        inputs,
        provisional,
        leftOut,
      });
      const show = (early: unknown) => setting.onProvisional?.(answer(early, true));
      return answer(await calculator.compute({ ...inputs, stats, options }, show), false);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    errors.unshift(error);
  }
  return { errors: errors.map((error) => placed(error, form, data)) };
}

/** The entries that apply, from a list in which the rest are false or undefined. */
export const present = <T>(entries: readonly (T | false | undefined)[] = []) => entries.filter(Boolean) as T[];
