// Measurements, as the call's `x` and `y`. Missing values are null or NaN.
import { type Field, is, isNot, onlyWhen } from "../form/fields.js";
import { type Layout, oneColumn, wideOrLong } from "./layouts.js";
import { numeric, type OutcomeKind } from "./outcomes.js";
import { type DataShape, nameField, nameOf, sourceField, whileTable } from "./shape.js";

export interface SampleOptions {
  /** The fields for summary figures, where those will do. */
  summary?: Field[];
  outcome?: OutcomeKind;
}

function samples(names: Field[], lists: Field[], layout: Layout, summary?: Field[]): DataShape {
  return {
    fields: [
      sourceField([["lists", "Values"], ...(summary ? [["summary", "Summary"] as const] : [])]),
      ...onlyWhen(isNot("source", "table"), [nameField("outcome", "What was measured"), ...names]),
      ...onlyWhen(is("source", "lists"), lists),
      ...onlyWhen(is("source", "summary"), summary ?? []),
      ...whileTable(layout.fields),
    ],
    fromTable: layout.read,
  };
}

const list = (key: "x" | "y", hint?: string): Field => ({
  kind: "list",
  key,
  label: (values) => `Values, ${nameOf(values, key)}`,
  hint,
});

export const twoNames = (noun: string) => [
  nameField("x", `First ${noun}`, { across: 2 }),
  nameField("y", `Second ${noun}`, { across: 2 }),
];

export const oneSample = ({ summary, outcome = numeric }: SampleOptions = {}) =>
  samples([], [{ kind: "list", key: "x", label: "Values" }], oneColumn(outcome), summary);

export const twoGroups = ({ summary, outcome = numeric }: SampleOptions = {}) =>
  samples(twoNames("group"), [list("x"), list("y")], wideOrLong(outcome, false), summary);

/** `x` and `y` line up by subject. Half pairs are kept, for the analysis to use or drop. */
export const pairs = ({ summary, outcome = numeric }: SampleOptions = {}) =>
  samples(
    twoNames("condition"),
    [list("x"), list("y", "In the same order of subjects. Type NA for a missing value.")],
    wideOrLong(outcome, true),
    summary,
  );
