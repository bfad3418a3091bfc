import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { count, listed, plain, sentences } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { topics } from "../topics.js";
import {
  kurosawa,
  publishedSizes,
  quantilesFigure,
  rTrial,
  type Sizes,
  sizeLabel,
  sizesField,
  sizesOf,
} from "./binary-trials.js";
import * as lab from "./lab.js";

const methods = Object.entries({
  transition: "Transition",
  conditional: "Conditional",
  gee: "GEE",
  glmm: "Random intercept",
});

const pairFields = (key: string, ...labels: string[]) =>
  labels.map((label, index) => lab.numberField(`${key}.${index}`, label));

const paper = {
  ...{ "treatmentEffects.0": "0.7", "treatmentEffects.1": "0", "periodEffects.0": "0.1", "periodEffects.1": "0.05" },
  ...{ "carryoverEffects.0": "0.05", "carryoverEffects.1": "0.03", errorSd: "1" },
};
const source = `${kurosawa} It finds that the transition model has slightly the most power; here GEE has as much.`;

/** For size, B is given the effect of A. */
const withEqualTreatments = (input: Input.CrossoverStudyInput) => {
  const [a = null] = input.treatmentEffects;
  return { ...input, treatmentEffects: [a, a] };
};

function rCode(report: Result.CrossoverStudies, input: Input.CrossoverStudyInput, sizes: number[]): string {
  const { treatmentEffects, periodEffects, carryoverEffects, subjectSd, errorSd, alpha } = input;
  return rLines(
    "library(survival); library(geepack); library(lme4)",
    lab.rDesign(report, { sizes, treatmentEffects, periodEffects, carryoverEffects, subjectSd, errorSd, alpha }),
    rTrial,
    `rejects <- function(fit) tryCatch({
  row <- coef(summary(fit))["a", ]
  isTRUE(row[[length(row)]] < alpha)
}, error = function(e) FALSE)
rates <- function(n, effects) rowMeans(replicate(studies, {
  d <- trial(n)
  d$y <- with(d, rbinom(2 * n, 1, plogis(periodEffects[period + 1] + effects[2 - a] +
    period * carryoverEffects[2 - ab] + rnorm(n, 0, subjectSd)[id] + rnorm(2 * n, 0, errorSd))))
  suppressMessages(c(transition = rejects(transition(d)),
    conditional = rejects(clogit(y ~ a + period + strata(id), d)),
    gee = rejects(geeglm(y ~ a + period + ab, binomial, d, id = id)),
    glmm = rejects(glmer(y ~ a + period + ab + (1 | id), d, binomial, nAGQ = 25))))
}))
sapply(sizes, function(n) c(n = n, power = rates(n, treatmentEffects), size = rates(n, treatmentEffects[c(1, 1)])))`,
  );
}

