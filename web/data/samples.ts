import { type Field, is, onlyWhen } from "../form/fields.js";
import { type DataShape, nameField, nameOf } from "./shape.js";

/** The n, mean and SD of the sample at `key`. */
export const summaryFields = (key: "x" | "y"): Field[] => [
  { kind: "number", key: `${key}.n`, label: (values) => `n, ${nameOf(values, key)}`, across: 3 },
  { kind: "number", key: `${key}.mean`, label: (values) => `Mean, ${nameOf(values, key)}`, across: 3 },
  { kind: "number", key: `${key}.sd`, label: (values) => `SD, ${nameOf(values, key)}`, across: 3 },
];

/** Two independent groups, as `x` and `y`. `summary` gives the fields for summary figures, where those will do. */
export function twoGroups({ summary }: { summary?: Field[] } = {}): DataShape {
  const list = (key: "x" | "y"): Field => ({ kind: "list", key, label: (values) => `Values, ${nameOf(values, key)}` });
  return {
    fields: [
      {
        kind: "choice",
        key: "source",
        label: "Enter",
        local: true,
        inline: true,
        options: [["lists", "Values"], ...(summary ? [["summary", "Summary"] as const] : [])],
      },
      nameField("outcome", "What was measured"),
      nameField("x", "First group", { across: 2 }),
      nameField("y", "Second group", { across: 2 }),
      ...onlyWhen(is("source", "lists"), [list("x"), list("y")]),
      ...onlyWhen(is("source", "summary"), summary ?? []),
    ],
  };
}
