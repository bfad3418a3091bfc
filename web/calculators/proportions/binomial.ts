import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { intervalsFigure } from "../../plots/intervals.js";
import { massFigure } from "../../plots/mass.js";
import {
  count,
  formatFor,
  pEquals,
  percent,
  plain,
  pValue,
  range,
  sentences,
  significant,
} from "../../words/format.js";
import { rAlternative, rCall, rComment, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { alternativeField, bbr, computedWith, confidence, levelField, sidedness } from "../common.js";
import { threeWays, threeWaysReading } from "../three-ways.js";
import { topics } from "../topics.js";
import { coin, oneCount, type Shape, shapeFields } from "./counts.js";

const intervalsOf = (test: Result.BinomialTest) =>
  [
    { label: "Wilson", ...test.wilson },
    { label: "Exact", ...test.exact },
    { label: "Wald", ...test.wald },
  ].map((interval) => ({ ...interval, estimate: test.estimate }));

const ranges = { twoSided: "0, 1", greater: "p0, 1", less: "0, p0" };

function rCode(test: Result.BinomialTest, { alpha, beta }: Shape): string {
  const counts = [test.successes, test.trials];
  const options = { p: test.p0, alternative: rAlternative(test.alternative), "conf.level": test.level };
  return rLines(
    rComment("The exact test and interval"),
    rCall("binom.test", counts, options),
    rComment("The z test and Wilson's interval"),
    rCall("prop.test", counts, { ...options, correct: false }),
    rComment("The Bayes factor"),
    `s <- ${test.successes}; f <- ${test.trials} - s; p0 <- ${test.p0}`,
    `logMass <- function(a, b) lbeta(a, b) + log(diff(pbeta(c(${ranges[test.alternative]}), a, b)))`,
    `exp(logMass(${alpha} + s, ${beta} + f) - logMass(${alpha}, ${beta}) - s * log(p0) - f * log1p(-p0))`,
  );
}

export const binomial = calculator<Input.BinomialTestInput, Shape>()({
  id: "binomial",
  title: "One proportion",
  summary: "A proportion with its interval, and the exact binomial test.",
  goal: "analyse",
  topic: topics.binary,
  defaults: defaults.binomialTest,
  data: oneCount,
  sections: [
    { title: "Test", fields: [{ kind: "number", key: "p0", label: "Null proportion" }] },
    { title: "Test options", folded: true, fields: [levelField, alternativeField("The proportion")] },
    { title: "Bayes factor", folded: true, fields: shapeFields({ local: true, initial: "1" }) },
  ],
  examples: [
    {
      title: "8 heads in 10 tosses",
      source: bbr("5.7.1"),
      values: coin,
    },
  ],

  async compute({ stats, input, local: { alpha, beta } }) {
    const { level: _, ...tested } = input;
    return {
      ...(await stats.binomialTest(input)),
      underNull: await stats.binomialNull(input),
      support: await stats.supportBinomial(tested),
      factor: await stats.bayesFactorBinomial({ ...tested, alpha, beta }),
    };
  },

  view(test, { names: { outcome }, local }) {
    const { underNull } = test;
    const format = formatFor(test.wilson);
    const views = threeWays(test, {
      x: { label: `Proportion of ${outcome}` },
      format,
      test,
      nullValue: { key: "p0", value: test.p0 },
      prior: {
        width: local.alpha + local.beta,
        label: "Weight of the prior, α + β, at the same mean",
        words: `has a beta(${plain(local.alpha)}, ${plain(local.beta)}) prior`,
      },
    });
    const disagree = test.p < 1 - test.level !== (test.p0 < test.exact.lower || test.p0 > test.exact.upper);
    const intervals = intervalsOf(test);
    const tally = `${count(test.successes)} of ${count(test.trials)}`;
    const interval = confidence(test.level, test.wilson, format);
    const exact = `exact ${test.alternative === "twoSided" ? "" : "one-sided "}${pEquals(test.p)} against ${plain(test.p0)}`;
    const side = test.estimate === test.p0 ? "equal to" : test.estimate > test.p0 ? "above" : "below";
    return {
      answer: `The proportion of ${outcome} is ${format(test.estimate)} (${tally}; ${interval}), ${side} the null value (${exact}).`,
      notes: [
        disagree &&
          test.alternative === "twoSided" &&
          "Here the exact test and the exact interval disagree about the null value. The interval allows half of the error in each tail, while the test sums the least likely counts wherever they lie.",
      ],
      figures: [
        intervalsFigure({
          title: `Three ${percent(test.level)} intervals`,
          alt: intervals.map((one) => `${one.label}: ${range(one, format)}.`).join(" "),
          x: { label: `Proportion of ${outcome}` },
          rows: intervals,
          reference: { value: test.p0, label: `Null value, ${plain(test.p0)}` },
        }),
        massFigure({
          title: `What to expect if the proportion is ${plain(test.p0)}`,
          alt: `The binomial distribution of ${count(test.trials)} trials. The shaded outcomes sum to ${pEquals(test.p)}.`,
          x: { label: `Count of ${outcome} in ${count(test.trials)} trials` },
          y: { label: "Probability" },
          mass: underNull.mass,
          marked: {
            label: "Summed for the exact P",
            includes: (k) => k <= underNull.lowerEnd || k >= underNull.upperStart,
          },
          observed: { label: `Observed, ${count(test.successes)}`, value: test.successes },
        }),
        ...views.figures,
      ],
      tables: [
        {
          title: "Intervals",
          columns: ["", "Estimate", `${percent(test.level)} CI`],
          rows: intervals.map((one) => [one.label, format(test.estimate), range(one, format)]),
          note: "Report Wilson's. The exact interval is wider than it need be; Wald's is too narrow and can pass 0 or 1.",
        },
        {
          title: "Tests",
          columns: ["", "z", "P"],
          rows: [
            ["Exact binomial test", "", pValue(test.p)],
            ["z test", significant(test.z, 4), pValue(test.pNormal)],
          ],
        },
        views.table,
      ],
      paragraph: sentences(
        `The proportion of ${outcome} was ${tally}, or ${format(test.estimate)} (Wilson ${interval}).`,
        `The ${sidedness(test.alternative)} exact binomial test against ${plain(test.p0)} gave ${pEquals(test.p)}.`,
        computedWith,
      ),
      rCode: () => rCode(test, local),
      next: [{ label: "Bayesian analysis of these data", calculator: "beta-binomial", values: {}, withData: true }],
    };
  },

  guide: {
    reading: [
      "The interval holds the proportions that are compatible with your count. P is the chance, if the null proportion were true, of a count no more likely than yours.",
      "Wilson's interval excludes the null value exactly when the z test rejects it. The exact interval puts half of the error in each tail, while the two-sided exact test sums the least likely outcomes wherever they lie, so near the limit these two can disagree.",
      threeWaysReading,
    ],
    method:
      "Trials must be independent, with one common probability. The intervals are Wilson's score interval, Clopper and Pearson's exact interval and Wald's. The z test uses the null variance and no continuity correction.",
    references: [bbr("5.7"), "Wilson (1927), Journal of the American Statistical Association 22, 209–212."],
  },
});
