import { defaults, type Input, type Numbers, type Result } from "../../../wasm/api/public.js";
import { ordinal } from "../../data/outcomes.js";
import { pairs } from "../../data/samples.js";
import type { Names } from "../../data/shape.js";
import { FieldError } from "../../form/field-error.js";
import { count, counted, percent, range, ratioFormatFor, sentences } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { type PosteriorPlot, posteriorFigure, rankFigure, traceFigure } from "../bayes/figures.js";
import { locationFamilies, priorFields, priorInStan, priorInWords, priorOver } from "../bayes/priors.js";
import * as q from "../bayes/questions.js";
import * as s from "../bayes/sampling.js";
import { calculator } from "../calculator.js";
import { computedWith } from "../common.js";
import { topics } from "../topics.js";
import { harrell, pairedExamples } from "./examples.js";
import { levelName, measureFields, measuresTable, medianSentence, oddsReading, withLabels } from "./measures.js";
import { describedBy, measuresInR, twoLists } from "./r-code.js";

type Lists = Omit<Input.BayesPairedOrdinalInput, "x" | "y"> & { x: Numbers; y: Numbers };
type Fit = Result.BayesPairedOrdinal;

interface Analysis {
  fit: Fit;
  question: q.Question;
  prior: Result.Curve | undefined;
}

const askables: Record<string, string> = {
  oddsRatio: "the odds ratio",
  meanDifference: "the difference in means",
  meanRatio: "the ratio of means",
  medianDifference: "the difference in medians",
  medianRatio: "the ratio of medians",
  exceedanceDifference: "the difference in the chance of reaching the first threshold",
  subjectSd: "the SD between subjects",
};

const onLogAxis = ({ x, y }: Result.Curve) => ({ x: x.map(Math.exp), y });

function rCode({ fit, question }: Analysis, input: Lists, names: Names): string {
  const { chains, draws, seed } = fit.sampling;
  const rowOf = (wanted: (measure: Result.MeasureComparison) => boolean) => fit.measures.findIndex(wanted) + 1;
  const rows: Record<string, number> = {
    mean: 1,
    median: rowOf(({ measure, at }) => measure === "quantile" && at === 0.5),
    exceedance: rowOf(({ measure }) => measure === "exceedance"),
  };
  const inR = (key: string) => {
    const [, measure = "", contrast] = /^(mean|median|exceedance)(Difference|Ratio)$/.exec(key) ?? [];
    if (!contrast) return key === "oddsRatio" ? "exp(beta)" : "tau";
    return `first[${rows[measure]}, ] ${contrast === "Ratio" ? "/" : "-"} second[${rows[measure]}, ]`;
  };
  const model = rLines(
    "data { int N; int J; int K; array[N] int level; array[N] int subject; vector[N] side; real concentration; }",
    "parameters { real beta; real<lower=0> tau; simplex[K] p; vector[J] z; }",
    "transformed parameters { vector[K - 1] cuts = logit(cumulative_sum(p[1:(K - 1)])); }",
    "model {",
    priorInStan("beta", fit.priors.logOddsRatio),
    priorInStan("tau", fit.priors.subjectSd),
    "  p ~ dirichlet(rep_vector(concentration, K));",
    "  z ~ std_normal();",
    "  level ~ ordered_logistic(beta * side + tau * z[subject], cuts);",
    "}",
  );
  return rLines(
    twoLists(input, names),
    `d <- na.omit(data.frame(y = c(x, y), side = rep(c(0.5, -0.5), each = length(x)), subject = seq_along(x)))
values <- sort(unique(d$y))
model <- "
${model}"
program <- cmdstanr::cmdstan_model(cmdstanr::write_stan_file(model))
data <- list(N = nrow(d), J = length(x), K = length(values), level = match(d$y, values),
  subject = d$subject, side = d$side, concentration = ${fit.concentration})
fit <- program$sample(data, chains = ${chains}, iter_sampling = ${draws}, seed = ${seed}, refresh = 0)
beta <- as.vector(fit$draws("beta")); tau <- as.vector(fit$draws("tau"))
cuts <- unclass(fit$draws("cuts", format = "matrix"))
summarise <- function(draws) quantile(draws, c(0.5, (1 + c(-1, 1) * ${fit.level}) / 2), na.rm = TRUE)
rbind(oddsRatio = summarise(exp(beta)), subjectSd = summarise(tau))
c(above = mean(beta > 0), below = mean(beta < 0))`,
    measuresInR(describedBy(fit.measures, input, names)),
    `# Averaged over subjects
z <- seq(-6, 6, 0.2)
under <- function(side) {
  above <- Reduce("+", lapply(z, function(z) 0.2 * dnorm(z) * plogis(side * beta + tau * z - cuts)))
  apply(unname(cbind(1, above)), 1, measures, values = values)
}
first <- under(0.5); second <- under(-0.5)
lapply(list(first = first, second = second, difference = first - second, ratio = first / second),
  function(draws) t(apply(draws, 1, summarise)))`,
    q.questionInR(question, inR),
  );
}

