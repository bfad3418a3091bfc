// What the calculators for one sample and for pairs share: both fit one location.
import type { Input, Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import type { Dynamic, Field, Section } from "../../form/fields.js";
import { rLines } from "../../words/r-code.js";
import type { Run } from "../calculator.js";
import { scaleSection } from "../means/t-test.js";
import { analyse, type Extras, type LocationModel } from "./analysis.js";
import type { Wording } from "./analysis-view.js";
import * as shared from "./model-fields.js";
import { type QuestionValues, questionSection } from "./questions.js";
import { samplingSection } from "./sampling.js";
import { hasValues, oneSampleInStan, sampleOrPairsInR } from "./stan.js";

type In = Input.BayesOneSampleInput;
type Fit = Result.BayesOneSample;
export type OneSampleAnalysis = Fit & Extras;

interface Labels {
  prior: Dynamic<string>;
  mu: Dynamic<string>;
  ratio: string;
  log?: string;
}

export const oneSampleSections = (labels: Labels, more: Field[] = []): Section[] => [
  scaleSection(labels.log),
  { title: "Compare with", fields: more },
  { title: "Prior", fields: shared.effectPriorFields("priors.mu", labels.prior, { standard: "Default (flat)" }) },
  questionSection([
    { key: "ratio", label: labels.ratio, when: shared.onLogScale },
    { key: "mu", label: labels.mu },
    { key: "sigma", label: (values) => (shared.isStudentT(values) ? "the scale" : "the SD") },
    shared.nuAskable,
  ]),
  { title: "Model", fields: [shared.familyField] },
  { title: "Other priors", folded: true, fields: [...shared.sigmaPriorFields("Scale"), ...shared.nuPriorFields] },
  samplingSection,
];

export function analyseOneSample(
  run: Run<In, QuestionValues>,
  show: (early: OneSampleAnalysis) => void,
  model: Pick<LocationModel<In, Fit>, "nullValue" | "test" | "index">,
): Promise<OneSampleAnalysis> {
  const { y, log, differences } = run.input;
  const x = differences ?? run.input.x;
  return analyse(run, show, {
    ...model,
    sample: (input) => run.stats.bayesOneSample(input, run.options),
    effect: "mu",
    checks: ({ draws: { mu, sigma, nu } }) =>
      hasValues(x) ? [{ x, y: hasValues(y) ? y : undefined, log, location: mu, scale: sigma, nu }] : [],
  });
}

interface Phrases {
  ratio: string;
  mu: string;
  /** What the values are called in the figures. */
  values: string;
}

export function oneSampleWording(fit: Fit, input: In, names: Names, phrases: Phrases) {
  const scale = fit.nu ? "the scale" : "the SD";
  const centre = fit.nu ? "the location" : "the mean";
  const logs = fit.ratio ? " of the logs" : "";
  return {
    quantities: {
      ratio: [phrases.ratio, "exp(draws$mu)"],
      mu: [fit.ratio ? `${centre}${logs}` : phrases.mu, "draws$mu"],
      sigma: [`${scale}${logs}`, "draws$sigma"],
      nu: ["the tail parameter ν", "draws$nu"],
    },
    spread: "sigma",
    priorsOn: { mu: `${centre}${logs}`, sigma: `${scale} (cut off at 0)`, nu: "ν" },
    groups: fit.box ? [{ label: phrases.values, box: fit.box, location: fit.mu }] : [],
    stanCode: () => rLines(sampleOrPairsInR(input, fit.x, names), oneSampleInStan(fit)),
  } satisfies Partial<Wording>;
}
