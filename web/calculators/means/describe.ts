import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { oneSample } from "../../data/samples.js";
import { boxesFigure } from "../../plots/boxes.js";
import { ecdfFigure, normalEcdfFigure } from "../../plots/ecdf.js";
import { type Axis, colourOf, extentOf, type Figure, paper } from "../../plots/figure.js";
import { count, type Limits, percent, plain, range, scaledTo, sentences } from "../../words/format.js";
import { r, rAssign, rCall, rComment, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith, confidence, levelField, missingNote } from "../common.js";
import { planFromPilot } from "../planning/pilot.js";
import { topics } from "../topics.js";

/** The made-up sample of BBR 5.6.2. */
export const withOutlier = { "names.outcome": "response", x: "98 105 99 106 102 97 103 132" };

function histogramFigure(x: Axis, { x: edges, y: counts }: Result.Curve): Figure {
  const most = Math.max(...counts);
  const tallest = counts.indexOf(most);
  const [lower = 0, upper = 0] = edges.slice(tallest);
  return {
    title: "Histogram",
    alt: `${counts.length} bars. The tallest, from ${range({ lower, upper }, plain)}, holds ${count(most)}.`,
    height: 160,
    x: { ...x, domain: extentOf(edges, 0.02) },
    y: { label: "Count", ticks: "whole", domain: [0, most * 1.05] },
    marks: (plot) => [
      plot.rect([...counts], {
        ...{ x1: edges.slice(0, -1), x2: edges.slice(1), y1: 0, y2: counts },
        ...{ fill: colourOf(0), fillOpacity: 0.75, stroke: counts.length > 100 ? "none" : paper },
      }),
    ],
  };
}

const rCode = ({ x, log, level = 0.95, probabilities }: Input.DescribeInput, outcome: string) =>
  rLines(
    rAssign("x", x, outcome),
    `x <- ${log ? "log(x[!is.na(x)])" : "x[!is.na(x)]"}; n <- length(x)`,
    "c(n = n, mean = mean(x), sd = sd(x)); quantile(x)",
    rCall("quantile", [r("x"), probabilities ?? null]),
    "c(gini = Hmisc::GiniMd(x), fromMean = mean(abs(x - mean(x))),",
    "  fromMedian = mean(abs(x - median(x))), mad = mad(x, constant = 1))",
    rComment("Intervals for the mean and the SD"),
    `tails <- (1 + c(-1, 1) * ${level}) / 2`,
    "mean(x) + qt(tails, n - 1) * sd(x) / sqrt(n)",
    "sd(x) * sqrt((n - 1) / qchisq(rev(tails), n - 1))",
  );

export const describe = calculator<Input.DescribeInput>()({
  id: "describe",
  title: "Describe a sample",
  summary: "Centre, five measures of spread, quantiles and plots.",
  goal: "analyse",
  topic: topics.oneSample,
  defaults: defaults.describe,
  data: oneSample(),
  sections: [
    {
      title: "Options",
      folded: true,
      fields: [
        { kind: "toggle", key: "log", label: "Describe the natural logarithms" },
        { kind: "list", key: "probabilities", label: "Quantiles at" },
        levelField,
        { kind: "number", key: "bins", label: "Bars, roughly", optional: true, placeholder: "automatic", across: 2 },
      ],
    },
  ],
  examples: [{ title: "Eight values with an outlier", source: bbr("5.6.2"), values: withOutlier }],

  compute: ({ stats, input, options }) => stats.describe(input, options),

  view(sample, { input, names }) {
    const { log, level = 0.95, probabilities = [] } = input;
    const outcome = log ? `log ${names.outcome}` : names.outcome;
    const format = scaledTo(sample.sd / Math.sqrt(sample.n));
    const interval = (limits?: Limits) => (limits ? ` (${confidence(level, limits, format)})` : "");
    const cell = (limits?: Limits) => (limits ? range(limits, format) : "none");
    const quartiles = `quartiles ${format(sample.q1)} and ${format(sample.q3)}`;
    const axis = { label: outcome };
    const box = { ...sample.box, label: "Values" };
    return {
      answer: `The mean ${outcome} is ${format(sample.mean)}${interval(sample.meanInterval)} and its SD is ${format(sample.sd)}${interval(sample.sdInterval)}. The median of the ${count(sample.n)} values is ${format(sample.median)}, with ${quartiles}.`,
      notes: [
        sample.sd === 0 && "The values do not vary, so there are no intervals.",
        missingNote([[names.outcome, sample.missing]]),
      ],
      figures: [
        boxesFigure("The data", axis, [box]),
        histogramFigure(axis, sample.histogram),
        { ...ecdfFigure(axis, box), afterTables: true },
        normalEcdfFigure(axis, [box]),
      ],
      tables: [
        {
          title: "Mean and SD",
          columns: ["", "Estimate", `${percent(level)} CI`],
          rows: [
            ["Mean", format(sample.mean), cell(sample.meanInterval)],
            ["SD", format(sample.sd), cell(sample.sdInterval)],
          ],
          note: "Both intervals assume normal data, and the SD's depends on that however large the sample.",
        },
        {
          title: "Five measures of spread",
          columns: ["", "Value", "If normal, in SDs"],
          rows: [
            ["Standard deviation", format(sample.sd), "1.00"],
            ["Mean distance from the mean", format(sample.meanAbsDevFromMean), "0.80"],
            ["Mean distance from the median", format(sample.meanAbsDevFromMedian), "0.80"],
            ["Gini's mean difference", format(sample.giniMeanDifference), "1.13"],
            ["Median distance from the median", format(sample.medianAbsDev), "0.67"],
          ],
        },
        {
          title: "Quantiles",
          columns: ["", "Value"],
          rows: [
            ["Least", format(sample.min)],
            ...Array.from(sample.quantiles, (value, i) => [percent(probabilities[i] ?? 0), format(value)]),
            ["Greatest", format(sample.max)],
          ],
        },
      ],
      paragraph: sentences(
        `In ${count(sample.n)} observations, ${outcome} had a median of ${format(sample.median)} (${quartiles}; range ${range({ lower: sample.min, upper: sample.max }, format)}) and a mean of ${format(sample.mean)} (SD ${format(sample.sd)}).`,
        computedWith,
      ),
      rCode: () => rCode(input, names.outcome),
      next: [
        {
          label: "Compare the mean with a value",
          calculator: "one-sample-t",
          values: { log: String(log) },
          withData: true,
        },
        ...planFromPilot({ design: "oneSample", kind: "between", sd: sample.sd, df: sample.n - 1, log, names }),
      ],
    };
  },

  guide: {
    reading: [
      "The SD squares each distance, so one outlier can dominate it. Gini's mean difference, the average distance between two subjects, is sturdier; the median distance is the sturdiest and the least precise.",
      "To say how much subjects vary, report the SD or the quartiles. The standard error says only how precise the mean is.",
    ],
    method:
      "Quantiles are interpolated as R does by default. Whiskers reach the furthest values within 1.5 interquartile ranges of the box. The mean's interval is from the t distribution and the SD's from chi-square.",
    references: [bbr("5.6.2"), bbr("5.12.1")],
  },
});
