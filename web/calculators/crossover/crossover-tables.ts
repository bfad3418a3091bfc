import type { Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import * as words from "../../words/format.js";
import type { ResultTable } from "../calculator.js";
import { reported } from "../means/t-test.js";
import { sequenceNames } from "./trial.js";

const { count, formatFor, percent, pValue, range, ratioFormatFor, scaledTo, significant } = words;

type Fit = Result.Crossover;

/** The treatment effect by each method, as it is reported. */
export function treatmentRows({ treatment, paired, koch, kochRatio }: Fit) {
  const ranks = kochRatio ?? koch.shift;
  return [
    { label: "Period-adjusted", ...(treatment.ratio ?? treatment), test: treatment, p: treatment.p },
    { label: "Simple paired", ...(paired.ratio ?? paired), test: paired, p: paired.p },
    ...(ranks ? [{ label: "Ranks (Koch)", ...ranks, test: undefined, p: koch.p }] : []),
  ];
}

const tOf = (test?: Result.ContrastTest) => (test ? significant(test.t) : "");

export const cellMeans = (fit: Fit) =>
  [fit.ab, fit.ba].map(({ period1, period2 }) => [period1, period2].map((cell) => cell.geometricMean ?? cell.mean));

export function meanFormat({ treatment, withinSd, meanA, meanB }: Fit): words.Format {
  return scaledTo(withinSd.estimate * (treatment.ratio ? Math.min(meanA, meanB) : 1));
}

export function crossoverTables(fit: Fit, names: Names): ResultTable[] {
  const { treatment, koch, withinSd, withinCv } = fit;
  const { format } = reported(treatment);
  const over = treatment.ratio ? "/" : "−";
  const interval = `${percent(treatment.level)} CI`;
  const columns = ["", treatment.ratio ? "Ratio" : "Estimate", interval, "P", "t"];
  const contrastRow = (label: string, test: Result.ContrastTest | undefined) => {
    if (!test) return [label, "", "The totals do not vary", "", ""];
    const shown = test.ratio ?? test;
    const own = test.ratio ? ratioFormatFor(shown) : formatFor(shown);
    return [label, own(shown.estimate), range(shown, own), pValue(test.p), tOf(test)];
  };
  const sd = scaledTo(withinSd.estimate);
  const means = cellMeans(fit);
  return [
    {
      title: `Treatment effect, ${names.x} ${over} ${names.y}`,
      columns,
      rows: treatmentRows(fit).map((row) => [
        row.label,
        format(row.estimate),
        range(row, format),
        pValue(row.p),
        tOf(row.test),
      ]),
      note: `Each t has ${count(treatment.df)} degrees of freedom, but the paired one ${count(fit.paired.df)}. The paired test ignores the periods: a period effect widens its interval, and biases it when the sequences differ in size. Koch's test is ${koch.exact ? "exact" : "by the normal approximation"}, with the Hodges-Lehmann estimate.`,
    },
    {
      title: "Period and carryover",
      columns,
      rows: [
        contrastRow(`Period, 1 ${over} 2`, fit.period),
        contrastRow(`Carryover, ${names.x} ${over} ${names.y}`, fit.carryover),
      ],
      note: "The carryover result never selects or alters the analysis. It compares the subjects' totals between sequences, so it is imprecise and mistakes a chance imbalance for carryover. Falling back on period 1 when its P is small raises the rate of false positives well above the stated level. Rule out carryover by a washout, from the biology.",
    },
    {
      title: treatment.ratio ? "Variation of the logarithms" : "Variation",
      columns: ["", "SD", interval],
      rows: [
        ["Within a subject", sd(withinSd.estimate), range(withinSd, sd)],
        ["Of a difference between periods", sd(fit.differenceSd), ""],
        ["Between subjects", sd(fit.betweenSd), ""],
      ],
      note:
        withinCv === undefined
          ? undefined
          : `The within-subject coefficient of variation is ${significant(100 * withinCv)}%.`,
    },
    {
      title: treatment.ratio ? "Geometric means" : "Means",
      columns: ["", "n", "Period 1", "Period 2"],
      rows: [fit.ab, fit.ba].map(({ total }, i) => [
        sequenceNames(names)[i] ?? "",
        count(total.n),
        ...(means[i] ?? []).map(meanFormat(fit)),
      ]),
    },
  ];
}
