import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { type Field, is, onlyWhen } from "../../form/fields.js";
import { curvesFigure, pairsOf } from "../../plots/curves.js";
import { extentOf, type Figure } from "../../plots/figure.js";
import { massFigure } from "../../plots/mass.js";
import * as words from "../../words/format.js";
import { rComment, rLines } from "../../words/r-code.js";
import { calculator, type ResultTable } from "../calculator.js";
import { bbr, computedWith, levelField } from "../common.js";
import { topics } from "../topics.js";
import { coin, oneCount, type Shape, shapeFields } from "./counts.js";

const { count, counted, formatFor, percent, plain, probability, range, sentences, significant } = words;

type Local = Input.BetaPriorInput & { priorFrom: string };
type Given = Input.BetaBinomialInput & { between: Input.Interval; level: number };

const share = (key: string, label: string, initial: string, more: object): Field => ({
  kind: "number",
  key,
  label,
  initial,
  ...more,
});

const rounded = (value: number) => plain(Number(value < 1 ? value.toPrecision(3) : value.toFixed(2)));

export const betaInWords = ({ alpha, beta }: Shape) => `beta(${rounded(alpha)}, ${rounded(beta)})`;

/** From 0 to 1, unless the curves would be spikes there. */
export function proportionAxis(label: string, curves: Result.Curve[]) {
  const visible = curves.flatMap((curve) => {
    const floor = Math.max(...curve.y) / 1000;
    return pairsOf(curve).flatMap(([x, y]) => (y > floor ? x : []));
  });
  const [low, high] = extentOf(visible, 0.3);
  const domain: [number, number] = high - low < 0.3 ? [Math.max(0, low), Math.min(1, high)] : [0, 1];
  return { label, domain };
}

function rangeInWords({ lower, upper }: Input.Interval): string {
  if (lower > 0 && upper === 1) return `above ${plain(lower)}`;
  return lower === 0 && upper < 1 ? `below ${plain(upper)}` : `between ${plain(lower)} and ${plain(upper)}`;
}

function updateFigure(fit: Result.BetaBinomial, { between }: Given, outcome: string, alt: string): Figure {
  // A prior may rise without limit at 0 or 1.
  const peak = Math.max(...fit.posterior.y, ...fit.likelihood.y);
  return curvesFigure({
    title: "Prior, likelihood and posterior",
    alt,
    x: proportionAxis(`Proportion of ${outcome}`, [fit.posterior, fit.likelihood]),
    y: { label: "Density", ticks: "none", domain: [0, 1.08 * peak] },
    series: [
      { curve: fit.posterior, label: "Posterior", shade: [between] },
      { curve: fit.prior, label: "Prior" },
      { curve: fit.likelihood, label: "Likelihood, scaled" },
    ],
    handles: (["lower", "upper"] as const).map((end) => ({ key: `between.${end}`, value: between[end] })),
  });
}

const predictiveTable = ({ mass, atLeast }: Result.Predictive): ResultTable => ({
  title: "Future trials, count by count",
  folded: true,
  columns: ["Successes", "Exactly", "At least"],
  rows: pairsOf(mass).map(([k, exactly], i) => [
    count(k),
    probability(exactly),
    k === 0 ? "1" : probability(atLeast[i] ?? 0),
  ]),
});

function rCode(prior: Shape, { successes, trials, level, between, future }: Given, local: Local): string {
  const { mean, cut, probabilityAbove } = local;
  const weight = prior.alpha + prior.beta;
  const [a, b] =
    local.priorFrom === "statement" ? [`${mean} * weight`, `(1 - ${mean}) * weight`] : [prior.alpha, prior.beta];
  return rLines(
    local.priorFrom === "statement" &&
      `weight <- uniroot(function(weight) 1 - pbeta(${cut}, ${a}, ${b}) - ${probabilityAbove},\n  c(0.999, 1.001) * ${weight.toPrecision(5)}, tol = 1e-10)$root`,
    `a <- ${a} + ${successes}; b <- ${b} + ${trials - successes}`,
    `tails <- (1 + c(-1, 1) * ${level}) / 2`,
    "c(mean = a / (a + b), median = qbeta(0.5, a, b), qbeta(tails, a, b))",
    `diff(pbeta(c(${between.lower}, ${between.upper}), a, b))`,
    typeof future === "number" &&
      rLines(
        rComment("Successes in future trials"),
        `m <- ${future}; k <- 0:m`,
        "mass <- exp(lchoose(m, k) + lbeta(a + k, b + m - k) - lbeta(a, b))",
        "c(sum(k * mass), findInterval(tails, cumsum(mass), left.open = TRUE))",
      ),
  );
}

const bookPrior = { ...coin, priorFrom: "statement", mean: "0.5", cut: "0.8", probabilityAbove: "0.05", future: "10" };

