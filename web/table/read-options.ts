import { InputError } from "../../wasm/api/errors.js";
import type { Decimal } from "./numbers.js";

export const separators = ["\t", ";", "|", ",", " ", "none"] as const;
export type Separator = (typeof separators)[number];

/** Each is worked out from the file unless it is given. */
export interface ReadOptions {
  /** The decimal mark of numbers such as 1,234, which could be read in two ways. */
  decimal?: Decimal;
  /** What sets columns apart. " " is any run of spaces, and "none" gives a single column. */
  separator?: Separator;
  /** Whether the table has a row of headings. */
  header?: boolean;
  /** The name of a workbook's sheet. By default, the first that holds a number. */
  sheet?: string;
}

export interface Reading {
  label: string;
  options: ReadOptions;
}

/** The file can be read in two ways. `field` is the option that settles it. */
export class AmbiguousTable extends InputError {
  constructor(
    field: keyof ReadOptions,
    readonly question: string,
    readonly readings: Reading[],
  ) {
    const settings = readings.map(({ options }) => JSON.stringify(options[field]));
    super(field, `${question} Set the option ${field} to ${settings.join(" or ")}.`);
  }
}

const allowed: Record<string, readonly unknown[]> = {
  decimal: [".", ","],
  separator: separators,
  header: [true, false],
};

export function checkOptions(options: ReadOptions): void {
  for (const [key, value] of Object.entries(options)) {
    if (key === "sheet" || value === undefined) continue;
    const choices = allowed[key];
    if (!choices)
      throw new InputError(key, `Not an option. The options are ${Object.keys(allowed).join(", ")} and sheet.`);
    const list = choices.map((choice) => JSON.stringify(choice)).join(", ");
    if (!choices.includes(value)) throw new InputError(key, `Must be one of ${list}, not ${JSON.stringify(value)}.`);
  }
}
