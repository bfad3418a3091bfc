import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { nameField } from "../../data/shape.js";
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
import { topics } from "../topics.js";

const intervalsOf = (test: Result.BinomialTest) =>
  [
    { label: "Wilson", ...test.wilson },
    { label: "Exact", ...test.exact },
    { label: "Wald", ...test.wald },
  ].map((interval) => ({ ...interval, estimate: test.estimate }));

function rCode(test: Result.BinomialTest): string {
  const counts = [test.successes, test.trials];
  const options = { p: test.p0, alternative: rAlternative(test.alternative), "conf.level": test.level };
  return rLines(
    rComment("The exact test and interval"),
    rCall("binom.test", counts, options),
    rComment("The z test and Wilson's interval"),
    rCall("prop.test", counts, { ...options, correct: false }),
  );
}

export const binomial = calculator<Input.BinomialTestInput>()({
  id: "binomial",
  title: "One proportion",
  summary: "A proportion with its interval, and the exact binomial test.",
  goal: "analyse",
  topic: topics.binary,
  defaults: defaults.binomialTest,
  sections: [
    {
      title: "Data",
      fields: [
        nameField("outcome", "What counts as a success", { initial: "success" }),
        { kind: "number", key: "successes", label: "Successes", across: 2 },
        { kind: "number", key: "trials", label: "Trials", across: 2 },
      ],
    },
    { title: "Test", fields: [{ kind: "number", key: "p0", label: "Null proportion" }] },
    { title: "Test options", folded: true, fields: [levelField, alternativeField("The proportion")] },
  ],
  examples: [
    {
      title: "8 heads in 10 tosses",
      source: bbr("5.7.1"),
      values: { "names.outcome": "heads", successes: "8", trials: "10" },
    },
  ],

  async compute({ stats, input }) {
    return { ...(await stats.binomialTest(input)), underNull: await stats.binomialNull(input) };
  },

  view({ underNull, ...test }, { names: { outcome } }) {
    const format = formatFor(test.wilson);
    const intervals = intervalsOf(test);
    const tally = `${count(test.successes)} of ${count(test.trials)}`;
    const interval = confidence(test.level, test.wilson, format);
    const exact = `exact ${test.alternative === "twoSided" ? "" : "one-sided "}${pEquals(test.p)} against ${plain(test.p0)}`;
    const side = test.estimate === test.p0 ? "equal to" : test.estimate > test.p0 ? "above" : "below";
    return {
      answer: `The proportion of ${outcome} is ${format(test.estimate)} (${tally}; ${interval}), ${side} the null value (${exact}).`,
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
      ],
      paragraph: sentences(
        `The proportion of ${outcome} was ${tally}, or ${format(test.estimate)} (Wilson ${interval}).`,
        `The ${sidedness(test.alternative)} exact binomial test against ${plain(test.p0)} gave ${pEquals(test.p)}.`,
        computedWith,
      ),
      rCode: () => rCode(test),
    };
  },

  guide: {
    reading: [
      "The interval holds the proportions that are compatible with your count. P is the chance, if the null proportion were true, of a count no more likely than yours.",
      "Wilson's interval excludes the null value exactly when the z test rejects it. The exact interval puts half of the error in each tail, while the two-sided exact test sums the least likely outcomes wherever they lie, so near the limit these two can disagree.",
    ],
    method:
      "Trials must be independent, with one common probability. The intervals are Wilson's score interval, Clopper and Pearson's exact interval and Wald's. The z test uses the null variance and no continuity correction.",
    references: [bbr("5.7"), "Wilson (1927), Journal of the American Statistical Association 22, 209–212."],
  },
});
