// How much of the user's data a link or an embed holds.
import type { Stats } from "../../wasm/api/public.js";
import type { Calculator } from "../calculators/calculator.js";
import { keeping } from "../calculators/carry-over.js";
import { type Answered, evaluate, formOf } from "../calculators/evaluate.js";
import { chosen, type Field, type Values } from "../form/fields.js";
import { type Form, valueAt } from "../form/read-form.js";
import type { Table } from "../table/table.js";
import type { Stored } from "./stored.js";

export interface DataChoice {
  label: string;
  stored: Stored;
}

const shownFields = ({ sections }: Form) => sections.flatMap(({ fields }) => fields);

/** Every shown field with its default filled in, so that a later change of defaults changes nothing. */
function resolved(form: Form): Values {
  const shown = new Set(shownFields(form).map(({ key }) => key));
  const fromTable = form.values.source === "table";
  return keeping(form.values, (key) => shown.has(key) || (fromTable && key.startsWith("agreed.")));
}

/** Other columns, such as patients' names, stay behind, and so does the file's name. */
function usedColumns({ columns, rowNumbers }: Table, fields: Field[], values: Values): Table {
  const pickers = fields.filter((field) => "options" in field && field.key !== "source" && field.key !== "layout");
  const named = new Set(pickers.flatMap(({ key, kind }) => (kind === "choice" ? values[key] : chosen(values[key]))));
  return { columns: columns.filter(({ name }) => named.has(name)), rowNumbers };
}

export function withData({ id }: Calculator, form: Form): Stored {
  const values = resolved(form);
  const table =
    values.source === "table" && form.table ? usedColumns(form.table, shownFields(form), values) : undefined;
  return { calculator: id, values, table: table?.columns.length ? table : undefined };
}

/** The same analysis from summary figures or counts, if those give the very same answer. */
async function summarised(calculator: Calculator, form: Form, answered: Answered, stats: Stats) {
  const { names, input } = answered.inputs;
  const named = Object.fromEntries((["x", "y", "outcome"] as const).map((role) => [`names.${role}`, names[role]]));
  for (const source of ["summary", "counts"]) {
    const values: Record<string, string> = { ...form.values, ...named, source };
    const blank = formOf(calculator, values);
    if (blank.values.source !== source || form.values.source === source) continue;
    for (const { key, kind } of blank.sections[0]?.fields ?? []) {
      if (kind === "number") values[key] = String(valueAt(input, key) ?? valueAt(answered.result, key) ?? "");
    }
    const summary = formOf(calculator, values);
    const outcome = await evaluate(calculator, summary, { stats });
    const figures = (answer: string) => answer.match(/[\d.]+/g)?.join();
    if ("view" in outcome && figures(outcome.view.answer) === figures(answered.view.answer)) return summary;
  }
  return undefined;
}

/** The most private first. There is only one where the data are an example's. */
export async function dataChoices(calculator: Calculator, form: Form, answered: Answered | undefined, stats: Stats) {
  const whole = withData(calculator, form);
  const inData = calculator.data || form.sections[0]?.title === "Data" ? (form.sections[0]?.fields ?? []) : [];
  const data = shownFields(form).filter(
    (field) => field.key !== "source" && (inData.includes(field) || field.kind === "list"),
  );
  const isExample = calculator.examples.some((example) => {
    const shown = formOf(calculator, example.values);
    return (
      (!whole.table || shown.table === form.table) && data.every(({ key }) => shown.values[key] === form.values[key])
    );
  });
  if (isExample) return [{ label: "The example's data", stored: whole }];
  const settings = keeping(
    whole.values,
    (key) => !data.some((field) => field.key === key) && !key.startsWith("agreed."),
  );
  const summary = answered && !calculator.sampled && (await summarised(calculator, form, answered, stats));
  return [
    { label: "Settings only, without my data", stored: { calculator: calculator.id, values: settings } },
    ...(summary ? [{ label: "Summary figures in place of my data", stored: withData(calculator, summary) }] : []),
    { label: whole.table ? "My data: the columns in use" : "My data", stored: whole },
  ] satisfies DataChoice[];
}
