import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { visitRows } from "../../data/visit-rows.js";
import { intervalsFigure } from "../../plots/intervals.js";
import { counted, percent, sentences } from "../../words/format.js";
import { type RValue, rAssign, rComment, rLines, rValue } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { computedWith } from "../common.js";
import { topics } from "../topics.js";
import { cerebrovascular, kurosawa, threePeriods, visitsTable } from "./examples.js";
import * as terms from "./terms.js";
import { jonesKenward } from "./trial.js";

type Fit = Result.TransitionModel;
type Term = Result.TransitionCoefficient;

function labelOf({ kind, name, level, reference }: Term): string {
  if (kind === "intercept") return "Intercept";
  if (kind === "treatment") return `${level} against ${reference}`;
  if (kind === "period") return `Period ${level} against ${reference}`;
  if (kind === "covariate") return level || reference ? `${name}: ${level} against ${reference}` : `${name}, per unit`;
  return `${kind === "afterSuccess" ? "Success" : "Failure"} ${name} back`;
}

const historyInWords = (order: number) => (order === 1 ? "the last response" : `the last ${order} responses`);

function finding(term: Term, fit: Fit, outcome: string): string {
  const { kind, level, reference, oddsRatio, sign } = term;
  if (oddsRatio && kind === "treatment")
    return `the odds of ${outcome} with ${level} are ${terms.termInWords(term, fit, ` times those with ${reference}`)}`;
  const size = terms.termInWords(term, fit);
  if (!size) return `“${labelOf(term)}” has no ${sign ? "finite " : ""}estimate`;
  return `the ${oddsRatio ? "odds ratio" : "probit coefficient"} of ${outcome} for “${labelOf(term)}” is ${size}`;
}

function answer(fit: Fit, { order = 1 }: Input.TransitionInput, outcome: string): string {
  const treatments = fit.terms.filter(({ kind }) => kind === "treatment");
  const main = treatments.length > 0 ? treatments.slice(0, 3) : fit.terms.slice(0, 2).slice(-1);
  const opening = order > 0 && main[0]?.kind !== "afterSuccess" ? `Given ${historyInWords(order)}` : "In this model";
  const more = treatments.length > 3 ? " The table has the other treatments." : "";
  return `${opening}, ${main.map((term) => finding(term, fit, outcome)).join("; ")}.${more}`;
}

function rCode(fit: Fit, input: Input.TransitionInput): string {
  const { order = 1, link = "logit", firstPeriods } = input;
  const treatment = (input.treatment ?? undefined) as (RValue & object) | undefined;
  const covariates = Object.entries(input.covariates ?? {});
  const lags = Array.from({ length: order }, (_, lag) => lag + 1);
  const withFailures = firstPeriods !== "condition";
  const history = lags.flatMap((lag) => [`success${lag}`, ...(withFailures ? [`failure${lag}`] : [])]);
  const treatments = fit.terms.filter(({ kind }) => kind === "treatment");
  const columns = [...(treatment ? ["treatment"] : []), ...covariates.map((_, i) => `x${i + 1}`)];
  const others = [
    ...columns,
    ...(fit.terms.some(({ kind }) => kind === "period") ? [`factor(pmax(t, ${order + 1}))`] : []),
  ];
  const formula = (more: string[]) => `y ~ ${[...others, ...more].join(" + ") || "1"}`;
  const compared = (simpler: string) => `anova(update(fit, ${simpler}), fit, test = "LRT")`;
  return rLines(
    rAssign("subject", input.subject as RValue),
    rAssign("period", input.period),
    rAssign("y", input.y),
    treatment && rAssign("treatment", treatment),
    treatment && `treatment <- relevel(factor(treatment), ${rValue(treatments[0]?.reference ?? "")})`,
    ...covariates.map(([name, values], i) => rAssign(`x${i + 1}`, values as RValue, name)),
    `d <- subset(data.frame(${["subject", "period", "y", ...columns].join(", ")}), !is.na(subject + period))`,
    "d$t <- as.integer(factor(d$period))",
    "earlier <- function(lag) d$y[match(paste(d$subject, d$t - lag), paste(d$subject, d$t))]",
    ...lags.map((lag) =>
      withFailures
        ? `d$success${lag} <- ifelse(d$t > ${lag}, earlier(${lag}), 0); d$failure${lag} <- (d$t > ${lag}) - d$success${lag}`
        : `d$success${lag} <- earlier(${lag})`,
    ),
    "d <- na.omit(d)",
    `fit <- glm(${formula(history)}, binomial(${rValue(link)}), d,\n  ${terms.exactGlm})`,
    "coef(summary(fit))",
    terms.waldInR(fit, link === "logit" ? "exp" : ""),
    "t(sapply(names(na.omit(coef(fit))), wald, fit = fit))",
    rComment("Likelihood-ratio tests, two-sided"),
    fit.treatmentTest && compared("~ . - treatment"),
    fit.noHistory && compared(formula([])),
    fit.equalHistory && compared(formula(lags.map((lag) => `I(t > ${lag})`))),
  );
}