export const simulateCrossover = calculator<Input.CrossoverStudyInput, Sizes>()({
  id: "simulate-crossover",
  title: "Four tests for a binary crossover",
  summary: "The power and false positives of the transition, conditional, GEE and random-intercept models.",
  goal: "learn",
  topic: topics.tests,
  defaults: defaults.simulateCrossover,
  sampled: true,
  sections: [
    { title: "Each trial", fields: [sizesField, lab.alphaField] },
    {
      title: "True effects on the log odds",
      fields: [
        ...pairFields("treatmentEffects", "Treatment A", "Treatment B"),
        ...pairFields("periodEffects", "Period 1", "Period 2"),
        ...pairFields("carryoverEffects", "Carryover of A", "Carryover of B"),
        lab.numberField("subjectSd", "SD between subjects"),
        lab.numberField("errorSd", "SD within a subject"),
      ],
    },
    lab.simulationSection(),
  ],
  examples: [
    { title: "Simulation study II", source, values: { ...paper, sizes: publishedSizes } },
    {
      title: "Subjects who differ widely",
      source: "Few of them change their outcome, so the conditional estimate is often infinite.",
      values: { sizes: "30", "treatmentEffects.0": "1.5", "treatmentEffects.1": "0", subjectSd: "3" },
    },
  ],

  compute: ({ stats, input, local, options }, show: (early: Result.CrossoverStudies[]) => void) =>
    lab.inTurn(
      sizesOf(local).flatMap((n) =>
        [input, withEqualTreatments(input)].map((design) => (each) => stats.simulateCrossover({ ...design, n }, each)),
      ),
      options,
      show,
    ),

  view(results, { input, local }) {
    const sizes = sizesOf(local);
    const report = results[0] as Result.CrossoverStudies;
    const kinds = ["Power", "False-positive rate"].map((title, kind) => {
      const runs = results.filter((_, index) => index % 2 === kind);
      const rates = (key: string) => runs.map((run) => run.methods[key]?.rejection as Result.Rate);
      return { title, runs, rates, nominal: kind === 1 ? input.alpha : undefined };
    });
    const inWords = (run: Result.CrossoverStudies) =>
      listed(
        methods.map(
          ([key, label]) => `${lab.rate(run.methods[key]?.rejection)} (${key === "gee" ? label : label.toLowerCase()})`,
        ),
      );
    const answer = `${lab.inStudies(report)} with ${sizeLabel(sizes[0])}, the power at α = ${plain(input.alpha ?? 0)} was ${inWords(report)}.`;
    const size = results[1] && `With equal treatments, the false-positive rate was ${inWords(results[1])}.`;
    const lost = (method?: Result.CrossoverMethod) => (method ? method.infinite + method.failed : 0);
    const anyLost = results.some((run) => methods.some(([key]) => lost(run.methods[key]) > 0));
    const note = anyLost && "Fits that failed or had an infinite estimate count as not rejecting.";
    return {
      answer,
      notes: [size, note],
      figures: [
        ...kinds.map(({ title, runs, rates, nominal }) =>
          runs.length > 1
            ? lab.rateCurvesFigure({
                title: `${title} by number of subjects`,
                x: { label: "Subjects, N", ticks: "whole", domain: [sizes[0] ?? 0, sizes.at(-1) ?? 0] },
                y: { label: title },
                at: sizes.slice(0, runs.length),
                series: methods.map(([key, label]) => [label, rates(key)]),
                nominal,
              })
            : lab.ratesFigure(
                `${title} at ${sizeLabel(sizes[0])}`,
                title,
                methods.map(([key, label]) => [label, rates(key)[0]]),
                nominal,
              ),
        ),
        ...[...new Set([0, sizes.length - 1])].flatMap((index) =>
          ["with the effect", "with equal treatments"].map((when, kind) =>
            quantilesFigure(
              `Wald statistics ${when}, ${sizeLabel(sizes[index])}`,
              "Wald z",
              methods.map(([key, label]) => [label, results[2 * index + kind]?.methods[key]?.quantiles]),
            ),
          ),
        ),
      ],
      tables: [
        ...kinds.map(
          ({ title, runs }) =>
            runs.length > 0 && {
              title,
              columns: ["", ...methods.map(([, label]) => label)],
              rows: runs.map((run, index) => [
                sizeLabel(sizes[index]),
                ...methods.map(([key]) => lab.withInterval(run.methods[key]?.rejection)),
              ]),
              note: title === "Power" ? undefined : lab.intervalNote,
            },
        ),
        {
          title: "Fits that gave no test",
          columns: ["", ...methods.map(([, label]) => label), "Subject SD of 0"],
          rows: results.map((run, index) => [
            `${sizeLabel(sizes[index >> 1])}, ${index % 2 ? "no effect" : "with effect"}`,
            ...methods.map(([key]) => count(lost(run.methods[key]))),
            count(run.methods.glmm?.boundary ?? 0),
          ]),
          note: "The estimate was infinite or could not be found. A random-intercept fit with a subject SD of 0 still gives a test.",
        },
      ],
      paragraph: sentences(answer, size, note, lab.provenance(report)),
      rCode: () => rCode(report, input, sizes),
    };
  },

  guide: {
    reading: [
      "Power is how often each model's Wald test finds the treatment effect that you set. The false-positive rate, or size, is how often it does so once B is given the effect of A, and should be α; unequal carryover raises it.",
      "The conditional likelihood uses only subjects whose outcome changed, so in small trials its estimate is often infinite and it rejects least. A Wald statistic that is standard normal follows the diagonal of its quantile plot, and an effect lifts it.",
    ],
    method:
      "The log odds of a success add the period, the treatment, the carryover of the first treatment, and normal effects of the subject and of each observation. The random intercept is integrated by quadrature. Quantile plots use the finite statistics of the first 20,000 trials.",
    references: [kurosawa],
  },
});
