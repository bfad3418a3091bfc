import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { type Names, nameOf } from "../../data/shape.js";
import { isNot, onlyWhen, type Values } from "../../form/fields.js";
import { count } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, missingNote } from "../common.js";
import { caffeine } from "../means/caffeine.js";
import { dataAxis } from "../means/groups.js";
import { scaleSection } from "../means/t-test.js";
import { twoSampleT } from "../means/two-sample-t.js";
import { topics } from "../topics.js";
import { analyse, type Extras } from "./analysis.js";
import { analysisView, type Wording } from "./analysis-view.js";
import * as shared from "./model-fields.js";
import { locationFamilies, priorFields } from "./priors.js";
import { type QuestionValues, questionSection } from "./questions.js";
import { samplingSection } from "./sampling.js";
import { distributed, groupInR, hasValues, stanInR } from "./stan.js";

type Fit = Result.BayesTwoSample;

function stanCode(fit: Fit, input: Input.BayesTwoSampleInput, names: Names): string {
  const { priors, sampling } = fit;
  const scale = (weight: string) => `exp(logScale${priors.logScaleRatio ? ` ${weight} * logScaleRatio` : ""})`;
  return rLines(
    groupInR("x", input.x, fit.x, input.log, names.x),
    groupInR("y", input.y, fit.y, input.log, names.y),
    "w <- length(x) / length(c(x, y))",
    stanInR({
      samples: ["x", "y"],
      parameters: [
        ["mu", "mean(c(x, y))"],
        ["delta", "mean(x) - mean(y)"],
        ["logScale", "log(sd(c(x, y)))"],
        priors.logScaleRatio && ["logScaleRatio", "0"],
        priors.nu && ["nu", "10", 1],
      ],
      priors,
      statements: [
        "real w = nx * 1.0 / (nx + ny);",
        distributed("x", priors.nu, "mu + (1 - w) * delta", scale("+ (1 - w)")),
        distributed("y", priors.nu, "mu - w * delta", scale("- w")),
      ],
      sampling,
    }),
    !priors.logScaleRatio && "draws$logScaleRatio <- 0",
  );
}

function wording(fit: Fit, input: Input.BayesTwoSampleInput, names: Names): Wording {
  const { x, y, outcome } = names;
  const logs = fit.ratio ? " (logs)" : "";
  const [centre, scale] = fit.nu ? ["location", "scale"] : ["mean", "SD"];
  const scales: Wording["quantities"] = fit.scaleRatio
    ? {
        scaleX: [`the ${scale} for ${x}${logs}`, "exp(draws$logScale + (1 - w) * draws$logScaleRatio)"],
        scaleY: [`the ${scale} for ${y}${logs}`, "exp(draws$logScale - w * draws$logScaleRatio)"],
      }
    : { scaleX: [`the common ${scale}${logs}`, "exp(draws$logScale)"] };
  return {
    quantities: {
      ratio: [`the ${outcome} ratio, ${x} / ${y},`, "exp(draws$delta)"],
      delta: [fit.ratio ? "the difference of logs" : `the difference in ${outcome}, ${x} − ${y},`, "draws$delta"],
      muX: [`the ${centre} for ${x}${logs}`, "draws$mu + (1 - w) * draws$delta"],
      muY: [`the ${centre} for ${y}${logs}`, "draws$mu - w * draws$delta"],
      ...scales,
      scaleRatio: [`the ratio of ${scale}s`, "exp(draws$logScaleRatio)"],
      nu: ["the tail parameter ν", "draws$nu"],
    },
    spread: fit.scaleRatio ? "scaleRatio" : "scaleX",
    direction: (above) => `${outcome} is typically ${above ? "higher" : "lower"} for ${x} than for ${y}`,
    priorsOn: {
      delta: fit.ratio ? "the difference of logs" : "the difference",
      logScaleRatio: `the log ratio of ${scale}s`,
      logScale: `the log ${scale}`,
      nu: "ν",
    },
    modelled: `We modelled ${fit.ratio ? "the logarithm of " : ""}${outcome} for ${x} (n = ${count(fit.x.n)}) and ${y} (n = ${count(fit.y.n)}) as ${fit.nu ? "Student t" : "normal"}, with ${fit.scaleRatio ? `its own ${scale} for each group` : `a common ${scale}`} and a flat prior on their overall level.`,
    dataAxis: dataAxis(outcome, input.log),
    groups:
      fit.boxX && fit.boxY
        ? [
            { label: x, box: fit.boxX, location: fit.muX },
            { label: y, box: fit.boxY, location: fit.muY },
          ]
        : [],
    index: `a new value for ${x} exceeds one for ${y}`,
    stanCode: () => stanCode(fit, input, names),
  };
}

const unequal = isNot("equalScales", "true");
const ofGroup = (what: string, role: "x" | "y") => (values: Values) => `the ${what} for ${nameOf(values, role)}`;
const scaleFamilies = [...locationFamilies, "flat"] as const;

