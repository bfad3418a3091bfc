import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import type { TrialLists } from "../../data/trial-layouts.js";
import { atTypedList, continuousTrial, type TypedTrial, withTrial } from "../../data/trials.js";
import { is, isNot } from "../../form/fields.js";
import { counted, formatFor, percent, range, ratioFormatFor, sentences, significant } from "../../words/format.js";
import { r, rCall, rLines } from "../../words/r-code.js";
import { posteriorFigure, traceFigure } from "../bayes/figures.js";
import { locationFamilies, priorFields, priorInStan, priorInWords } from "../bayes/priors.js";
import * as ask from "../bayes/questions.js";
import * as sampling from "../bayes/sampling.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith, logField } from "../common.js";
import { planFromPilot } from "../planning/pilot.js";
import { topics } from "../topics.js";
import { sleep } from "./examples.js";
import { sensitivityFigures, sensitivityTable } from "./sensitivity.js";
import { jonesKenward, trialInR } from "./trial.js";

type Fit = Result.BayesCrossover;

interface Whole {
  fit: Fit;
  trial: TrialLists;
  question: ask.Question;
  sensitivity: Result.CarryoverSensitivity;
}

const quantityNames: Record<string, string> = {
  treatment: "the treatment effect",
  ratio: "the treatment ratio",
  carryover: "the carryover",
  period: "the period effect",
};

function carryoverInWords({ bounded, priorSd }: Fit): string {
  if (priorSd === 0) return "Carryover was ruled out.";
  const normal = `normal(0, ${significant(priorSd)})`;
  return bounded
    ? `Carryover was κ times the treatment effect, with a ${normal} prior on κ cut at −1 and 1.`
    : `Carryover had a ${normal} prior.`;
}

const priorsInWords = ({ priors }: Fit) =>
  `The other priors were ${priorInWords(priors.treatment)} for treatment; ${priorInWords(priors.period)} for period; ${priorInWords(priors.withinSd)} and ${priorInWords(priors.betweenSd)}, cut at 0, for the SDs within and between subjects; and flat for the mean.`;

function stanProgram({ priors, bounded, priorSd }: Fit): string {
  const prior =
    bounded && priorSd > 0
      ? { bound: "<lower=-1, upper=1>", sd: priorSd, is: "k * treatment" }
      : { bound: "", sd: 1, is: `${priorSd} * k` };
  return rLines(
    "data { int n; vector[n] side; array[2] vector[n] y; array[2, n] int seen; }",
    `parameters { real mu; real treatment; real period; real${prior.bound} k; real<lower=0> withinSd; real<lower=0> betweenSd; }`,
    `transformed parameters { real carryover = ${prior.is}; }`,
    "model {",
    "  vector[n] e1 = y[1] - (mu + period / 2 + side * treatment);",
    "  vector[n] e2 = y[2] - (mu - period / 2 + side * (carryover - treatment));",
    `  k ~ normal(0, ${prior.sd});`,
    ...Object.entries(priors).map(([name, one]) => priorInStan(name, one)),
    "  for (i in 1:n) {",
    "    if (seen[1, i] && seen[2, i]) {",
    "      target += normal_lpdf(e1[i] - e2[i] | 0, sqrt(2) * withinSd);",
    "      target += normal_lpdf(e1[i] + e2[i] | 0, sqrt(2 * withinSd^2 + 4 * betweenSd^2));",
    "    } else target += normal_lpdf(seen[1, i] ? e1[i] : e2[i] | 0, hypot(withinSd, betweenSd));",
    "  }",
    "}",
  );
}

function rCode({ fit, trial, question }: Whole, names: Names): string {
  const { chains, draws, seed } = fit.sampling;
  const data = r("list(n = sum(used), side = 1.5 - sequence[used], y = replace(y, is.na(y), 0), seen = 1 - is.na(y))");
  const drawsOf = (key: string) => (key === "ratio" ? "exp(draws$treatment)" : `draws$${key}`);
  return rLines(
    trialInR(trial, names),
    "used <- !is.na(sequence) & !(is.na(period1) & is.na(period2))",
    `y <- ${fit.ratio ? "log" : "unname"}(rbind(period1, period2)[, used])`,
    `model <- "\n${stanProgram(fit)}"`,
    "program <- cmdstanr::cmdstan_model(cmdstanr::write_stan_file(model))",
    `fit <- ${rCall("program$sample", [], { data, chains, iter_sampling: draws, seed, refresh: 0 })}`,
    'draws <- fit$draws(format = "df")',
    `quantile(${drawsOf(fit.ratio ? "ratio" : "treatment")}, c(0.5, (1 + c(-1, 1) * ${fit.level}) / 2))`,
    "c(above = mean(draws$treatment > 0), below = mean(draws$treatment < 0))",
    ask.questionInR(question, drawsOf),
  );
}

