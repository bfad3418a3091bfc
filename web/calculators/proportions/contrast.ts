// What the comparisons of separate and of paired proportions share.
import type { Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import type { Figure } from "../../plots/figure.js";
import { intervalsFigure } from "../../plots/intervals.js";
import { formatFor, pEquals, percent, pValue, range, ratioFormatFor, significant } from "../../words/format.js";
import { type Alternative, alternativeField, confidence, direction, levelField } from "../common.js";

type Contrast = Pick<Result.PairedProportions, "x" | "y" | "difference" | "chiSquare" | "pChiSquare">;

export interface TestOptions {
  level: number;
  alternative: Alternative;
}

export const testOptions = {
  title: "Test options",
  folded: true,
  fields: [levelField, alternativeField("The difference", "0")],
};

export const cerebrovascular =
  "Jones and Kenward's crossover trial in cerebrovascular deficiency, both centres pooled as by Kurosawa, Shimokawa and Miyaoka.";

export const cerebrovascularNames = { "names.outcome": "normal ECG", "names.x": "drug", "names.y": "placebo" };

/** "0.12 (95% CI 0.01 to 0.2)". */
export const withInterval = (estimate: Result.Estimate, level: number, format = formatFor(estimate)) =>
  `${format(estimate.estimate)} (${confidence(level, estimate, format)})`;

/** `test` names the P-value. */
export function contrastAnswer(
  contrast: Contrast,
  { x, y, outcome }: Names,
  options: TestOptions,
  test: string,
  p: number,
) {
  const { difference } = contrast;
  const format = formatFor(difference);
  const comparison = difference.estimate === 0 ? "the same" : direction(difference.estimate);
  const sided = options.alternative === "twoSided" ? "" : "one-sided ";
  return `The proportion of ${outcome} is ${comparison} for ${x} (${format(contrast.x.estimate)}) ${difference.estimate === 0 ? "as" : "than"} for ${y} (${format(contrast.y.estimate)}): a difference of ${format(difference.estimate)} (${confidence(options.level, difference, format)}; ${test} ${sided}${pEquals(p)}).`;
}

/** Says what an empty cell has done to a ratio. `zeros` is why it is 0/0, if it is. */
export function ratioNote(name: string, ratio: Result.Estimate | undefined, zeros: string): string | undefined {
  if (!ratio) return `The ${name} is undefined, because ${zeros}.`;
  if (ratio.estimate > 0 && Number.isFinite(ratio.estimate)) return undefined;
  const [value, limit] = ratio.estimate === 0 ? ["0", "an upper"] : ["infinite", "a lower"];
  return `A count of 0 makes the ${name} ${value}, so the data give only ${limit} limit.`;
}

export const estimateRow = (label: string, estimate: Result.Estimate | undefined, ratio = false) => {
  if (!estimate) return [label, "undefined", "none"];
  const format = (ratio ? ratioFormatFor : formatFor)(estimate);
  return [label, format(estimate.estimate), range(estimate, format)];
};

export const estimatesTable = (contrast: Contrast, { x, y }: Names, level: number, ratios: string[][]) => ({
  title: "Estimates",
  columns: ["", "Estimate", `${percent(level)} CI`],
  rows: [
    estimateRow(x, contrast.x),
    estimateRow(y, contrast.y),
    estimateRow("Difference", contrast.difference),
    ...ratios,
  ],
});

export const testsTable = ({ chiSquare, pChiSquare }: Contrast, exact: string, p: number) => ({
  title: "Tests",
  columns: ["", "χ²", "P"],
  rows: [
    [exact, "", pValue(p)],
    ["Chi-square, uncorrected", significant(chiSquare ?? Number.NaN, 4), pValue(pChiSquare ?? Number.NaN)],
  ],
});

export function contrastFigures(contrast: Contrast, { x, y, outcome }: Names, level: number): Figure[] {
  return [
    intervalsFigure({
      title: "The proportions",
      alt: `${x}: ${withInterval(contrast.x, level)}. ${y}: ${withInterval(contrast.y, level)}.`,
      x: { label: `Proportion of ${outcome}, with ${percent(level)} CI` },
      rows: [
        { ...contrast.x, label: x },
        { ...contrast.y, label: y },
      ],
    }),
    intervalsFigure({
      title: "The difference",
      alt: `The difference is ${withInterval(contrast.difference, level)}.`,
      x: { label: `Difference in proportions, ${x} − ${y}` },
      rows: [{ ...contrast.difference, label: `${percent(level)} CI` }],
      reference: { value: 0, label: "Equal proportions" },
    }),
  ];
}

/** The level of the two-sided interval that has the same limit as ours. */
export const twoSidedLevel = ({ level, alternative }: TestOptions) =>
  alternative === "twoSided" ? `${level}` : `2 * ${level} - 1`;
