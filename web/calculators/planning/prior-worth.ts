import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { curvesFigure } from "../../plots/curves.js";
import { colourOf, ink, muted } from "../../plots/figure.js";
import { count, counted, plain, probability, scaledTo, sentences, significant } from "../../words/format.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith } from "../common.js";
import { topics } from "../topics.js";
import { numberField } from "./plan.js";

const subjects = (n: number | undefined) => (n === undefined ? "–" : significant(n));

const rCode = (
  input: Input.PriorWorthInput,
) => `n <- ${input.n}; mean <- ${input.mean}; sd <- ${input.sd}; cut <- ${input.cut}
prior_mean <- ${input.priorMean}; prior_sd <- ${input.priorSd}
(k <- (sd / prior_sd)^2) # the prior, in subjects
(centre <- (n * mean + k * prior_mean) / (n + k)); (spread <- sd / sqrt(n + k))
pnorm((centre - cut) / spread); pnorm((mean - cut) / (sd / sqrt(n))) # with this prior, and a flat one
(n + k) * ((centre - cut) / (mean - cut))^2 # the size that is as sure under a flat prior
lean <- (prior_mean - cut) / (mean - cut)
(n + sqrt(n^2 + 4 * n * k * (1 - lean))) / 2 - k * lean - n # the extra subjects`;

function worthWords({ equivalentN, extraN }: Result.PriorWorth, n: number): string {
  return sentences(
    equivalentN === undefined
      ? "The prior outweighs the data on this question, so no size under a flat prior matches it."
      : `With this prior, ${counted(n, "subject says", "subjects say")} as much as ${subjects(equivalentN)} would under a flat one.`,
    extraN !== undefined &&
      `To be as sure as a flat prior is with ${count(n)}, it needs ${subjects(Math.abs(extraN))} ${extraN < 0 ? "fewer" : "more"}.`,
  );
}

export const priorWorth = calculator<Input.PriorWorthInput>()({
  id: "prior-worth",
  title: "What a prior is worth",
  summary: "A prior's weight in subjects, and the extra subjects that a sceptical one costs.",
  goal: "plan",
  topic: topics.bayesianPlan,
  defaults: defaults.priorWorth,
  sections: [
    {
      title: "Study",
      fields: [
        numberField("n", "Subjects", { across: 3 }),
        numberField("mean", "Mean", { across: 3 }),
        numberField("sd", "SD", { across: 3 }),
        numberField("cut", "Is the true mean above"),
      ],
    },
    {
      title: "Normal prior",
      fields: [
        numberField("priorMean", "Prior mean", { across: 2 }),
        numberField("priorSd", "Prior SD", { across: 2 }),
        { kind: "list", key: "priorVariances", label: "Prior variances to compare", optional: true },
      ],
    },
  ],
  examples: [
    {
      title: "A weak prior on blood pressure",
      source: bbr("5.6.2"),
      values: { n: "8", mean: "105", sd: "10", priorMean: "150", priorSd: "50", cut: "110" },
    },
    {
      title: "The cost of scepticism",
      source: bbr("5.6.2, figure 5.4"),
      values: { n: "20", mean: "0.4", sd: "1", priorSd: "0.5", priorVariances: "0.05 0.1 0.25 0.5 1 4 100" },
    },
  ],

  compute: ({ stats, input }) => stats.priorWorth(input),

  view(worth, { input }) {
    const { n, mean, sd, priorMean = 0, priorSd, cut = 0 } = input;
    const format = scaledTo(worth.posteriorSd);
    const words = worthWords(worth, n);
    const chances = `The probability that the true mean is above ${plain(cut)} is ${probability(worth.above)}, against ${probability(worth.aboveFlat)} under a flat prior.`;
    const costs = worth.costs.filter(({ extraByN }) => extraByN.x.length > 1);
    const ends = [worth.prior.x[0] ?? 0, worth.prior.x.at(-1) ?? 0] as const;
    return {
      answer: words,
      notes: [chances],
      figures: [
        curvesFigure({
          title: "What the prior changes",
          alt: chances,
          x: { label: "True mean, in the outcome's units", domain: ends },
          y: { label: "Density", ticks: "none" },
          series: [
            { curve: worth.posterior, label: "Posterior", shade: [{ lower: cut, upper: Number.POSITIVE_INFINITY }] },
            { curve: worth.posteriorFlat, label: "Under a flat prior" },
            { curve: worth.prior, label: "Prior", colour: muted },
          ],
          verticals: [cut],
        }),
        costs.length > 0 &&
          curvesFigure({
            title: "Extra subjects that the prior needs",
            alt: `The extra subjects by sample size. ${words}`,
            x: { label: "Subjects under a flat prior", ticks: "whole" },
            y: { label: "Extra subjects" },
            series: costs.map((cost, i) => ({
              curve: cost.extraByN,
              label: `Prior SD ${significant(cost.priorSd)}`,
              colour: i < 6 ? colourOf(i) : ink,
            })),
            points: worth.extraN === undefined ? [] : [{ x: n, y: worth.extraN }],
          }),
      ],
      tables: [
        {
          title: "This prior",
          columns: ["", "Value"],
          rows: [
            ["Posterior mean", format(worth.posteriorMean)],
            ["Posterior SD", format(worth.posteriorSd)],
            ["The prior's precision, in subjects", subjects(worth.priorN)],
            ["Equivalent size under a flat prior", subjects(worth.equivalentN)],
          ],
        },
        {
          title: "The cost of each prior",
          columns: ["Prior SD", "Prior chance of an SD or more above", `Extra subjects at ${count(n)}`],
          rows: worth.costs.map((cost) => [
            significant(cost.priorSd),
            probability(cost.priorAboveOneSd, 1e-6),
            subjects(cost.extraN),
          ]),
        },
      ],
      paragraph: sentences(
        `We assume normal data with a known SD of ${plain(sd)}, a sample mean of ${plain(mean)}, and a normal prior on the true mean with mean ${plain(priorMean)} and SD ${plain(priorSd)}.`,
        chances,
        words,
        computedWith,
      ),
      rCode: () => rCode(input),
    };
  },

  guide: {
    reading: [
      "A prior that leans against the data's conclusion acts like losing subjects, and one that leans towards it like gaining some. The worth depends on the question, so it is measured by the probability that you care about.",
      "A sceptical prior is centred on the value in question. Its cost then does not depend on the sample mean, and never exceeds the data's variance over the prior's.",
    ],
    method:
      "The conjugate normal model with a known SD. Sizes are matched on the posterior probability that the true mean is above the value, with the sample mean held fixed.",
    references: [bbr("5.6.2")],
  },
});
