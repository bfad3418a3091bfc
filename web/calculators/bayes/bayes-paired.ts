import { defaults, type Input } from "../../../wasm/api/public.js";
import { count, counted } from "../../words/format.js";
import { calculator } from "../calculator.js";
import { bbr } from "../common.js";
import { dataAxis } from "../means/groups.js";
import { pairedT } from "../means/paired-t.js";
import { sleep } from "../means/sleep.js";
import { topics } from "../topics.js";
import { analysisView } from "./analysis-view.js";
import { byScale, diagnosticsReference, posteriorReading, samplerMethod } from "./model-fields.js";
import { analyseOneSample, type OneSampleAnalysis, oneSampleSections, oneSampleWording } from "./one-sample-model.js";
import type { QuestionValues } from "./questions.js";

export const bayesPaired = calculator<Input.BayesOneSampleInput, QuestionValues>()({
  id: "bayes-paired",
  title: "Bayesian paired model",
  summary: "The probability that one condition is higher within subjects, and by how much.",
  goal: "analyse",
  topic: topics.pairs,
  defaults: defaults.bayesOneSample,
  sampled: true,
  data: pairedT.data,
  sections: oneSampleSections({
    prior: byScale("Difference", "Difference of logs"),
    mu: byScale("the difference", "the difference of logs"),
    ratio: "the ratio",
  }),
  examples: [
    {
      title: "Two drugs and extra sleep",
      source: `The data of ${bbr("5.13")}`,
      values: { ...sleep, "ask.mu.below": "-1" },
    },
    {
      title: "Extra sleep, under a stated prior",
      source: `The data of ${bbr("5.13")} The prior gives a 15% chance to a difference of more than an hour in each direction.`,
      values: { ...sleep, "priors.mu.family": "normal", "priors.mu.by": "statement", "priors.mu.above": "1" },
    },
  ],

  compute(run, show: (early: OneSampleAnalysis) => void) {
    const { x, y, correlation, differences, log, level } = run.input;
    return analyseOneSample(run, show, {
      nullValue: log ? 1 : 0,
      test: () => run.stats.pairedT({ x, y, correlation, differences, log, level }, run.options),
      index: ({ draws: { mu, sigma, nu } }) => ({ location: mu, scale: sigma, nu }),
    });
  },

  view(fit, { input, names }) {
    const { x, y, outcome } = names;
    const contrast = `${x} ${fit.ratio ? "/" : "−"} ${y}`;
    const phrases = {
      ratio: `the ${outcome} ratio, ${contrast},`,
      mu: `the ${fit.nu ? "typical" : "mean"} difference in ${outcome}, ${contrast},`,
      values: fit.ratio ? "ratios" : "differences",
    };
    const view = analysisView(
      fit,
      {
        ...oneSampleWording(fit, input, names, phrases),
        direction: (above) => `${outcome} is typically ${above ? "higher" : "lower"} for ${x} than for ${y}`,
        modelled: `We modelled the differences in ${fit.ratio ? "the logarithm of " : ""}${outcome} within ${count(fit.x.n)} pairs as ${fit.nu ? "Student t" : "normal"}.`,
        dataAxis: dataAxis(`${outcome}, ${contrast}`, input.log),
        index: `a new subject is higher for ${x} than for ${y}`,
      },
      [fit.x.missing > 0 && `Left out: ${counted(fit.x.missing, "pair")} with a missing member.`],
    );
    const values = { log: String(Boolean(input.log)), design: "paired" };
    return {
      ...view,
      next: [
        { label: "Plan a study with these data as its pilot", calculator: "predictive-power", values, withData: true },
      ],
    };
  },

  guide: {
    reading: posteriorReading,
    method: `Each complete pair gives one difference. The differences are independent, and Student t or normal. ${samplerMethod}`,
    references: [bbr("5.6.2"), bbr("5.8"), diagnosticsReference],
  },
});
