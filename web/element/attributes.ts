// Reads and checks what a page's author wrote, so that a slip gives a message and never the wrong analysis.
import type { Calculator } from "../calculators/calculator.js";
import { fieldsOf } from "../calculators/evaluate.js";
import { type Controls, isControl } from "../form/controls.js";
import type { Values } from "../form/fields.js";
import { isCell, type Table, tableOf } from "../table/table.js";
import { quoted } from "../words/format.js";
import { parts, unknownPart } from "./parts.js";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);

/** An attribute that is not JSON stays text, for `faultIn` to report. */
export function fromJson(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return text;
  }
}

function textOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  const list = Array.from(value as ArrayLike<unknown>);
  return list.some((item) => typeof item === "string")
    ? JSON.stringify(list)
    : list.map((item) => item ?? "NA").join(" ");
}

/** Each field's text, from numbers, lists and nested objects as a program would write them. */
export function valuesFrom(given: Record<string, unknown>, prefix = ""): Values {
  return Object.fromEntries(
    Object.entries(given).flatMap(([key, value]) =>
      isRecord(value) ? Object.entries(valuesFrom(value, `${prefix}${key}.`)) : [[prefix + key, textOf(value)]],
    ),
  );
}

/** Takes what `readTable` returns, or lists by column name. */
export function tableFrom(given: unknown): Table | undefined {
  if (!isRecord(given)) return undefined;
  if (Array.isArray(given.columns) && Array.isArray(given.rowNumbers)) return given as unknown as Table;
  const lists = Object.values(given);
  const valid = lists.length > 0 && lists.every((list) => Array.isArray(list) && list.every(isCell));
  return valid ? tableOf(given as Parameters<typeof tableOf>[0]) : undefined;
}

export interface Given {
  /** Only where it came from the attribute. */
  values: unknown;
  table: unknown;
  controls: unknown;
  show: string | undefined;
}

export function faultIn(calculator: Calculator, { values, table, controls, show }: Given): string | undefined {
  const notObject = Object.entries({ values, controls }).find(([, given]) => given !== undefined && !isRecord(given));
  if (notObject) return `${notObject[0]} must be a JSON object, with its names in double quotes.`;
  if (table !== undefined && !tableFrom(table))
    return 'table must be JSON such as {"before": [1, 2], "after": [3, 4]}.';
  const keys = new Set(fieldsOf(calculator).map(({ key }) => key));
  const named = Object.keys({ ...valuesFrom((values ?? {}) as Values), ...(controls as Controls) });
  const unknown = named.find((key) => !keys.has(key) && key !== "*" && !key.startsWith("agreed."));
  if (unknown) return `${calculator.id} has no field ${quoted(unknown)}. Its fields are ${[...keys].join(", ")}.`;
  const [key] = Object.entries(controls ?? {}).find(([, control]) => !isControl(control)) ?? [];
  if (key)
    return `The control of ${quoted(key)} must be "free", "locked", "hidden" or a range such as {"min": 0, "max": 1}.`;
  const part = unknownPart(show);
  return part && `show cannot name ${quoted(part)}. The parts are ${Object.keys(parts).join(", ")}.`;
}
