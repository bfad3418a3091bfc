import { defaults, type Input } from "../../../wasm/api/public.js";
import { count, plain } from "../../words/format.js";
import { calculator } from "../calculator.js";
import { bbr, missingNote } from "../common.js";
import { withOutlier } from "../means/describe.js";
import { dataAxis, type Sample } from "../means/groups.js";
import { oneSampleT } from "../means/one-sample-t.js";
import { topics } from "../topics.js";
import { analysisView } from "./analysis-view.js";
import { byScale, diagnosticsReference, onLogScale, posteriorReading, samplerMethod } from "./model-fields.js";
import { analyseOneSample, type OneSampleAnalysis, oneSampleSections, oneSampleWording } from "./one-sample-model.js";
import type { QuestionValues } from "./questions.js";

interface Local extends QuestionValues {
  mu?: number;
  nullRatio?: number;
}

const nullField = {
  kind: "number",
  label: "Null value",
  hint: "Optional. The sceptical prior is centred on it.",
  local: true,
  optional: true,
} as const;

const against110 = { ...withOutlier, mu: "110" };

const bookPriors = {
  ...{ "priors.mu.family": "normal", "priors.mu.by": "parameters" },
  ...{ "priors.mu.location": "150", "priors.mu.scale": "50" },
  ...{ "priors.sigma.family": "studentT", "priors.sigma.scale": "5.2" },
};

export const bayesOneSample = calculator<Input.BayesOneSampleInput, Local>()({
  id: "bayes-one-sample",
  title: "Bayesian one-sample model",
  summary: "The probability that the typical value lies above any threshold, allowing for outliers.",
  goal: "analyse",
  topic: topics.oneSample,
  defaults: defaults.bayesOneSample,
  sampled: true,
  data: oneSampleT.data,
  sections: oneSampleSections(
    {
      prior: byScale("Location", "Location of the logs"),
      mu: byScale("the location", "the location of the logs"),
      ratio: "the typical value",
      log: "Log scale: model the logarithms",
    },
    [
      { ...nullField, key: "mu", when: (values) => !onLogScale(values) },
      { ...nullField, key: "nullRatio", when: onLogScale },
    ],
  ),
  examples: [
    { title: "Eight values with an outlier", source: `The data of ${bbr("5.6.2")}`, values: against110 },
    {
      title: "The book's priors, normal model",
      source: `${bbr("5.6.2")} Figure 5.2. The book's “posterior median SD” of 9.85 is a mode; the median is 10.7.`,
      values: { ...against110, ...bookPriors, family: "normal", "ask.mu.above": "110" },
    },
    {
      title: "The book's priors, Student t",
      source: `${bbr("5.6.2")} Figure 5.3. The book's “posterior median SD” of 6.9 is the scale's mode; the median is 7.2.`,
      values: { ...against110, ...bookPriors, "ask.mu.above": "110" },
    },
  ],

  compute(run, show: (early: OneSampleAnalysis) => void) {
    const { x, log, level } = run.input;
    const { mu, nullRatio } = run.local;
    return analyseOneSample(run, show, {
      nullValue: log ? nullRatio : mu,
      test: () => run.stats.oneSampleT({ x: x as Sample, log, level, mu, nullRatio }, run.options),
    });
  },

  view(fit, { input, names }) {
    const { outcome } = names;
    const phrases = {
      ratio: `the ${fit.nu ? "typical" : "geometric mean"} ${outcome}`,
      mu: `the ${fit.nu ? "typical" : "mean"} ${outcome}`,
      values: outcome,
    };
    return analysisView(
      fit,
      {
        ...oneSampleWording(fit, input, names, phrases),
        direction: (above) => `it is ${above ? "above" : "below"} ${plain(fit.nullValue as number)}`,
        modelled: `We modelled ${fit.ratio ? "the logarithm of " : ""}${outcome} (n = ${count(fit.x.n)}) as ${fit.nu ? "Student t" : "normal"}.`,
        dataAxis: dataAxis(outcome, input.log),
      },
      [missingNote([[outcome, fit.x.missing]])],
    );
  },

  guide: {
    reading: posteriorReading,
    method: `The values are independent, and Student t or normal. ${samplerMethod}`,
    references: [bbr("5.6.2"), diagnosticsReference],
  },
});
