// Fields and phrases that many calculators share.
import { type Result, version } from "../../wasm/api/public.js";
import type { Field } from "../form/fields.js";
import { counted, type Format, type Limits, listed, percent, range } from "../words/format.js";

export type Alternative = Result.BinomialTest["alternative"];

export const levelField: Field = { kind: "number", key: "level", label: "Interval level", across: 2 };

export const logField: Field = { kind: "toggle", key: "log", label: "Log scale: compare as a fold change" };

export const seedField: Field = { kind: "number", key: "seed", label: "Seed", across: 2 };

/** `subject` is what the test is about, as in "The difference". */
export const alternativeField = (subject: string, reference = "the null value"): Field => ({
  kind: "choice",
  key: "alternative",
  label: "Alternative",
  options: [
    ["twoSided", "Two-sided"],
    ["greater", `${subject} is above ${reference}`],
    ["less", `${subject} is below ${reference}`],
  ],
});

export const sidedness = (alternative: Alternative) => (alternative === "twoSided" ? "two-sided" : "one-sided");

/** "95% CI 1.2 to 3.4". */
export const confidence = (level: number, limits: Limits, format?: Format) =>
  `${percent(level)} CI ${range(limits, format)}`;

export const direction = (difference: number) => (difference > 0 ? "higher" : "lower");

/** A note on what was dropped, if anything was. */
export function missingNote(groups: [name: string, missing: number][]): string | undefined {
  const parts = groups
    .filter(([, missing]) => missing > 0)
    .map(([name, n]) => `${counted(n, "missing value")} of ${name}`);
  return parts.length > 0 ? `Left out: ${listed(parts)}.` : undefined;
}

export const computedWith = `Computed with Credence ${version}.`;

export const bbr = (section: string) => `Harrell, Biostatistics for Biomedical Research, section ${section}.`;
