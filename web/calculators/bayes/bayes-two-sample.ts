import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { twoGroups } from "../../data/samples.js";
import type { Names } from "../../data/shape.js";
import { curvesFigure } from "../../plots/curves.js";
import { count, formatFor, percent, probability, range, ratioFormatFor, sentences } from "../../words/format.js";
import { r, rAssign, rCall, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith, logField, missingNote } from "../common.js";
import { caffeine } from "../means/caffeine.js";
import { topics } from "../topics.js";
import { priorFields, priorInStan, priorInWords } from "./priors.js";
import { diagnosticsTable, posteriorTable, samplingSection, samplingSentence, traceFigure } from "./sampling.js";

type Fit = Result.BayesTwoSample;

function rCode(fit: Fit, input: Input.BayesTwoSampleInput, names: Names): string {
  const { delta, logScaleRatio, logScale, nu } = fit.priors;
  const model = rLines(
    "data { int nx; int ny; vector[nx] x; vector[ny] y; }",
    "parameters { real mu; real delta; real logScale; real logScaleRatio; real<lower=1> nu; }",
    "model {",
    "  real w = nx * 1.0 / (nx + ny);",
    ...Object.entries({ delta, logScaleRatio, logScale, nu }).map(([name, prior]) => priorInStan(name, prior)),
    "  x ~ student_t(nu, mu + (1 - w) * delta, exp(logScale + (1 - w) * logScaleRatio));",
    "  y ~ student_t(nu, mu - w * delta, exp(logScale - w * logScaleRatio));",
    "}",
  );
  const observed = (name: string) => (input.log ? `log(${name}[!is.na(${name})])` : `${name}[!is.na(${name})]`);
  const { chains, draws, seed } = fit.sampling;
  const data = r("list(nx = length(x), ny = length(y), x = x, y = y)");
  return rLines(
    rAssign("x", input.x, names.x),
    rAssign("y", input.y, names.y),
    `x <- ${observed("x")}; y <- ${observed("y")}`,
    `model <- "\n${model}"`,
    "program <- cmdstanr::cmdstan_model(cmdstanr::write_stan_file(model))",
    `fit <- ${rCall("program$sample", [], { data, chains, iter_sampling: draws, seed, refresh: 0 })}`,
    'delta <- as.vector(fit$draws("delta"))',
    `quantile(${input.log ? "exp(delta)" : "delta"}, c(0.5, (1 + c(-1, 1) * ${fit.level}) / 2))`,
    "c(above = mean(delta > 0), below = mean(delta < 0))",
  );
}

const locationFamilies = ["normal", "studentT", "cauchy"] as const;