const centres = visitsTable([cerebrovascular[1], cerebrovascular[2]]);

export const transitionModel = calculator<Input.TransitionInput>()({
  id: "transition-model",
  title: "Transition model",
  summary: "A yes-or-no outcome over any number of periods, given treatment, covariates and earlier responses.",
  goal: "analyse",
  topic: topics.crossover,
  defaults: defaults.transitionModel,
  data: visitRows,
  sections: [
    {
      title: "Model",
      fields: [
        { kind: "number", key: "order", label: "Order", hint: "Earlier responses used.", across: 2 },
        {
          kind: "choice",
          key: "link",
          label: "Link",
          across: 2,
          options: [
            ["logit", "Logit"],
            ["probit", "Probit"],
          ],
        },
        {
          kind: "choice",
          key: "firstPeriods",
          label: "Periods without a full history",
          options: [
            ["include", "Fit them too"],
            ["condition", "Use them as history only"],
          ],
        },
        { kind: "toggle", key: "periodEffects", label: "Give each later period its own level" },
      ],
    },
    terms.testSection,
  ],
  examples: [
    {
      title: "Cerebrovascular deficiency",
      source: `${kurosawa} The paper's two-period model is the special case of order 1.`,
      table: centres,
      values: {},
    },
    {
      title: "Adjusted for centre, probit link",
      source: jonesKenward,
      table: centres,
      values: { covariateColumns: '["centre"]', link: "probit" },
    },
    {
      title: "Three treatments, order 2",
      source: "Invented data.",
      table: visitsTable([threePeriods]),
      values: { order: "2" },
    },
  ],

  compute: ({ stats, input, options }) => stats.transitionModel(input, options),

  view(fit, { input, names }) {
    const { order = 1, link = "logit" } = input;
    const logit = link === "logit";
    const outcome = terms.successInWords(names);
    const drawn = fit.terms.slice(fit.terms.length > 1 ? 1 : 0).flatMap((term) => {
      const shown = term.oddsRatio ?? terms.limitsOf(term);
      return shown ? { ...shown, label: labelOf(term), term } : [];
    });
    const unfitted = fit.withoutHistory.length;
    const absent = fit.terms.filter(({ estimate }) => estimate === undefined).length;
    const size = `${counted(fit.n, "response")} from ${counted(fit.subjects, "subject")} over ${counted(fit.periods, "period")}`;
    return {
      answer: answer(fit, input, outcome),
      notes: [
        sentences(
          `Fitted to ${size}, with ${counted(fit.successes, "success", "successes")}.`,
          unfitted > 0 && `Not fitted: ${counted(unfitted, "response")} without ${historyInWords(order)}.`,
        ),
        absent > 0 &&
          `${counted(absent, "term has", "terms have")} no estimate: some outcomes are predicted perfectly, or some terms say the same thing. The other terms and the likelihood-ratio tests still hold.`,
      ],
      figures: [
        drawn.length > 0 &&
          intervalsFigure({
            title: `${logit ? "Odds ratios" : "Coefficients"}, with ${percent(fit.level)} intervals`,
            alt: drawn.map(({ label, term }) => `${label}: ${terms.termInWords(term, fit)}.`).join(" "),
            x: {
              label: logit ? `Odds ratio of ${outcome} (log scale)` : `Probit coefficient of ${outcome}`,
              log: logit,
            },
            rows: drawn,
            reference: { value: Number(logit), label: "No effect" },
          }),
      ],
      tables: [
        terms.coefficientsTable(
          "Coefficients",
          fit.level,
          fit.terms.map((term) => [labelOf(term), term]),
          logit,
        ),
        terms.likelihoodTable(fit, fit),
      ],
      paragraph: sentences(
        `We fitted a ${link} transition model of order ${order} to ${size}.`,
        answer(fit, input, outcome),
        fit.treatmentTest && `The likelihood-ratio test of treatment gave ${terms.sidedP(fit.treatmentTest.p, fit)}.`,
        computedWith,
      ),
      rCode: () => rCode(fit, input),
    };
  },

  guide: {
    reading: [
      "Each response is predicted from its treatment, its covariates and the subject's earlier responses. An effect therefore compares subjects with the same recent history. It is neither within-subject nor population-averaged.",
      "“Success 1 back” is the effect of a success in the period before. When the first periods are fitted too, it and “Failure 1 back” are measured against having no earlier period, so together they hold the period effect. Otherwise it is measured against a failure.",
      "The standard errors hold only if the earlier responses in the model carry all the dependence within a subject. Choose the order from what you know of the outcome.",
    ],
    method:
      "Maximum partial likelihood: a logistic or probit regression on the distinct patterns of predictors, with Wald intervals from the expected information. The periods are the distinct values in their column. A response is left out if one of its earlier responses is missing.",
    references: [kurosawa, "Kedem and Fokianos (2002), Regression Models for Time Series Analysis."],
  },
});