export const betaBinomial = calculator<Given, Local>()({
  id: "beta-binomial",
  title: "Bayesian proportion",
  summary: "Update a prior with a count: the probability of any range, and what to expect next.",
  goal: "analyse",
  topic: topics.binary,
  defaults: defaults.betaBinomial,
  data: oneCount,
  sections: [
    {
      title: "Prior",
      fields: [
        {
          kind: "choice",
          key: "priorFrom",
          label: "Set by",
          local: true,
          inline: true,
          options: [
            ["shape", "α and β"],
            ["statement", "A mean and a tail"],
          ],
        },
        ...onlyWhen(is("priorFrom", "shape"), shapeFields()),
        ...onlyWhen(is("priorFrom", "statement"), [
          share("mean", "Prior mean", "0.5", { local: true }),
          share("probabilityAbove", "Prior probability", "0.05", { local: true, across: 2, owns: ["alpha", "beta"] }),
          share("cut", "of exceeding", "0.8", { local: true, across: 2 }),
        ]),
      ],
    },
    {
      title: "Questions",
      fields: [
        share("between.lower", "Range from", "0.5", { across: 2 }),
        share("between.upper", "Range to", "1", { across: 2 }),
        { kind: "number", key: "future", label: "Future trials", optional: true, across: 2 },
        levelField,
      ],
    },
  ],
  examples: [
    { title: "Does the coin favour heads?", source: bbr("5.7.2"), values: bookPrior },
    {
      title: "Is the coin within 0.05 of fair?",
      source: bbr("5.7.2"),
      values: { ...bookPrior, "between.lower": "0.45", "between.upper": "0.55" },
    },
  ],

  async compute({ stats, input, local: { priorFrom, mean, cut, probabilityAbove } }) {
    const shape = priorFrom === "statement" ? await stats.betaPrior({ mean, cut, probabilityAbove }) : (input as Shape);
    return { ...(await stats.betaBinomial({ ...input, ...shape })), shape };
  },

  view(fit, { input, local, names: { outcome } }) {
    const { between, level, successes, trials, future } = input;
    const { predictive } = fit;
    const format = formatFor(fit);
    const interval = `${percent(level)} credible interval ${range(fit, format)}`;
    // Only the whole range is certain, and only a single point impossible.
    const width = between.upper - between.lower;
    const chance = (p = 0) => (width % 1 === 0 ? plain(width) : probability(p));
    const estimate = `The proportion of ${outcome} has a posterior mean of ${format(fit.mean)} (${interval}).`;
    const inRange = `The probability that it is ${rangeInWords(between)} is ${chance(fit.probability)}.`;
    const update = `A ${betaInWords(fit.shape)} prior and ${count(successes)} of ${count(trials)} give a ${betaInWords(fit)} posterior.`;
    const forecast =
      predictive &&
      `In ${counted(future ?? 0, "further trial")}, expect ${significant(predictive.estimate)}, and from ${range(predictive, count)} with probability at least ${plain(level)}.`;
    return {
      answer: `${estimate} ${inRange}`,
      notes: [update, forecast],
      figures: [
        updateFigure(fit, input, outcome, `${update} ${inRange}`),
        predictive &&
          massFigure({
            title: "What to expect next",
            alt: forecast ?? "",
            height: 160,
            x: { label: `Count of ${outcome} in ${counted(future ?? 0, "future trial")}` },
            y: { label: "Probability" },
            mass: predictive.mass,
            marked: {
              label: `${percent(level)} prediction interval`,
              includes: (k) => k >= predictive.lower && k <= predictive.upper,
            },
          }),
      ],
      tables: [
        {
          title: "Posterior",
          columns: ["", "Mean", "Median", "SD", `${percent(level)} interval`],
          rows: [["Proportion", format(fit.mean), format(fit.median), format(fit.sd), range(fit, format)]],
        },
        {
          title: "Probabilities",
          columns: ["The proportion is", "Posterior"],
          rows: [
            ...(between.lower > 0 ? [[`below ${plain(between.lower)}`, probability(fit.probabilityBelow ?? 0)]] : []),
            [rangeInWords(between), chance(fit.probability)],
            ...(between.upper < 1 ? [[`above ${plain(between.upper)}`, probability(fit.probabilityAbove ?? 0)]] : []),
          ],
          note: `Before the data, the probability that it is ${rangeInWords(between)} was ${chance(fit.priorProbability)}.`,
        },
        predictive && predictiveTable(predictive),
      ],
      paragraph: sentences(update, estimate, inRange, computedWith),
      rCode: () => rCode(fit.shape, input, local),
    };
  },

  guide: {
    reading: [
      "The posterior weighs the prior against the likelihood of your count. The shaded area is the probability that the proportion lies in your range, given both.",
      "A beta prior counts as α successes and β failures seen before; 1 and 1 make it flat. Enter 0 trials to see the prior alone. The forecast allows for chance and for your uncertainty about the proportion.",
    ],
    method:
      "Trials must be independent, with one common probability. The posterior is exactly beta, and its interval has equal tails. Future counts are beta-binomial. Where two priors fit a mean and a tail, the one with the larger α + β is used.",
    references: [bbr("5.7.2")],
  },
});
