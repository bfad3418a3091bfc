import type { Calculator } from "../calculators/calculator.js";
import { keeping } from "../calculators/carry-over.js";
import type { Values } from "../form/fields.js";
import type { Form } from "../form/read-form.js";
import { withData } from "./data-choices.js";
import { readStored, type Stored, Unreadable, writeStored } from "./stored.js";

const mostMegabytes = 500;

/** Unlike a link, a file keeps every column, and what was typed into fields that are not in use. */
export function savedFile(calculator: Calculator, form: Form, typed: Values): string {
  const values = { ...keeping(typed, (key) => key !== "table"), ...withData(calculator, form).values };
  return writeStored({ calculator: calculator.id, values, table: values.source === "table" ? form.table : undefined });
}

export async function openFile(file: Blob): Promise<Stored> {
  if (file.size > mostMegabytes * 1e6) throw new Unreadable(`is larger than the limit of ${mostMegabytes} MB.`);
  return readStored(await file.text());
}
