// From typed text to a call's input, and from an error back to its field.
import { InputError } from "../../wasm/api/errors.js";
import type { Table } from "../table/table.js";
import { FieldError } from "./field-error.js";
import { chosen, type Field, type OptionsField, resolve, type Section, type Values } from "./fields.js";
import { typedList, typedNumber } from "./typed-numbers.js";

type Tree = Record<string, unknown>;

export interface Form {
  /** What each field holds: the typed text, else its default. */
  values: Values;
  /** Only what is shown. */
  sections: Section[];
  table: Table | undefined;
}

export const valueAt = (tree: unknown, path: string) =>
  path.split(".").reduce((branch, key) => (branch as Tree | undefined)?.[key], tree);

/** A key made of digits is a place in a list, so "counts.0" and "counts.1" build an array. */
function setAt(tree: Tree, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (rest.length === 0) {
    tree[key] = value;
    return;
  }
  tree[key] ??= /^\d+$/.test(rest[0] ?? "") ? [] : {};
  setAt(tree[key] as Tree, rest.join("."), value);
}

function amongOptions(field: OptionsField, candidates: (string | undefined)[], offered: string[]): string {
  if (field.kind === "choice") return candidates.find((text) => offered.includes(text as string)) ?? offered[0] ?? "";
  const kept = chosen(candidates.find((text) => text !== undefined)).filter((value) => offered.includes(value));
  return JSON.stringify(field.kind === "order" ? [...new Set([...kept, ...offered])] : kept);
}

/** Works down the form, so a field's visibility, options and default may depend on those above it. */
export function layOut(sections: readonly Section[], defaults: object, typed: Values, table?: Table): Form {
  const values: Record<string, string> = { ...typed };
  const defaultOf = (field: Field) => {
    const fallback = valueAt(defaults, field.key);
    const standard = fallback instanceof Float64Array || Array.isArray(fallback) ? fallback.join(" ") : fallback;
    return resolve(field.initial, values, table) ?? standard?.toString();
  };
  // A first pass lets fields depend on fixed defaults further down, such as a log scale that relabels the data.
  for (const field of sections.flatMap(({ fields }) => fields)) {
    if (typeof field.initial !== "function")
      values[field.key] ??= defaultOf(field) ?? (field.kind === "toggle" ? "false" : "");
  }
  const settle = (field: Field) => {
    if (!resolve(field.when ?? true, values, table)) return false;
    const candidates = [typed[field.key], defaultOf(field)];
    values[field.key] =
      "options" in field
        ? amongOptions(
            field,
            candidates,
            resolve(field.options, values, table).map(([value]) => value),
          )
        : (candidates[0] ?? candidates[1] ?? (field.kind === "toggle" ? "false" : ""));
    return true;
  };
  const shown = sections.map((section) => ({
    ...section,
    fields: resolve(section.when ?? true, values, table) ? section.fields.filter(settle) : [],
  }));
  return { values, sections: shown.filter(({ fields }) => fields.length > 0), table };
}

/** The last list read at each key, so that typing in one field does not read a long list in another again. */
const readLists = new WeakMap<Field, { text: string; list: unknown }>();

function readField(field: Field, text: string): unknown {
  if (field.kind === "toggle") return text === "true";
  if (field.kind === "several" || field.kind === "order") return chosen(text);
  if (field.kind === "choice") return text || undefined;
  if (field.kind !== "number" && field.kind !== "list") return text.trim();
  if (text.trim() === "") {
    if (field.optional) return undefined;
    throw new FieldError(field.key, field.kind === "list" ? "Type or paste the values." : "A value is needed.");
  }
  if (field.kind === "number") return typedNumber(field.key, text.trim());
  if (readLists.get(field)?.text !== text) readLists.set(field, { text, list: typedList(field.key, text) });
  return readLists.get(field)?.list;
}

export function readForm({ sections, values }: Form): { input: Tree; local: Tree; errors: InputError[] } {
  const input: Tree = {};
  const local: Tree = {};
  const errors: InputError[] = [];
  for (const field of sections.flatMap(({ fields }) => fields)) {
    try {
      const value = readField(field, values[field.key] ?? "");
      if (value !== undefined) setAt(field.local ? local : input, field.key, value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  return { input, local, errors };
}

/** The shown field at which an error about `path` stands: the nearest above it, else the first below it. */
export function fieldFor({ sections }: Form, path: string): Field | undefined {
  const fields = sections.flatMap((section) => section.fields);
  const paths = (field: Field) => [field.key, ...(field.owns ?? [])];
  const steps = path.replace(/\[(\d+)\]/g, ".$1").split(".");
  for (let length = steps.length; length > 0; length--) {
    const prefix = steps.slice(0, length).join(".");
    const found =
      fields.find((field) => paths(field).includes(prefix)) ??
      fields.find((field) => paths(field).some((own) => own.startsWith(`${prefix}.`)));
    if (found) return found;
  }
  return undefined;
}
