// What the calculators for one sample, pairs and two groups all compute.
import { InputError } from "../../../wasm/api/errors.js";
import type { Input, Result, Stats } from "../../../wasm/api/public.js";
import type { Run } from "../calculator.js";
import type { TTest } from "../means/t-test.js";
import { priorOver } from "./priors.js";
import { askPosterior, type Question, type QuestionValues } from "./questions.js";
import { inStages } from "./sampling.js";

export type LocationFit = Result.BayesOneSample | Result.BayesTwoSample;
type LocationInput = Input.BayesOneSampleInput | Input.BayesTwoSampleInput;

export interface LocationModel<In, Fit> {
  sample(input: In): Promise<Fit>;
  /** The key of the location or difference, among the priors and the draws. */
  effect: "mu" | "delta";
  /** The value that stands for no effect, as it is reported: a ratio on the log scale. */
  nullValue: number | undefined;
  test(): Promise<TTest>;
  /** One for each group whose values are known. */
  checks(fit: Fit): Input.PredictiveCheckInput[];
  index?(fit: Fit): Input.PosteriorIndexInput;
}

export interface Conclusion {
  effect: Result.Posterior;
  /** That the effect is above the null value. */
  above: number | undefined;
  question: Question;
}

export interface UnderPrior {
  label: string;
  prior?: Result.Prior | undefined;
  /** Absent if the sampler cannot be trusted under this prior. */
  conclusion?: Conclusion;
}

export interface Extras extends Conclusion {
  nullValue: number | undefined;
  test: TTest;
  priorCurves: Record<string, Result.Curve | undefined>;
  /** The user's own prior is the first. The others, and what follows, wait for the full run. */
  underPriors: UnderPrior[];
  checks?: Result.PredictiveCheck[];
  index?: Result.Posterior | undefined;
}

export const posteriorOf = (fit: LocationFit, key: string): Result.Posterior | undefined => Reflect.get(fit, key);

async function priorCurves(stats: Stats, fit: LocationFit, effect: string): Promise<Extras["priorCurves"]> {
  const sources: [quantity: string, prior: string, more?: object][] = [
    [effect, effect],
    ["ratio", effect, { ratio: true }],
    ["scaleRatio", "logScaleRatio", { ratio: true }],
    ["sigma", "sigma", { least: 0 }],
    ["nu", "nu", { least: 1 }],
  ];
  const curves: Extras["priorCurves"] = {};
  for (const [key, prior, more] of sources) {
    const posterior = posteriorOf(fit, key);
    curves[key] = posterior && (await priorOver(stats, Reflect.get(fit.priors, prior), posterior, more));
  }
  return curves;
}

/** The priors under which the conclusion is repeated. A single location's default is the flat one. */
function standardPriors(effect: string, centre: number | undefined): [label: string, prior: Input.Prior][] {
  const normal = (sds: number) => ({ family: "normal", location: centre, sds }) as const;
  return [
    ...(centre === undefined ? [] : [["Sceptical", normal(0.5)]]),
    ...(effect === "delta" ? [["Default", normal(10)]] : []),
    [effect === "delta" ? "Flat" : "Default (flat)", { family: "flat" }],
  ] as [string, Input.Prior][];
}

const drawsUnderOtherPriors = 10_000;

export function analyse<In extends LocationInput, Fit extends LocationFit>(
  { stats, input, local, options }: Run<In, QuestionValues>,
  show: (early: Fit & Extras) => void,
  model: LocationModel<In, Fit>,
): Promise<Fit & Extras> {
  const { effect, nullValue } = model;
  const conclude = async (fit: Fit): Promise<Conclusion> => {
    const key = fit.ratio ? "ratio" : effect;
    const againstNull = await askPosterior(stats, { ask: { of: key, [key]: { above: nullValue } } }, fit);
    return {
      effect: posteriorOf(fit, key) as Result.Posterior,
      above: againstNull.whole?.probability,
      question: await askPosterior(stats, local, fit),
    };
  };
  const under = async (label: string, fit: Fit): Promise<UnderPrior> => ({
    label,
    prior: Reflect.get(fit.priors, effect),
    conclusion: await conclude(fit),
  });
  const repeatUnder = async ([label, prior]: [string, Input.Prior]): Promise<UnderPrior> => {
    const draws = Math.min(input.draws ?? Infinity, Math.ceil(drawsUnderOtherPriors / (input.chains ?? 4)));
    try {
      return await under(label, await model.sample({ ...input, draws, priors: { ...input.priors, [effect]: prior } }));
    } catch (error) {
      if (error instanceof InputError) return { label };
      throw error;
    }
  };

  const standards = standardPriors(effect, nullValue !== undefined && input.log ? Math.log(nullValue) : nullValue);
  const own = Reflect.get(input.priors ?? {}, effect);
  const [ownLabel = "Yours"] =
    standards.find(([label, prior]) => (own ? JSON.stringify(own) === JSON.stringify(prior) : /Default/.test(label))) ??
    [];

  return inStages<Fit, Fit & Extras>(input, {
    show,
    sample: (draws) => model.sample({ ...input, draws }),
    async finish(fit, provisional) {
      const test = await model.test();
      const first = await under(ownLabel, fit);
      const curves = await priorCurves(stats, fit, effect);
      const early = { ...fit, ...(first.conclusion as Conclusion), nullValue, test, priorCurves: curves };
      if (provisional) return { ...early, underPriors: [first] };
      const [others, checks, index] = await Promise.all([
        Promise.all(standards.filter(([label]) => label !== ownLabel).map(repeatUnder)),
        Promise.all(model.checks(fit).map((check) => stats.predictiveCheck({ ...check, seed: input.seed }, options))),
        model.index && stats.posteriorIndex({ ...model.index(fit), level: fit.level }, options),
      ]);
      return { ...early, underPriors: [first, ...others], checks, index };
    },
  });
}
