// The fields that the calculators of proportions share.
import { oneProportion } from "../../data/binary.js";
import { nameField } from "../../data/shape.js";
import type { Field, NumberField } from "../../form/fields.js";

export interface Shape {
  alpha: number;
  beta: number;
}

export const successField = nameField("outcome", "What counts as a success", { initial: "success" });

export const oneCount = oneProportion({
  counts: [
    successField,
    { kind: "number", key: "successes", label: "Successes", across: 2 },
    { kind: "number", key: "trials", label: "Trials", across: 2 },
  ],
  input: (tally) => tally,
});

export const coin = { "names.outcome": "heads", successes: "8", trials: "10" };

export const shapeFields = (more: Partial<NumberField> = {}): Field[] => [
  { kind: "number", key: "alpha", label: "Beta prior, α", hint: "Like so many successes.", across: 2, ...more },
  { kind: "number", key: "beta", label: "Beta prior, β", hint: "Like so many failures.", across: 2, ...more },
];
