// R code that fits the same model with Stan.
import type { Input, Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { r, rAssign, rCall, rLines } from "../../words/r-code.js";
import { assignSample, isSummary, type Sample } from "../means/groups.js";
import { priorInStan } from "./priors.js";

export const hasValues = (sample: Sample | null | undefined): sample is Exclude<Sample, Input.SummaryFigures> =>
  Boolean(sample) && !isSummary(sample as Sample);

/** Leaves the analysed values in `name`. */
export const groupInR = (
  name: string,
  sample: Sample,
  group: Result.Group,
  log: boolean | undefined,
  comment: string,
) =>
  rLines(
    assignSample(name, sample, group, comment),
    `${name} <- ${log ? `log(${name}[!is.na(${name})])` : `${name}[!is.na(${name})]`}`,
  );

/** Leaves the values, or the pairs' differences, in `x`. */
export function sampleOrPairsInR(input: Input.BayesOneSampleInput, group: Result.Group, names: Names): string {
  const { x, y, log } = input;
  if (!hasValues(x) || !hasValues(y))
    return groupInR("x", input.differences ?? (x as Sample), group, log, names.outcome);
  return rLines(
    rAssign("x", x, names.x),
    rAssign("y", y, names.y),
    `x <- ${log ? "log(x / y)" : "x - y"}; x <- x[!is.na(x)]`,
  );
}

interface Program {
  /** The R variables that hold the values. */
  samples: string[];
  /** Each one's name, its start in R, and its lower bound if it has one. */
  parameters: ([name: string, start: string, least?: number] | false | undefined)[];
  priors: object;
  statements: string[];
  sampling: Result.SamplingReport;
}

/** The statement that `name` is normal, or Student t if there is a ν. */
export const distributed = (name: string, nu: unknown, location: string, scale: string) =>
  `${name} ~ ${nu ? "student_t(nu, " : "normal("}${location}, ${scale});`;

/** Leaves the draws in the data frame `draws`. */
export function stanInR({ samples, parameters, priors, statements, sampling }: Program): string {
  const used = parameters.filter((parameter) => Array.isArray(parameter));
  const declared = used.map(([name, , least]) => `real${least === undefined ? "" : `<lower=${least}>`} ${name};`);
  const program = rLines(
    `data { ${samples.map((name) => `int n${name}; vector[n${name}] ${name};`).join(" ")} }`,
    `parameters { ${declared.join(" ")} }`,
    "model {",
    ...Object.entries(priors).map(([name, prior]) => priorInStan(name, prior)),
    ...statements.map((statement) => `  ${statement}`),
    "}",
  );
  const { chains, draws, seed } = sampling;
  const data = r(`list(${samples.map((name) => `n${name} = length(${name}), ${name} = ${name}`).join(", ")})`);
  const settings = { data, init: r("start"), chains, iter_sampling: draws, seed: seed % 2 ** 31, adapt_delta: 0.95 };
  return rLines(
    `model <- "\n${program}"`,
    `start <- function() list(${used.map(([name, start]) => `${name} = ${start}`).join(", ")})`,
    "program <- cmdstanr::cmdstan_model(cmdstanr::write_stan_file(model))",
    `fit <- ${rCall("program$sample", [], { ...settings, refresh: 0 })}`,
    'draws <- as.data.frame(fit$draws(format = "df"))',
  );
}

export const oneSampleInStan = ({ priors, sampling }: Pick<Result.BayesOneSample, "priors" | "sampling">) =>
  stanInR({
    samples: ["x"],
    parameters: [["mu", "median(x)"], ["sigma", "sd(x)", 0], priors.nu && ["nu", "10", 1]],
    priors,
    statements: [distributed("x", priors.nu, "mu", "sigma")],
    sampling,
  });
