// What a calculator file provides. None of it touches the page, so all of it also runs in Node.
import type { CallOptions, Stats } from "../../wasm/api/public.js";
import type { DataShape, Names } from "../data/shape.js";
import type { Section, Values } from "../form/fields.js";
import type { Figure } from "../plots/figure.js";
import type { Table } from "../table/table.js";

export type Goal = "analyse" | "plan" | "learn";

export interface Example {
  title: string;
  /** Where it comes from, and anything that a reader who compares should know. */
  source: string;
  values: Values;
  /** Its data, where they are a table. See `tableOf`. */
  table?: Table;
}

/** The first cell of each row is its heading. */
export interface ResultTable {
  title: string;
  columns: string[];
  rows: string[][];
  note?: string;
  /** Closed until opened. */
  folded?: boolean;
}

/** Opens another calculator with these values, laid over this one's data fields if `withData` is set. */
export interface Handover {
  label: string;
  calculator: string;
  values: Values;
  withData?: boolean;
}

export interface Download {
  label: string;
  fileName: string;
  columns(): Record<string, ArrayLike<number | string>>;
}

export interface View {
  /** The estimate with its interval and direction, in the user's own names. */
  answer: string;
  /** Further sentences, below the answer. */
  notes?: (string | false | undefined)[];
  figures: (Figure | false | undefined)[];
  tables: (ResultTable | false | undefined)[];
  paragraph: string;
  /** Prints every number of the answer. Lazy, because it holds the data. */
  rCode(): string;
  next?: (Handover | false | undefined)[];
  downloads?: Download[];
}

export interface Inputs<Input, Local> {
  /** The fields by their paths, ready for the call. */
  input: Input;
  /** The fields marked `local`. */
  local: Local;
  names: Names;
}

export interface Run<Input, Local> extends Inputs<Input, Local> {
  /** A call with the same input as in the last run returns at once, so only what changed is computed again. */
  stats: Stats;
  /** Pass these to any call that may be slow. */
  options: CallOptions;
}

export interface Calculator<Input = unknown, Result = unknown, Local = unknown> {
  id: string;
  title: string;
  /** One line for the home page. */
  summary: string;
  goal: Goal;
  /** The heading under which the home page lists it: for an analysis, the shape of the data. */
  topic: string;
  /** The call's defaults, which fill the fields of the same path. */
  defaults: object;
  data?: DataShape;
  sections: readonly Section[];
  /** The calculator opens on the first. */
  examples: readonly [Example, ...Example[]];
  /** Its numbers carry Monte Carlo error. */
  sampled?: boolean;
  /** `show` puts up an early result, marked as provisional. To use it, give it its type. */
  compute(run: Run<Input, Local>, show: (early: Result) => void): Promise<Result>;
  view(result: Result, inputs: Inputs<Input, Local>): View;
  guide: { reading: string[]; method: string; references: string[] };
}

/** The calculators whose code has loaded, by id. `index.ts` loads all; the site starts with only the one in view. */
export const loadedCalculators = new Map<string, Calculator>();

/** Values name an example's table at the key `table`, so an example never displaces the user's own. */
export const exampleTables = new Map<string, Table>();

/** Infers the result's type from `compute`: write `calculator<Input>()({ ... })`. */
export const calculator =
  <Input, Local = unknown>() =>
  <Result>(definition: Calculator<Input, Result, Local>) => {
    const examples = definition.examples.map((example, index) => {
      if (!example.table) return example;
      const table = `${definition.id} ${index + 1}`;
      exampleTables.set(table, example.table);
      return { ...example, values: { ...example.values, source: "table", table } };
    });
    const whole = { ...definition, examples } as unknown as Calculator;
    loadedCalculators.set(whole.id, whole);
    return whole;
  };