function quantitiesOf(fit: Fit, { x, y }: Names): sampling.Quantities {
  const logs = fit.ratio ? " (logs)" : "";
  return Object.entries({
    [`Ratio, ${x} / ${y}`]: fit.ratio,
    [`Treatment, ${x} − ${y}${logs}`]: fit.treatment,
    [`Period, 1 − 2${logs}`]: fit.period,
    [`Carryover, ${x} − ${y}${logs}`]: fit.carryover,
    "Carryover's share of the effect, κ": fit.kappa,
    [`SD within a subject${logs}`]: fit.withinSd,
    [`SD between subjects${logs}`]: fit.betweenSd,
  }).flatMap(([label, posterior]) => (posterior ? [[label, posterior] as const] : []));
}

const sdFamilies = [...locationFamilies, "exponential", "gamma"] as const;
const theBook = `${bbr("5.14.6")} The book proposes this analysis without doing it, so the prior is ours.`;

export const bayesCrossover = calculator<Input.BayesCrossoverInput, TypedTrial & ask.QuestionValues>()({
  id: "bayes-crossover",
  title: "Bayesian crossover trial",
  summary: "The treatment effect under a prior on carryover, and how the conclusion moves with that prior.",
  goal: "analyse",
  topic: topics.crossover,
  defaults: defaults.bayesCrossover,
  sampled: true,
  data: continuousTrial,
  sections: [
    { title: "Scale", fields: [logField] },
    {
      title: "Prior on carryover",
      fields: [
        { kind: "toggle", key: "bounded", label: "Carryover is smaller than the treatment effect" },
        {
          kind: "number",
          key: "carryoverSd",
          label: (values) => `Prior SD of the carryover${values.log === "true" ? ", in logs" : ""}`,
          hint: "How much the two treatments' carryover might differ. 0 rules it out.",
          optional: true,
          placeholder: "Half the within-subject SD",
          when: isNot("bounded", "true"),
        },
        {
          kind: "number",
          key: "kappaSd",
          label: "Prior SD of κ, its share of the effect",
          hint: "κ lies between −1 and 1. An SD of 3 is nearly uniform.",
          slider: { min: 0, max: 3, step: 0.05 },
          when: is("bounded", "true"),
        },
      ],
    },
    ask.questionSection([
      { key: "treatment", label: "The treatment effect", when: isNot("log", "true") },
      { key: "ratio", label: "The treatment ratio", when: is("log", "true") },
      { key: "carryover", label: "The carryover" },
      { key: "period", label: "The period effect" },
    ]),
    {
      title: "Other priors",
      folded: true,
      fields: [
        ...priorFields("priors.treatment", "Treatment effect", ["normal", "flat"]),
        ...priorFields("priors.period", "Period effect", ["normal", "flat"]),
        ...priorFields("priors.withinSd", "SD within a subject", sdFamilies),
        ...priorFields("priors.betweenSd", "SD between subjects", sdFamilies),
      ],
    },
    sampling.samplingSection,
  ],
  examples: [
    { title: "Two sleeping drugs", source: theBook, values: sleep },
    { title: "Carryover bounded by the effect", source: theBook, values: { ...sleep, bounded: "true" } },
  ],

  compute({ stats, input, local, options }, show: (early: Whole) => void) {
    const trial = withTrial(input, local);
    // Leaving out what the curve does not depend on lets it come from memory while the prior is dragged.
    const { carryoverSd: _sd, kappaSd: _kappa, draws: _draws, chains: _chains, ...overAllPriors } = trial;
    return sampling.inStages(input, {
      sample: (draws) => stats.bayesCrossover({ ...trial, draws }, options).catch(atTypedList(local)),
      finish: async (fit): Promise<Whole> => ({
        fit,
        trial,
        question: await ask.askPosterior(stats, local, fit),
        sensitivity: await stats.carryoverSensitivity(overAllPriors, options),
      }),
      show,
    });
  },

  view(whole, { names }) {
    const { fit, question, sensitivity } = whole;
    const { x, y, outcome } = names;
    const key = fit.ratio ? "ratio" : "treatment";
    const effect = fit.ratio ?? fit.treatment;
    const format = fit.ratio ? ratioFormatFor(effect) : formatFor(effect);
    const label = fit.ratio ? `Ratio of ${outcome}, ${x} / ${y}` : `Difference in ${outcome}, ${x} − ${y}`;
    const higher = fit.probabilityAbove >= 0.5;
    const answer = sentences(
      `The ${fit.ratio ? `ratio, ${x} over ${y},` : `difference, ${x} minus ${y},`} is ${format(effect.median)} (${percent(fit.level)} credible interval ${range(effect, format)}).`,
      `The probability that ${outcome} is ${higher ? "higher" : "lower"} with ${x} is ${ask.sampledProbability(higher ? fit.probabilityAbove : fit.probabilityBelow)}.`,
    );
    const asked = ask.questionSentence(question, (quantity) => quantityNames[quantity] ?? quantity);
    const subjects = `${counted(fit.complete, "subject")} with both periods${fit.partial > 0 ? ` and ${fit.partial} with one` : ""}`;
    const quantities = quantitiesOf(fit, names);
    return {
      answer,
      notes: [
        asked,
        `${carryoverInWords(fit)} ${priorsInWords(fit)}`,
        fit.partial + fit.missing > 0 &&
          `Used ${subjects}${fit.missing > 0 ? `; left out ${fit.missing} with no value or no sequence` : ""}.`,
      ],
      figures: [
        posteriorFigure({
          title: "The treatment effect",
          label,
          posterior: effect,
          level: fit.level,
          reference: fit.ratio ? 1 : 0,
          asked: question.first.key === key ? question.first : undefined,
        }),
        ...sensitivityFigures(sensitivity, fit, label, names),
        { ...traceFigure(label, fit.draws.ratio ?? fit.draws.treatment, fit.sampling), afterTables: true },
      ],
      tables: [
        sampling.posteriorTable(fit.level, quantities),
        sensitivityTable(sensitivity, fit, format, names),
        sampling.diagnosticsTable(fit.sampling, quantities),
      ],
      paragraph: sentences(
        `We modelled ${fit.ratio ? "the logarithm of " : ""}${outcome} in ${subjects} as normal, with treatment, period, carryover and a random subject effect.`,
        carryoverInWords(fit),
        priorsInWords(fit),
        answer,
        asked,
        sampling.samplingSentence(fit.sampling),
        computedWith,
      ),
      rCode: () => rCode(whole, names),
      downloads: [sampling.drawsDownload(fit.draws, fit.sampling)],
      next: [
        {
          label: "Classical analysis of these data",
          calculator: "crossover",
          values: { log: String(Boolean(fit.ratio)) },
          withData: true,
        },
        ...planFromPilot({
          design: "crossover",
          kind: "within",
          sd: fit.withinSd.median,
          interval: fit.level === 0.95 ? fit.withinSd : undefined,
          log: Boolean(fit.ratio),
          names: { x, y, outcome },
        }),
      ],
    };
  },

  guide: {
    reading: [
      "A two-period trial says little about carryover, so what you assume matters. Ruling it out gives the classical analysis; leaving it free gives the comparison in period 1 alone. A prior lies between them, and needs no test to choose.",
      "Set the prior from the washout and the drugs' half-lives, before you look. Then read the plots across other priors: a conclusion that holds over all the plausible ones does not rest on yours.",
    ],
    method:
      "Each value is normal around mean + period + treatment, with carryover from the first treatment in period 2, and a normal subject effect. Subjects with one period are used, on the assumption that dropping out does not depend on the unseen value. The No-U-Turn sampler draws the SDs and κ; the effects are then drawn exactly.",
    references: [bbr("5.14.6"), jonesKenward],
  },
});