export const bayesTwoSample = calculator<Input.BayesTwoSampleInput>()({
  id: "bayes-two-sample",
  title: "Bayesian two-sample model",
  summary: "The probability that one group is higher, allowing for outliers and unequal spread.",
  goal: "analyse",
  topic: topics.twoGroups,
  defaults: defaults.bayesTwoSample,
  sampled: true,
  data: twoGroups(),
  sections: [
    { title: "Scale", fields: [logField] },
    {
      title: "Prior",
      fields: priorFields("priors.delta", "Difference (of logs, on the log scale)", [...locationFamilies, "flat"]),
    },
    {
      title: "Other priors",
      folded: true,
      fields: [
        ...priorFields("priors.logScaleRatio", "Log of the ratio of scales", locationFamilies),
        ...priorFields("priors.logScale", "Log of the typical scale", locationFamilies),
        ...priorFields("priors.nu", "Degrees of freedom, ν", ["gamma", "exponential"]),
      ],
    },
    samplingSection,
  ],
  examples: [
    { title: "Caffeine and muscle metabolism", source: bbr("5.10"), values: caffeine },
    {
      title: "Caffeine, with the book's priors",
      source: `${bbr("5.10.5")} These priors belong to this example.`,
      values: {
        ...caffeine,
        ...{ "priors.delta.family": "normal", "priors.delta.scale": "0.25" },
        ...{ "priors.logScaleRatio.family": "normal", "priors.logScaleRatio.scale": "0.3912" },
        ...{ "priors.logScale.family": "studentT", "priors.logScale.scale": "2.5" },
      },
    },
  ],

  compute: ({ stats, input, options }) => stats.bayesTwoSample(input, options),

  view(fit, { input, names }) {
    const { x, y, outcome } = names;
    const effect = fit.ratio ?? fit.delta;
    const format = fit.ratio ? ratioFormatFor(effect) : formatFor(effect);
    const interval = `${percent(fit.level)} credible interval ${range(effect, format)}`;
    const higher = fit.probabilityAbove >= 0.5;
    const chance = probability(higher ? fit.probabilityAbove : fit.probabilityBelow, 0.001);
    const statement = `that ${outcome} is typically ${higher ? "higher" : "lower"} for ${x} than for ${y}`;
    const label = fit.ratio ? `Ratio, ${x} / ${y}` : `Difference, ${x} − ${y}`;
    const estimate = `${fit.ratio ? "ratio" : "difference"} is ${format(effect.median)} (${interval})`;
    const priors = Object.entries({
      [input.log ? "the difference of logs" : "the difference"]: fit.priors.delta,
      "the log ratio of scales": fit.priors.logScaleRatio,
      "the log scale": fit.priors.logScale,
      ν: fit.priors.nu,
    }).map(([name, prior]) => `${priorInWords(prior)} for ${name}`);
    const priorSentence = `The priors were ${priors.join("; ")}; and flat for the location.`;
    const logs = input.log ? " (logs)" : "";
    const quantities: [string, Result.Posterior][] = [
      ...(fit.ratio ? [[label, fit.ratio] as [string, Result.Posterior]] : []),
      [`Difference${logs}`, fit.delta],
      [`Location, ${x}${logs}`, fit.muX],
      [`Location, ${y}${logs}`, fit.muY],
      [`Scale, ${x}${logs}`, fit.scaleX],
      [`Scale, ${y}${logs}`, fit.scaleY],
      ["Ratio of scales", fit.scaleRatio],
      ["Degrees of freedom, ν", fit.nu],
    ];
    return {
      answer: `The ${estimate}. The probability ${statement} is ${chance}.`,
      notes: [
        priorSentence,
        missingNote([
          [x, fit.x.missing],
          [y, fit.y.missing],
        ]),
      ],
      figures: [
        curvesFigure({
          title: "The posterior",
          alt: `Posterior density. The median ${estimate}.`,
          x: { label: `${label} (${outcome})` },
          y: { label: `Density, with the central ${percent(fit.level)} shaded`, ticks: "none" },
          series: [{ curve: effect.density, shade: [effect] }],
          verticals: [fit.ratio ? 1 : 0],
        }),
        traceFigure(label, fit.draws.ratio ?? fit.draws.delta, fit.sampling),
      ],
      tables: [
        { ...posteriorTable(fit.level, quantities), note: "Under Student t a scale is smaller than the SD." },
        diagnosticsTable(fit.sampling, quantities),
      ],
      paragraph: sentences(
        `We modelled ${input.log ? "the logarithm of " : ""}${outcome} for ${x} (n = ${count(fit.x.n)}) and ${y} (n = ${count(fit.y.n)}) as Student t, with a scale for each group.`,
        priorSentence,
        `The posterior median ${estimate}, and the probability ${statement} is ${chance}.`,
        samplingSentence(fit.sampling),
        computedWith,
      ),
      rCode: () => rCode(fit, input, names),
    };
  },

  guide: {
    reading: [
      "The posterior says how probable each value is, given your data, the model and the priors. A 95% credible interval holds the true value with probability 0.95 under those assumptions.",
      "The default priors are weak and follow the spread of your data, so a change of units changes no conclusion. A small ν means heavy tails: outliers then count for less.",
    ],
    method:
      "Each group is Student t with its own location and scale and a common ν. The posterior is sampled by the No-U-Turn sampler. A run is only reported if R-hat is below 1.01, each effective sample size is at least 400 and no transition diverged.",
    references: [
      bbr("5.9.4"),
      "Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), Bayesian Analysis 16, 667–718.",
    ],
  },
});
