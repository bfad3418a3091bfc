import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { type Field, is, isNot, onlyWhen, type Values } from "../../form/fields.js";
import { curvesFigure } from "../../plots/curves.js";
import { count, plain, probability, sentences } from "../../words/format.js";
import { rComment, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith } from "../common.js";
import { topics } from "../topics.js";
import { aChance, ratioField, sizeInWords, sizeLabel } from "./planned.js";
import { priorFields, priorInWords } from "./priors.js";

type In = Input.BayesianPowerInput;
type Plan = Result.BayesianPower;

/** A proportion keeps its own figures, so that a change of design never reads a mean as one. */
interface Local {
  proportion?: Partial<In>;
}

const nounOf = (design: string | undefined) =>
  design === "proportion" ? "proportion" : design === "oneSample" ? "mean" : "difference";

function meansInR({ n, n2, prior, threshold, side }: Plan, input: In): string {
  const { sd, effect, effectSd, probability, knownSd } = input;
  const inSds = (value: number | undefined) => `${side === "above" ? "" : "-"}(${value} - ${threshold}) / ${sd}`;
  return rLines(
    `n <- ${n}; ${n2 ? `n2 <- ${n2}; df <- n + n2 - 2; w <- 1 / (1 / n + 1 / n2)` : "df <- n - 1; w <- n"}`,
    rComment("In SDs from the threshold. The prior is centred on m0, and is worth n0 values."),
    prior?.scale ? `m0 <- ${inSds(prior.location)}; n0 <- (${sd} / ${prior.scale})^2` : "m0 <- 0; n0 <- 0",
    `effect <- ${inSds(effect)}; spread <- sqrt(1 / w + (${effectSd} / ${sd})^2)`,
    knownSd
      ? `pnorm((qnorm(${probability}) * sqrt(w + n0) - n0 * m0) / w, effect, spread, lower.tail = FALSE)`
      : rLines(
          "success <- function(z) {",
          "  d <- effect + spread * z; m <- (w * d + n0 * m0) / (w + n0)",
          `  squares <- df * (w + n0) * (m / qt(${probability}, df))^2 - w * n0 / (w + n0) * (d - m0)^2`,
          "  (m > 0) * pchisq(squares, df) * dnorm(z)",
          "}",
          "sum(success(seq(-8, 8, by = 1e-4))) * 1e-4",
        ),
  );
}

function proportionInR(
  { n, threshold, side }: Plan,
  { effect, effectSd, probability, priorAlpha, priorBeta }: In,
): string {
  const lowerTail = side === "above" ? "FALSE" : "TRUE";
  return rLines(
    `n <- ${n}; k <- 0:n; p <- ${effect}`,
    `success <- pbeta(${threshold}, ${priorAlpha} + k, ${priorBeta} + n - k, lower.tail = ${lowerTail}) >= ${probability}`,
    effectSd
      ? `size <- p * (1 - p) / ${effectSd}^2 - 1; a <- p * size; b <- size - a
sum(exp(lchoose(n, k) + lbeta(a + k, b + n - k) - lbeta(a, b))[success])`
      : "sum(dbinom(k, n, p)[success])",
  );
}

const isProportion = is("design", "proportion");
const isMeans = isNot("design", "proportion");

/** One field for means, and one with its own text for a proportion. */
function forEither(key: string, label: (values: Values) => string, initial: [string, string], hint?: string): Field[] {
  const field = { kind: "number", label, hint, across: 2 } as const;
  return [
    { ...field, key, initial: initial[0], when: isMeans },
    { ...field, key: `proportion.${key}`, initial: initial[1], when: isProportion, local: true, owns: [key] },
  ];
}

const lungs = { design: "oneSample", effect: "3", threshold: "2.5", sd: "1", probability: "0.975", power: "0.9" };

