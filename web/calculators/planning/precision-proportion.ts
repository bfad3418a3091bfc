import { defaults, type Input } from "../../../wasm/api/public.js";
import { is, isNot, onlyWhen } from "../../form/fields.js";
import { plain, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr } from "../common.js";
import { topics } from "../topics.js";
import { type Named, namesSection, numberField, oneGroup, outcomeOf, segments } from "./plan.js";
import * as precision from "./precision.js";

function rMargin({ p, interval = "confidence", prior }: Input.PrecisionProportionInput): string {
  const limit = (below: string) => `qbeta(${below}, x + ${prior?.alpha}, n - x + ${prior?.beta})`;
  const halfWidth = {
    confidence: "z * sqrt(x * (n - x) / n + z^2 / 4) / (n + z^2) # Wilson's",
    credible: `(${limit("1 - tail")} -\n  ${limit("tail")}) / 2`,
    odds: "z / sqrt(x * (n - x) / n)",
  }[interval ?? "confidence"];
  const typical = interval === "confidence" ? "max(half(n * p, n), z * sqrt(p * (1 - p) / n))" : "half(n * p, n)";
  return rLines(
    `p <- ${p}; z <- -qnorm(tail)`,
    `half <- function(x, n) ${halfWidth}`,
    `margin <- function(n) ${typical}`,
    "chance <- function(n, target) sum(dbinom(0:n, n, p)[half(0:n, n) <= target * (1 + 1e-12)])",
  );
}

export const precisionProportion = calculator<Input.PrecisionProportionInput, Named>()({
  id: "precision-proportion",
  title: "Precision of a proportion",
  summary: "The sample size for a confidence or credible interval of a proportion, or of its odds.",
  goal: "plan",
  topic: topics.precision,
  defaults: defaults.precisionProportion,
  sections: [
    {
      title: "Design",
      fields: [
        segments("interval", "Interval", [
          ["confidence", "Confidence"],
          ["credible", "Credible"],
          ["odds", "Of the odds"],
        ]),
        precision.findField(),
        numberField("p", "Proportion to expect", {
          hint: ({ interval }) => `0.5 is the ${interval === "odds" ? "best case for the odds" : "worst case"}.`,
        }),
        ...onlyWhen(is("interval", "credible"), [
          numberField("prior.alpha", "Beta prior: α", { across: 2 }),
          numberField("prior.beta", "Beta prior: β", { across: 2 }),
        ]),
      ],
    },
    {
      title: "Target",
      fields: precision.targetFields(
        [
          { ...precision.marginField("0.05 is five percentage points."), when: isNot("interval", "odds") },
          { ...precision.factorField, initial: "1.25", when: is("interval", "odds") },
        ],
        "Subjects",
      ),
    },
    namesSection(false),
  ],
  examples: [
    {
      title: "To within 0.1",
      source: `${bbr("5.7.4")} Its 96 is 96.04 rounded down.`,
      values: { margin: "0.1", n: "100" },
    },
    {
      title: "Credible intervals under a flat prior",
      source: bbr("5.7.4, figure 5.6"),
      values: { interval: "credible", margin: "0.1", n: "100" },
    },
    {
      title: "The odds, from 384 subjects",
      source: bbr("5.7.4, figure 5.7"),
      values: { interval: "odds", find: "margin", n: "384", p: "0.25", margin: "0.05" },
    },
  ],

  compute: ({ stats, input, options }) => stats.precisionProportion({ ...input, sensitivity: true }, options),

  view(plan, { input, local }) {
    const { p = 0, interval, prior } = input;
    const beta = `beta(${plain(prior?.alpha ?? 1)}, ${plain(prior?.beta ?? 1)}) prior`;
    return precision.precisionView(plan, input, {
      layout: oneGroup,
      estimate: interval === "odds" ? "the odds" : "the proportion",
      interval: prior ? "credible" : "confidence",
      given: [`a true proportion of ${plain(p)}`, ...(prior ? [`a ${beta}`] : [])],
      analysis: `We will count the subjects with ${outcomeOf(local)}, assuming that they are independent.`,
      nuisance: { name: "proportion", axis: "True proportion", value: p },
      rows: [
        ["Wald's interval", `±${significant(plan.waldHalfWidth)}`],
        ["Wilson's interval", `±${significant(plan.wilsonHalfWidth)}`],
        [`Credible interval, ${beta}`, `±${significant(plan.credibleHalfWidth)}`],
        ["The odds", `a factor of ${significant(plan.oddsMmoe, 4)}`],
      ],
      rMargin: () => rMargin(input),
    });
  },

  guide: {
    reading: [
      precision.precisionReading,
      precision.chanceReading,
      "A margin that is small for a common outcome can be useless for a rare one. The odds' margin is relative, and grows as the outcome gets rarer.",
    ],
    method:
      "Each margin is that of a study whose share of successes equals the true proportion. The confidence margin is the wider of Wald's and Wilson's, since Wald's is too narrow for rare outcomes. The chance sums the binomial probabilities of the counts whose interval (Wilson's, for confidence) is narrow enough.",
    references: [bbr("5.7.4")],
  },
});
