// The fields, words and tables that every plan shares, whether it is for power or for precision.
import type { Input, Result } from "../../../wasm/api/public.js";
import { nameField } from "../../data/shape.js";
import type { Dynamic, Field, Option, Section } from "../../form/fields.js";
import { count, counted, percent, plain, significant } from "../../words/format.js";
import { rAssign, rLines } from "../../words/r-code.js";
import type { ResultTable } from "../calculator.js";

export type Sizes = Result.Sizes;
export type SizeInput = Pick<Input.PowerTInput, "dropout" | "level" | "n2" | "ratio">;

/** The names that the user typed, which are empty where none was. */
export interface Named {
  names?: { x?: string; y?: string; outcome?: string };
}

/** Who is counted, and in which arms. */
export interface Layout {
  unit: "subject" | "pair";
  arms?: { word: "group" | "sequence"; first: string; second: string };
}

export const oneGroup: Layout = { unit: "subject" };

export const twoGroupLayout = ({ names }: Named): Required<Layout> => ({
  unit: "subject",
  arms: { word: "group", first: names?.x || "group 1", second: names?.y || "group 2" },
});

export const outcomeOf = ({ names }: Named) => names?.outcome || "the outcome";

export const numberField = (key: string, label: Dynamic<string>, more: Partial<Field> = {}) =>
  ({ kind: "number", key, label, ...more }) as Field;

export const segments = (key: string, label: string, options: Dynamic<readonly Option[]>, more: Partial<Field> = {}) =>
  ({ kind: "choice", key, label, inline: true, options, ...more }) as Field;

export const dropoutField = numberField("dropout", "Dropout", { hint: "The share lost, such as 0.15 or 15%." });

export const allocationFields: Field[] = [
  numberField("ratio", "Second arm, as a multiple of the first"),
  numberField("n2", "Or its fixed size", { optional: true }),
];

export const namesSection = (twoArms: Dynamic<boolean>): Section => ({
  title: "Names",
  folded: true,
  fields: [
    nameField("outcome", "Outcome", { placeholder: "the outcome" }),
    nameField("x", "First arm", { across: 2, when: twoArms }),
    nameField("y", "Second arm", { across: 2, when: twoArms }),
  ],
});

export const illustrative = "Illustrative figures.";

/** A figure that may have been typed or computed: five digits at most, and no padding. */
export const short = (value: number) => plain(Number(value.toPrecision(5)));

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function sizeWords({ n, n2, total }: Sizes, { unit, arms }: Layout): string {
  if (n2 === undefined || !arms) return counted(n, unit);
  const each = n === n2 ? `in each ${arms.word}` : `for ${arms.first} and ${count(n2)} for ${arms.second}`;
  return `${counted(n, unit)} ${each} (${count(total)} in all)`;
}

/** What `n` counts. */
export const sizeLabel = ({ unit, arms }: Layout, { n2, ratio }: SizeInput) =>
  `${capitalised(unit)}s${!arms ? "" : n2 || ratio !== 1 ? ` for ${arms.first}` : ` in each ${arms.word}`}`;

/** `verb` is "recruit" for a note, and "we will recruit" for the paragraph. */
export const recruiting = (
  { recruits }: { recruits?: Sizes },
  { dropout = 0 }: SizeInput,
  layout: Layout,
  verb: string,
) => recruits && `To allow for ${percent(dropout)} dropout, ${verb} ${sizeWords(recruits, layout)}.`;

export function sizeTable(plan: Sizes & { recruits?: Sizes }, { unit, arms }: Layout): ResultTable | false {
  if (!arms && !plan.recruits) return false;
  const columns = plan.recruits ? [plan, plan.recruits] : [plan];
  const row = (label: string, key: keyof Sizes) => [label, ...columns.map((sizes) => count(sizes[key] ?? 0))];
  return {
    title: "Size",
    columns: ["", "To complete", "To recruit"].slice(0, columns.length + 1),
    rows: arms
      ? [row(arms.first, "n"), row(arms.second, "n2"), row("In all", "total")]
      : [row(`${capitalised(unit)}s`, "n")],
  };
}

/** `row` is the plan's main figure, which gets its approximation beside it, as the size does if it was solved for. */
export const textbookTable = (plan: Sizes & { nNormal?: number }, label: string, row: string[]): ResultTable => ({
  title: "Beside the textbook",
  columns: ["", "This plan", "Textbook"],
  rows: [...(plan.nNormal === undefined ? [] : [[label, count(plan.n), significant(plan.nNormal, 4)]]), row],
  note: "The textbook approximation uses the normal distribution, and is not rounded up.",
});

export const sizeCell = ({ n, nNormal }: Result.Scenario) =>
  n !== undefined ? count(n) : nNormal !== undefined && nNormal < 1e9 ? `≈ ${count(Math.ceil(nNormal))}` : "–";

export interface Grid {
  /** What the rows vary, and their values. */
  rowName: string;
  rows: ArrayLike<number>;
  columns: string[];
  scenarios: Result.Scenario[];
}

export const gridTable = (title: string, grid: Grid, cell: (scenario: Result.Scenario) => string): ResultTable => ({
  title,
  columns: [capitalised(grid.rowName), ...grid.columns],
  rows: Array.from(grid.rows, (value, row) => [
    short(value),
    ...grid.scenarios.slice(row * grid.columns.length, (row + 1) * grid.columns.length).map(cell),
  ]),
});

/** Sets `n` to the size of each arm. */
export const rSizes = (plan: Sizes, { dropout }: SizeInput) =>
  rLines(
    `(${rAssign("n", plan.n2 === undefined ? plan.n : [plan.n, plan.n2])}); sum(n)`,
    Boolean(dropout) && `ceiling(round(n / (1 - ${dropout}), 6)) # to recruit`,
  );

/** The arms' sizes with one fewer in the first. */
export const rOneFewer = (plan: Sizes, { n2, ratio = 1 }: SizeInput) =>
  n2 ? "n - c(1, 0)" : ratio === 1 ? "n - 1" : `ceiling(round(${plan.n - 1} * c(1, ${ratio}), 6))`;
