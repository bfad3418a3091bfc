import { chosen, type Field, resolve } from "./fields.js";
import type { Form } from "./read-form.js";

const longestShown = 2000;

/** A field's value in words, for where it cannot be changed: in a locked field, and in print. */
export function shownValue(field: Field, { values, table }: Pick<Form, "values" | "table">): string {
  const text = values[field.key] ?? "";
  if (field.kind === "toggle") return text === "true" ? "Yes" : "No";
  if ("options" in field) {
    const labels = new Map(resolve(field.options, values, table));
    return (field.kind === "choice" ? [text] : chosen(text)).map((value) => labels.get(value)).join(", ") || "None";
  }
  if (text.length > longestShown) return `${text.slice(0, longestShown)}…`;
  return text.trim() || ("placeholder" in field && field.placeholder) || "None";
}