const bookPriors = {
  ...{ "priors.delta.family": "normal", "priors.delta.by": "parameters", "priors.delta.scale": "0.25" },
  ...{ "priors.logScaleRatio.family": "normal", "priors.logScaleRatio.by": "statement" },
  ...{ "priors.logScaleRatio.chance": "0.15", "priors.logScaleRatio.aboveRatio": "1.5" },
  ...{ "priors.logScale.family": "studentT", "priors.logScale.scale": "2.5" },
};

export const bayesTwoSample = calculator<Input.BayesTwoSampleInput, QuestionValues>()({
  id: "bayes-two-sample",
  title: "Bayesian two-sample model",
  summary: "The probability that one group is higher, allowing for outliers and unequal spread.",
  goal: "analyse",
  topic: topics.twoGroups,
  defaults: defaults.bayesTwoSample,
  sampled: true,
  data: twoSampleT.data,
  sections: [
    scaleSection(),
    {
      title: "Prior",
      fields: shared.effectPriorFields("priors.delta", shared.byScale("Difference", "Difference of logs")),
    },
    questionSection([
      { key: "ratio", label: "the ratio", when: shared.onLogScale },
      { key: "delta", label: shared.byScale("the difference", "the difference of logs") },
      { key: "scaleRatio", label: "the ratio of scales", when: unequal },
      shared.nuAskable,
      { key: "muX", label: ofGroup("location", "x") },
      { key: "muY", label: ofGroup("location", "y") },
      { key: "scaleX", label: (values) => (unequal(values) ? ofGroup("scale", "x")(values) : "the common scale") },
      { key: "scaleY", label: ofGroup("scale", "y"), when: unequal },
    ]),
    {
      title: "Model",
      fields: [shared.familyField, { kind: "toggle", key: "equalScales", label: "Assume equal spread" }],
    },
    {
      title: "Other priors",
      folded: true,
      fields: [
        ...onlyWhen(
          unequal,
          priorFields("priors.logScaleRatio", "Log of the ratio of scales", scaleFamilies, { statement: "ratio" }),
        ),
        ...priorFields("priors.logScale", "Log of the typical scale", scaleFamilies),
        ...shared.nuPriorFields,
      ],
    },
    samplingSection,
  ],
  examples: [
    {
      title: "Caffeine and muscle metabolism",
      source: `${bbr("5.10")} The prior starts at the default.`,
      values: { ...caffeine, "priors.delta.family": "normal" },
    },
    {
      title: "Caffeine: the book's priors, and a fall of 5%",
      source: `${bbr("5.10.5")} The book derives 0.3912 for a ratio of variances, but applies it to that of the scales, as here. Its figures come from 4,000 draws.`,
      values: { ...caffeine, ...bookPriors, "ask.ratio.below": "0.95" },
    },
    {
      title: "Caffeine: are the groups similar?",
      source: `${bbr("5.10.5")} Similar means a ratio between 0.975 and its reciprocal.`,
      values: { ...caffeine, ...bookPriors, "ask.ratio.above": "0.975", "ask.ratio.below": "1.02564" },
    },
    {
      title: "Summary figures, normal model",
      source: `The data of ${bbr("5.9.1")}`,
      values: {
        source: "summary",
        ...{ "x.n": "8", "x.mean": "132.86", "x.sd": "15.34" },
        ...{ "y.n": "21", "y.mean": "127.44", "y.sd": "18.23" },
        equalScales: "true",
        ...{ "ask.delta.above": "5", "also.of": "scaleX", "also.scaleX.below": "20" },
      },
    },
  ],

  compute(run, show: (early: Fit & Extras) => void) {
    const { stats, options, input } = run;
    const { x, y, log, level } = input;
    return analyse(run, show, {
      sample: (input) => stats.bayesTwoSample(input, options),
      effect: "delta",
      nullValue: log ? 1 : 0,
      test: () => stats.twoSampleT({ x, y, log, level, equalVariance: input.equalScales }, options),
      checks: ({ draws: { muX, muY, scaleX, scaleY, nu } }) =>
        hasValues(x) && hasValues(y)
          ? [
              { x, log, location: muX, scale: scaleX, nu },
              { x: y, log, location: muY, scale: scaleY, nu },
            ]
          : [],
      index: ({ draws: { delta, scaleX, scaleY, nu } }) => ({ location: delta, scale: scaleX, scaleY, nu }),
    });
  },

  view(fit, { input, names }) {
    const missing = missingNote([
      [names.x, fit.x.missing],
      [names.y, fit.y.missing],
    ]);
    const log = String(Boolean(input.log));
    return {
      ...analysisView(fit, wording(fit, input, names), [missing]),
      next: [
        { label: "The t-test in full", calculator: "two-sample-t", values: { log } as Values, withData: true },
        {
          label: "Plan a study with these data as its pilot",
          calculator: "predictive-power",
          values: { log, design: "twoSample" },
          withData: true,
        },
      ],
    };
  },

  guide: {
    reading: shared.posteriorReading,
    method: `Each group is Student t, with a common ν, or normal. It has its own location and, unless you assume equal spread, its own scale. ${shared.samplerMethod}`,
    references: [bbr("5.9.4"), shared.diagnosticsReference],
  },
});
