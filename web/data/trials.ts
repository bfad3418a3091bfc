// An AB/BA trial's data: typed in, or from a wide or long table. `names.x` is treatment A.
import { InputError } from "../../wasm/api/errors.js";
import { type Field, is, isNot, onlyWhen, type Values } from "../form/fields.js";
import { binary, numeric, type OutcomeKind } from "./outcomes.js";
import { type DataShape, nameField, nameOf, sourceField, whileTable } from "./shape.js";
import { type TrialLists, trialLayout } from "./trial-layouts.js";

const sequenceKeys = ["ab", "ba"] as const;
const periodKeys = ["period1", "period2"] as const;

/** The local values of the typed lists. */
export type TypedTrial = Partial<Record<"ab" | "ba", Record<"period1" | "period2", (number | null)[]>>>;

const firstOf = (values: Values, sequence: string) => nameOf(values, sequence === "ab" ? "x" : "y");

function trial(kind: OutcomeKind, source: readonly [string, string], outcome: string, typed: Field[]): DataShape {
  const layout = trialLayout(kind);
  return {
    fields: [
      sourceField([source]),
      ...onlyWhen(isNot("source", "table"), [
        nameField("outcome", outcome),
        nameField("x", "Treatment A", { across: 2, initial: "A" }),
        nameField("y", "Treatment B", { across: 2, initial: "B" }),
        ...typed,
      ]),
      ...whileTable(layout.fields),
    ],
    fromTable: layout.read,
  };
}

const lists = sequenceKeys.flatMap((sequence) =>
  periodKeys.map(
    (period, index): Field => ({
      kind: "list",
      key: `${sequence}.${period}`,
      label: (values) => `${firstOf(values, sequence)} first: period ${index + 1}`,
      hint: sequence === "ba" && index === 1 ? "Keep the subjects in order. Type NA for a missing value." : undefined,
      local: true,
      owns: sequence === "ab" ? [period, "sequence"] : [],
    }),
  ),
);

export const continuousTrial = trial(numeric, ["lists", "Values"], "What was measured", lists);

export const outcomePairs = ["neither period", "period 2 only", "period 1 only", "both periods"];

const counts = outcomePairs.flatMap((pair, index) =>
  sequenceKeys.map(
    (sequence): Field => ({
      kind: "number",
      key: `${sequence}.${index}`,
      label: (values) => `${firstOf(values, sequence)} first: ${pair}`,
      across: 2,
    }),
  ),
);

export const binaryTrial = trial(
  binary,
  ["counts", "Counts"],
  "What counts as a success",
  onlyWhen(is("source", "counts"), counts),
);

/** The call's input, with the typed lists joined into the subjects' rows if the data were typed. */
export function withTrial<Input extends object>(input: Input, { ab, ba }: TypedTrial): Input & TrialLists {
  if (!ab || !ba) return input as Input & TrialLists;
  for (const [key, { period1, period2 }] of Object.entries({ ab, ba })) {
    if (period1.length === period2.length) continue;
    const reason = `Has ${period2.length} values, but period 1 has ${period1.length}. Type NA for a missing value.`;
    throw new InputError(`${key}.period2`, reason);
  }
  const [period1, period2] = periodKeys.map((key) =>
    Float64Array.from([...ab[key], ...ba[key]], (value) => value ?? Number.NaN),
  ) as [Float64Array, Float64Array];
  return { ...input, sequence: period1.map((_, place) => (place < ab.period1.length ? 1 : 2)), period1, period2 };
}

/** Moves an error about one subject's value to the typed list that holds it. */
export const atTypedList =
  ({ ab }: TypedTrial) =>
  (error: unknown): never => {
    const [, period, place] = (error instanceof InputError && /^(period[12])\[(\d+)\]$/.exec(error.field)) || [];
    if (!ab || !period) throw error;
    const beyond = Number(place) - ab.period1.length;
    throw new InputError(
      beyond < 0 ? `ab.${period}[${place}]` : `ba.${period}[${beyond}]`,
      (error as InputError).reason,
    );
  };