export const bayesianPower = calculator<In, Local>()({
  id: "bayesian-power",
  title: "Bayesian power",
  summary: "The chance that a study ends with a high posterior probability of an effect, and the size for it.",
  goal: "plan",
  topic: topics.bayesianPlan,
  defaults: defaults.bayesianPower,
  sections: [
    {
      title: "Study",
      fields: [
        {
          kind: "choice",
          key: "design",
          label: "Design",
          options: [
            ["twoSample", "Two groups' means"],
            ["paired", "Pairs"],
            ["oneSample", "One mean"],
            ["proportion", "One proportion"],
          ],
        },
        {
          kind: "choice",
          key: "solveFor",
          label: "Find",
          local: true,
          inline: true,
          options: [
            ["n", "Sample size"],
            ["power", "Bayesian power"],
          ],
        },
        { kind: "number", key: "power", label: "Bayesian power", initial: "0.8", across: 2, when: is("solveFor", "n") },
        {
          kind: "number",
          key: "n",
          label: ({ design }) => sizeLabel(design),
          initial: "40",
          across: 2,
          when: is("solveFor", "power"),
        },
        ratioField,
      ],
    },
    {
      title: "What counts as success",
      fields: [
        { kind: "number", key: "probability", label: "Posterior probability", across: 2 },
        ...forEither("threshold", () => "Threshold", ["0", "0.5"]),
        {
          kind: "choice",
          key: "side",
          label: "Of being",
          options: [
            ["", "On the side of the true value"],
            ["above", "Above the threshold"],
            ["below", "Below the threshold"],
          ],
        },
      ],
    },
    {
      title: "What is true",
      fields: [
        ...forEither("effect", ({ design }) => `True ${nounOf(design)}`, ["", "0.7"]),
        ...forEither("effectSd", () => "Its SD", ["0", "0"], "0 if it is certain."),
        {
          kind: "number",
          key: "sd",
          label: ({ design }) => `SD of the ${design === "paired" ? "differences" : "values"}`,
          when: isMeans,
        },
      ],
    },
    {
      title: "The planned analysis",
      fields: [
        ...onlyWhen(isMeans, [
          ...priorFields("prior", "Prior", ["normal"], { statement: "value", inSds: true, standard: "Flat" }),
          { kind: "toggle", key: "knownSd", label: "It treats the SD as known" },
        ]),
        ...onlyWhen(isProportion, [
          { kind: "number", key: "priorAlpha", label: "Beta prior: α", across: 2 },
          { kind: "number", key: "priorBeta", label: "Beta prior: β", across: 2 },
        ]),
      ],
    },
  ],
  examples: [
    {
      title: "Lung function under a new drug",
      source: `${bbr("5.6.3")} With a flat prior, a probability of 0.975 needs the 44 subjects of the two-sided t-test.`,
      values: lungs,
    },
    {
      title: "Lung function, with a sceptical prior",
      source: `The study of ${bbr("5.6.3")} The prior gives a 5% chance to a mean above 3.`,
      values: {
        ...lungs,
        ...{ "prior.family": "normal", "prior.location": "2.5", "prior.by": "statement" },
        ...{ "prior.chance": "0.05", "prior.above": "3" },
      },
    },
    {
      title: "Two groups and an uncertain effect",
      source: "An illustration.",
      values: { solveFor: "power", n: "60", effect: "5", effectSd: "2", sd: "10" },
    },
    {
      title: "Is the coin biased?",
      source: `The prior of ${bbr("5.7.2")}`,
      values: { design: "proportion", priorAlpha: "3.26", priorBeta: "3.26" },
    },
  ],

  compute: ({ stats, input, local, options }) => stats.bayesianPower({ ...input, ...local.proportion }, options),

  view(plan, { input: typed, local }) {
    const input = { ...typed, ...local.proportion };
    const { design, effect, effectSd } = input;
    const { n, power, threshold, side, criticalCount } = plan;
    const noun = nounOf(design);
    const claim = `the ${noun} is ${side} ${plain(threshold)}`;
    const truth = `the true ${noun} is ${effectSd ? `about ${plain(effect)} (SD ${plain(effectSd)})` : plain(effect)}`;
    const answer = `If ${truth}, a study of ${sizeInWords(design, n, plan.n2)} has ${aChance(power)} of ending with a posterior probability of at least ${plain(input.probability as number)} that ${claim}.`;
    const smallest = input.power && `That is the smallest study with a Bayesian power of ${plain(input.power)}.`;
    const prior = plan.prior
      ? priorInWords(plan.prior)
      : `beta(${plain(input.priorAlpha as number)}, ${plain(input.priorBeta as number)})`;
    const spread = input.sd && `, and ${input.knownSd ? "knows" : "estimates"} the SD, which is ${plain(input.sd)}`;
    const analysis = `The analysis has a ${prior} prior${spread ?? ""}.`;
    const powerAxis = { label: "Bayesian power", domain: [0, 1.02] } as const;
    return {
      answer,
      notes: [
        smallest || undefined,
        criticalCount !== undefined &&
          `It succeeds with ${count(criticalCount)} or ${side === "above" ? "more" : "fewer"} events. Counts are whole, so a slightly larger study can have less power.`,
        `If the true ${noun} is exactly ${plain(threshold)}, there is still ${aChance(plan.powerAtThreshold)} of that conclusion.`,
      ],
      figures: [
        curvesFigure({
          title: "By size",
          alt: `Bayesian power against size. It is ${probability(power)} at ${count(n)}.`,
          x: { label: sizeLabel(design), ticks: "whole" },
          y: powerAxis,
          series: [{ curve: plan.byN }],
          horizontals: input.power ? [input.power] : [],
          points: [{ x: n, y: power }],
        }),
        curvesFigure({
          title: `By the true ${noun}`,
          alt: `Bayesian power against the true ${noun}. It is ${probability(plan.powerAtThreshold)} at the threshold.`,
          x: { label: `True ${noun}, with n = ${count(n)}` },
          y: powerAxis,
          series: [{ curve: plan.byEffect }],
          verticals: [threshold],
          points: effectSd ? [] : [{ x: effect, y: power }],
        }),
      ],
      tables: [
        {
          title: "The plan",
          columns: ["", "Value"],
          rows: [
            [sizeLabel(design), count(n)],
            ...(plan.n2 ? [["Subjects in the second group", count(plan.n2)]] : []),
            ["Bayesian power", probability(power)],
            ["Chance of success at the threshold", probability(plan.powerAtThreshold)],
            [`Prior probability that ${claim}`, probability(plan.priorProbability)],
          ],
          note: analysis,
        },
      ],
      paragraph: sentences(answer, smallest || undefined, analysis, computedWith),
      rCode: () => (design === "proportion" ? proportionInR : meansInR)(plan, input),
    };
  },

  guide: {
    reading: [
      "Bayesian power is the chance, before the study, that its posterior will reach the probability that you set. The prior belongs to the analysis, and should be one that your readers accept; the true value belongs to the plan.",
      "With a flat prior it is the power of a one-sided test whose α is 1 minus that probability. A sceptical prior costs subjects. If the true value is uncertain, power cannot exceed the chance that it lies beyond the threshold.",
    ],
    method:
      "Exact, with no simulation. Means are normal with one SD. Where the analysis estimates the SD, its prior is 1/σ and the width of the effect's prior is in proportion to it, so the posterior is a t distribution. An uncertain true value is normal, or beta for a proportion.",
    references: [bbr("5.6.3")],
  },
});