export const bayesPairedOrdinal = calculator<Lists, q.QuestionValues>()({
  id: "bayes-paired-ordinal",
  title: "Bayesian paired ordinal model",
  summary: "The probability that skewed values or ratings are higher in one condition, within subjects.",
  goal: "analyse",
  topic: topics.pairs,
  defaults: defaults.bayesPairedOrdinal,
  sampled: true,
  data: pairs({ outcome: ordinal }),
  sections: [
    q.questionSection(Object.entries(askables).map(([key, label]) => ({ key, label }))),
    {
      title: "Priors",
      folded: true,
      fields: [
        ...priorFields("priors.logOddsRatio", "Log odds ratio", locationFamilies, { statement: "ratio" }),
        ...priorFields("priors.subjectSd", "SD between subjects, in log odds", ["exponential", "normal", "studentT"]),
      ],
    },
    { title: "Estimates", folded: true, fields: measureFields },
    s.samplingSection,
  ],
  examples: pairedExamples,

  compute: ({ stats, input, local, names, options }, show: (early: Analysis) => void) =>
    s.inStages(input, {
      sample: (draws) => stats.bayesPairedOrdinal({ ...withLabels(input, names), draws }, options),
      async finish(fit) {
        for (const role of ["ask", "also"] as const) {
          const key = local[role]?.of;
          if (!key || fit.draws[key]) continue;
          throw new FieldError(
            `${role}.of`,
            "Ratios need numbers that are not negative, and medians the quantile 0.5.",
          );
        }
        const prior = await priorOver(stats, fit.priors.logOddsRatio, fit.logOddsRatio);
        return { fit, prior, question: await q.askPosterior(stats, local, fit) };
      },
      show,
    }),

  view(analysis, { input, names }) {
    const { fit, question, prior } = analysis;
    const { x, y, outcome } = names;
    const { level, sampling, oddsRatio } = fit;
    const format = ratioFormatFor(oddsRatio);
    const credible = `${percent(level)} credible interval`;
    const higher = fit.probabilityAbove >= 0.5;
    const chance = q.sampledProbability(higher ? fit.probabilityAbove : fit.probabilityBelow);
    const answer = `Within a subject, the odds ratio of higher ${outcome} for ${x} against ${y} is ${format(oddsRatio.median)} (${credible} ${range(oddsRatio, format)}). The probability that ${outcome} tends to be ${higher ? "higher" : "lower"} for ${x} is ${chance}.`;
    const priors = `The priors were ${priorInWords(fit.priors.logOddsRatio)} for the log odds ratio, ${priorInWords(fit.priors.subjectSd)} for the SD between subjects, and a weak Dirichlet for the ${count(fit.distinctValues)} levels.`;
    const threshold = levelName(names, fit.measures.find(({ measure }) => measure === "exceedance")?.at ?? 0);
    const nameOf = (key: string) => askables[key]?.replace("the first threshold", threshold) ?? key;
    const asked = q.questionSentence(question, nameOf);
    const quantities: s.Quantities = [
      ["Odds ratio", oddsRatio],
      ["Log odds ratio", fit.logOddsRatio],
      ["SD between subjects", fit.subjectSd],
      ["Difference in means", fit.meanDifference],
    ];
    const figureOf = (key: string, label: string, plot: Pick<PosteriorPlot, "posterior" | "prior" | "reference">) =>
      posteriorFigure({
        title: `The posterior of ${nameOf(key)}`,
        ...{ label, level, ...plot },
        asked: question.first.key === key ? question.first : undefined,
      });
    const ofOddsRatio = figureOf("oddsRatio", `Odds ratio, ${x} against ${y} (log scale)`, {
      posterior: { ...oddsRatio, density: onLogAxis(fit.logOddsRatio.density) },
      prior: prior && onLogAxis(prior),
      reference: 1,
    });
    return {
      answer,
      notes: [
        asked,
        "This odds ratio compares a subject with themselves, so it is typically further from 1 than the sandwich model's, which compares across subjects.",
        fit.separated && "The two conditions do not overlap, so only the prior bounds the odds ratio.",
        fit.halfPairs > 0 && `The model uses ${counted(fit.halfPairs, "half pair")}.`,
        priors,
      ],
      figures: [
        { ...ofOddsRatio, x: { ...ofOddsRatio.x, log: true } },
        figureOf("meanDifference", `Mean ${names.levels ? "place on the scale" : outcome}, ${x} − ${y}`, {
          posterior: fit.meanDifference,
          reference: 0,
        }),
        question.first.key === "subjectSd" &&
          figureOf("subjectSd", "SD between subjects, in log odds", { posterior: fit.subjectSd }),
        { ...traceFigure("Log odds ratio", fit.draws.logOddsRatio as Float64Array, sampling), afterTables: true },
        { ...rankFigure("the log odds ratio", fit.logOddsRatio, sampling), afterTables: true },
      ],
      tables: [
        {
          ...measuresTable("Averaged over subjects", fit.measures, names, level),
          note: "Posterior medians and credible intervals.",
        },
        s.posteriorTable(level, quantities),
        s.shapeTable(level, quantities),
        s.diagnosticsTable(sampling, quantities),
      ],
      paragraph: sentences(
        `We fitted a Bayesian proportional odds model with a normal random intercept to ${outcome} in ${counted(fit.subjects, "subject")}.`,
        priors,
        answer,
        medianSentence(fit.measures, names, credible),
        asked,
        s.samplingSentence(sampling),
        computedWith,
      ),
      rCode: () => rCode(analysis, input, names),
      downloads: [s.drawsDownload(fit.draws, sampling)],
      next: [{ label: "Rank tests, and checks of the fit", calculator: "paired-ordinal", values: {}, withData: true }],
    };
  },

  guide: {
    reading: [
      oddsReading,
      "Each subject has a level of their own. The larger the SD between subjects, the more alike a subject's two values are, and the further the odds ratio within a subject lies from the one across subjects. Means, quantiles and chances are averaged over subjects, so they can be set beside the data.",
    ],
    method:
      "Proportional odds with a level for every distinct value and a normal intercept for each subject, which is integrated out. The posterior is sampled by the No-U-Turn sampler. A run is only reported if R-hat is below 1.01, each effective sample size is at least 400 and no transition diverged.",
    references: [harrell],
  },
});
