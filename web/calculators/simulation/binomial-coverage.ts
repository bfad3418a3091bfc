import { defaults, type Input } from "../../../wasm/api/public.js";
import { curvesFigure } from "../../plots/curves.js";
import { colourOf } from "../../plots/figure.js";
import { counted, percent, plain, sentences } from "../../words/format.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith, levelField } from "../common.js";
import { topics } from "../topics.js";
import { numberField } from "./lab.js";

const share = (value: number) => value.toFixed(4);

export const binomialCoverage = calculator<Input.BinomialCoverageInput>()({
  id: "binomial-coverage",
  title: "Do intervals for a proportion cover?",
  summary: "The exact coverage of the Wilson, exact and Wald intervals at every true proportion.",
  goal: "learn",
  topic: topics.intervals,
  defaults: defaults.binomialCoverage,
  sections: [
    {
      title: "Each study",
      fields: [
        numberField("trials", "Trials"),
        levelField,
        { kind: "number", key: "p", label: "True proportion", slider: { min: 0.01, max: 0.99, step: 0.01 } },
      ],
    },
  ],
  examples: [
    { title: "10 tosses of a bent coin", source: bbr("5.7.1"), values: { trials: "10", p: "0.8" } },
    {
      title: "A rare outcome in 100",
      source: "Wald's interval fails even here.",
      values: { trials: "100", p: "0.02" },
    },
  ],

  compute: ({ stats, input, options }) => stats.binomialCoverage(input, options),

  view({ wilson, exact, wald }, { input: { trials, p = 0, level = 0 } }) {
    const intervals = Object.entries({ Wilson: wilson, Exact: exact, Wald: wald });
    const answer = `With ${counted(trials, "trial")} and a true proportion of ${plain(p)}, the chance that the ${percent(level)} interval covers it is ${share(wilson.coverage)} for Wilson's, ${share(exact.coverage)} for the exact interval and ${share(wald.coverage)} for Wald's.`;
    const floor = Math.max(0, 1 - 4 * (1 - level));
    return {
      answer,
      figures: intervals.map(([name, one], index) =>
        curvesFigure({
          title: `${name} interval`,
          alt: `Coverage is jagged in the true proportion, with a mean of ${share(one.mean)} and a least value of ${share(one.least)}.`,
          height: 130,
          x: { label: "True proportion", domain: [0, 1] },
          y: { label: one.least < floor ? `Coverage, cut off at ${plain(floor)}` : "Coverage", domain: [floor, 1] },
          series: [{ curve: one.byP, colour: colourOf(index) }],
          horizontals: [level],
          handles: [{ key: "p", value: p }],
        }),
      ),
      tables: [
        {
          title: "Coverage",
          columns: ["", `At ${plain(p)}`, "Lower limit too high", "Upper limit too low", "Mean", "Least"],
          rows: intervals.map(([name, one]) => [
            name,
            ...[one.coverage, one.lowerLimitTooHigh, one.upperLimitTooLow, one.mean, one.least].map(share),
          ]),
          note: "The mean and the least are over true proportions of 0.001, 0.002 and so on to 0.999.",
        },
      ],
      paragraph: sentences(answer, "These are exact sums of binomial probabilities.", computedWith),
      rCode: () => `n <- ${trials}; p <- ${p}; tail <- (1 - ${level}) / 2
k <- 0:n; z <- qnorm(1 - tail)
covers <- function(inside) sum(dbinom(k, n, p)[inside])
c(wilson = covers(abs(k - n * p) <= z * sqrt(n * p * (1 - p))),
  exact = covers(qbeta(tail, k, n - k + 1) <= p & p <= qbeta(1 - tail, k + 1, n - k)),
  wald = covers(abs(k - n * p) <= z * sqrt(k * (1 - k / n))))`,
    };
  },

  guide: {
    reading: [
      "Counts are whole numbers, so no interval has its stated coverage at every proportion. Wilson's is right on average, the exact interval never falls below its level and is wider for it, and Wald's falls far short near 0 and 1.",
    ],
    method: "Nothing is simulated: the coverage is the total probability of the counts whose interval holds the truth.",
    references: [bbr("5.7")],
  },
});
