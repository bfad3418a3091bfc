import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { colourOf, extentOf, type Figure, ink, muted } from "../../plots/figure.js";
import { count, percent, plain, sentences, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, levelField } from "../common.js";
import { topics } from "../topics.js";
import * as lab from "./lab.js";
import { describePopulation, populationFields } from "./population.js";

const published = { distribution: "logNormal", sdLog: 1.65, n: 50_000, level: 0.95 };

function firstIntervalsFigure({ firstIntervals, mean }: Result.Coverage): Figure {
  const rows = firstIntervals.map((interval, index) => ({ ...interval, x: index + 1 }));
  const groups = [
    { label: "Covers the mean", colour: muted, rows: rows.filter((row) => row.lower <= mean && row.upper >= mean) },
    { label: "Too high", colour: colourOf(0), rows: rows.filter((row) => row.lower > mean) },
    { label: "Too low", colour: colourOf(1), rows: rows.filter((row) => row.upper < mean) },
  ];
  // One huge interval would flatten all the others.
  const reaches = rows.map((row) => Math.max(row.upper - mean, mean - row.lower)).sort((a, b) => a - b);
  const reach = 1.5 * (reaches[Math.floor(rows.length * 0.9)] ?? 1);
  const limits = rows.flatMap((row) => [Math.max(row.lower, mean - reach), Math.min(row.upper, mean + reach), mean]);
  return {
    title: `The first ${count(rows.length)} intervals`,
    alt: groups.map(({ label, rows }) => `${label}: ${rows.length}.`).join(" "),
    x: { label: "Study", domain: [0, rows.length + 1], ticks: "whole" },
    y: { label: `Interval for the mean, which is ${significant(mean, 4)}`, domain: extentOf(limits, 0.03) },
    legend: groups.map(({ label, colour }) => ({ label, colour })),
    marks: (plot, width) => [
      groups.map(({ rows, colour }, miss) => {
        const style = { x: "x", clip: true, opacity: miss ? 1 : 0.55 };
        return [
          plot.ruleX(rows, { ...style, y1: "lower", y2: "upper", stroke: colour, strokeWidth: miss ? 2.2 : 1 }),
          plot.dot(rows, { ...style, y: "estimate", fill: colour, r: (miss ? 2 : 1) + width / 700 }),
        ];
      }),
      plot.ruleY([mean], { stroke: ink }),
    ],
  };
}

export const simulateCoverage = calculator<Input.CoverageInput>()({
  id: "simulate-coverage",
  title: "Does the t interval cover?",
  summary: "How often each limit misses the mean when data are skewed or have outliers.",
  goal: "learn",
  topic: topics.intervals,
  defaults: defaults.simulateCoverage,
  sampled: true,
  sections: [
    { title: "Each study", fields: [...populationFields, lab.numberField("n", "Sample size"), levelField] },
    lab.simulationSection({
      kind: "number",
      key: "largestN",
      label: "Follow the errors up to a sample of",
      optional: true,
      placeholder: "The sample size",
    }),
  ],
  examples: [
    {
      title: "Log-normal data, n = 50,000",
      source: bbr("5.1.1"),
      values: { distribution: "logNormal", sdLog: "1.65", n: "50000", studies: "5000" },
    },
    {
      title: "Exponential data, n = 20",
      source: "Mild skew in a small study.",
      values: { distribution: "exponential", n: "20", largestN: "2000" },
    },
    { title: "Normal data, n = 10", source: "Here the interval is exact.", values: { n: "10", largestN: "1000" } },
  ],

  compute: (run, show: (early: Result.Coverage) => void) => lab.streamed(run.stats.simulateCoverage, run, show),

  view(result, { input }) {
    const { n, level = 0 } = input;
    const { monteCarlo, byN, nominalTail } = result;
    const population = describePopulation(input);
    const tails = [
      ["Lower limit too high", "lowerLimitTooHigh"],
      ["Upper limit too low", "upperLimitTooLow"],
    ] as const;
    const finding = `${lab.inStudies(result)} of ${count(n)} values from ${population.words}, the share of ${percent(level)} t intervals that lay wholly above the mean was ${lab.withNamedInterval(monteCarlo.lowerLimitTooHigh)}, and wholly below it ${lab.withInterval(monteCarlo.upperLimitTooLow)}. Each should be ${plain(nominalTail)}.`;
    return {
      answer: finding,
      figures: [
        firstIntervalsFigure(result),
        byN.length > 1 &&
          lab.rateCurvesFigure({
            title: "Each limit's error by sample size",
            x: { label: "Sample size", log: true },
            y: { label: "Share of intervals that miss" },
            at: byN.map((errors) => errors.n),
            series: tails.map(([label, key]) => [label, byN.map((errors) => errors[key])]),
            nominal: nominalTail,
            marked: n,
          }),
      ],
      tables: [
        lab.withPublished(
          {
            title: `With ${count(n)} values`,
            columns: ["", "Nominal", "Simulated"],
            rows: [
              ...tails.map(([label, key]) => [label, plain(nominalTail), lab.withInterval(monteCarlo[key])]),
              ["Coverage", plain(level), lab.withInterval(monteCarlo.coverage)],
            ],
            note: lab.intervalNote,
          },
          lab.matches(input, published) && ["0.0182", "0.0406", "0.9412"],
        ),
        {
          title: "By sample size",
          folded: true,
          columns: ["n", ...tails.map(([label]) => label), "Coverage"],
          rows: byN.map((at) => [
            count(at.n),
            ...[at.lowerLimitTooHigh, at.upperLimitTooLow, at.coverage].map((share) => lab.withInterval(share)),
          ]),
        },
      ],
      paragraph: sentences(
        finding,
        `The coverage was ${lab.withInterval(monteCarlo.coverage)}.`,
        lab.provenance(result),
      ),
      rCode: () =>
        rLines(
          lab.rDesign(result, { n, level, mu: result.mean }),
          population.draw,
          `limits <- replicate(studies, t.test(draw(n), conf.level = level)$conf.int)
c(lowerTooHigh = mean(limits[1, ] > mu), upperTooLow = mean(limits[2, ] < mu))`,
        ),
    };
  },

  guide: {
    reading: [
      "A 95% interval should miss the true mean from above in 2.5% of studies, and from below in another 2.5%. With skewed data a sample that lacks the rare large values has both a low mean and a small SD, so the upper limit falls short far more often.",
      "The total can look right while both tails are wrong. The central limit theorem promises that the errors even out, but not at what sample size.",
    ],
    method:
      "Each study draws independent values and computes the one-sample t interval. The curve uses the first values of the same samples.",
    references: [bbr("5.1.1")],
  },
});
