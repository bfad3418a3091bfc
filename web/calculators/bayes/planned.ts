// Fields and words for the study that is being planned.
import { type Field, is } from "../../form/fields.js";
import { count, counted, significant } from "../../words/format.js";

export const ratioField: Field = {
  kind: "number",
  key: "ratio",
  label: "Second group ÷ first",
  across: 2,
  when: is("design", "twoSample"),
};

const unitOf = (design: string | null | undefined) => (design === "paired" ? "pair" : "subject");

export const sizeLabel = (design: string | null | undefined) =>
  design === "paired" ? "Pairs" : design === "twoSample" ? "Subjects in the first group" : "Subjects";

export function sizeInWords(design: string | null | undefined, n: number, n2?: number): string {
  if (n2 === undefined) return counted(n, unitOf(design));
  return n === n2 ? `${count(n)} subjects in each group` : `groups of ${count(n)} and ${count(n2)} subjects`;
}

/** "a 90.2% chance", never rounded to certainty. */
export function aChance(share: number): string {
  if (share > 0.999) return "a chance above 99.9%";
  if (share < 0.001) return "a chance below 0.1%";
  const digits = significant(100 * share, share < 0.01 ? 1 : share < 0.1 ? 2 : 3);
  return `${/^(8|11|18)/.test(digits) ? "an" : "a"} ${digits}% chance`;
}
