import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { binaryTrial, outcomePairs } from "../../data/trials.js";
import { count, sentences, significant } from "../../words/format.js";
import { r, rAlternative, rAssign, rCall, rComment, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { computedWith } from "../common.js";
import { topics } from "../topics.js";
import { forestFigure, methodsTable, troubleNote } from "./binary-methods.js";
import { cerebrovascular, countValues, kurosawa, visitsTable } from "./examples.js";
import {
  coefficientsTable,
  exactGlm,
  likelihoodTable,
  sidedP,
  successInWords,
  type Term,
  termInWords,
  testSection,
  waldInR,
} from "./terms.js";
import { designSentence, droppedNote, jonesKenward, sequenceNames } from "./trial.js";
import { periodMeansFigure } from "./trial-figures.js";

type Fit = Result.BinaryCrossover;

const exactTests = ({ prescott, mainlandGart, ...fit }: Fit) =>
  `Prescott's test gives ${sidedP(prescott.p, fit)}, and the Mainland-Gart test ${sidedP(mainlandGart.p, fit)}.`;

function answer(fit: Fit, { x, y, outcome }: Names): string {
  const { treatment } = fit.transition;
  const ratio = termInWords(treatment, fit, ` times those with ${y}`);
  if (ratio) return `Given the last response, the odds of ${outcome} with ${x} are ${ratio}.`;
  const trend = treatment.sign
    ? `The odds of ${outcome} are higher with ${treatment.sign > 0 ? x : y}, but the`
    : "The";
  return `${trend} transition model gives no finite odds ratio for these counts. ${exactTests(fit)}`;
}

function otherModels(fit: Fit): string {
  const within = termInWords(fit.glmm.treatment, fit);
  const averaged = termInWords(fit.gee.treatment, fit);
  return sentences(
    within && `Within a subject, by the random-intercept model, the odds ratio is ${within}.`,
    averaged && `Averaged over the population, by GEE, the odds ratio is ${averaged}.`,
  );
}

function rCode(fit: Fit, { x, y }: Names): string {
  const alternative = rAlternative(fit.alternative);
  const ifFitted = ({ treatment }: { treatment: Term }, code: string) => treatment.estimate !== undefined && code;
  const { mainlandGart, prescott } = fit;
  return rLines(
    rComment("Subjects with outcomes (0,0), (0,1), (1,0) and (1,1)"),
    rAssign("ab", fit.ab.counts, `${x} first`),
    rAssign("ba", fit.ba.counts, `${y} first`),
    "cell <- rep(0:7, c(ab, ba))",
    "first <- as.numeric(cell < 4); y1 <- cell %/% 2 %% 2; y2 <- cell %% 2",
    "d <- data.frame(id = rep(seq_along(cell), each = 2), period1 = 1:0, first = rep(first, each = 2),",
    "  a = c(rbind(first, 1 - first)), y = c(rbind(y1, y2)),",
    "  afterSuccess = c(rbind(0, y1)), afterFailure = c(rbind(0, 1 - y1)))",
    waldInR(fit, "exp"),
    rComment("Transition model"),
    `transition <- glm(y ~ a + afterSuccess + afterFailure, binomial, d,\n  ${exactGlm})`,
    "coef(summary(transition))",
    ifFitted(fit.transition, 'wald(transition, "a")'),
    "for (simpler in c(~ . - a, ~ a, ~ a + period1))",
    '  print(anova(update(transition, simpler), transition, test = "LRT"))',
    ifFitted(fit.conditional, 'library(survival)\nwald(clogit(y ~ a + period1 + strata(id), d), "a")'),
    ifFitted(fit.glmm, 'wald(lme4::glmer(y ~ a + period1 + first + (1 | id), d, binomial, nAGQ = 25), "a")'),
    ifFitted(fit.gee, 'wald(geepack::geeglm(y ~ a + period1 + first, binomial, d, id = id), "a")'),
    rComment("Mainland-Gart, whose table's odds ratio is the square of the treatment's, then Prescott"),
    `(gart <- ${rCall("fisher.test", [r("rbind(ab, ba)[, 3:2]")], { alternative, "conf.level": fit.level })})`,
    mainlandGart.oddsRatio && "sqrt(c(gart$estimate, gart$conf.int))",
    prescott.p < 1 &&
      rCall("coin::oneway_test", [r("I(y1 - y2) ~ factor(-first)")], {
        alternative,
        distribution: prescott.exact ? "exact" : "asymptotic",
      }),
  );
}

function otherTerms(fit: Fit, names: Names) {
  const models = { Conditional: fit.conditional, "Random intercept": fit.glmm, GEE: fit.gee };
  const terms = Object.entries(models).flatMap(([name, model]) =>
    (["treatment", "period", "sequence"] as const).flatMap((key): [string, Term][] => {
      const term = model[key];
      return term ? [[`${name}: ${key}`, term]] : [];
    }),
  );
  const { subjectSd } = fit.glmm;
  const note = sentences(
    `Period is 1 against 2, and sequence is ${sequenceNames(names).join(" against ")}.`,
    subjectSd !== undefined && `The random intercept's SD is ${significant(subjectSd)}.`,
  );
  return { ...coefficientsTable("Coefficients of the other models", fit.level, terms), note, folded: true };
}

export const binaryCrossover = calculator<Input.BinaryCrossoverInput>()({
  id: "binary-crossover",
  title: "Binary AB/BA crossover trial",
  summary: "A yes-or-no outcome in two periods: the transition model, three other models and two exact tests.",
  goal: "analyse",
  topic: topics.crossover,
  defaults: defaults.binaryCrossover,
  data: binaryTrial,
  sections: [testSection],
  examples: [
    {
      title: "Cerebrovascular deficiency",
      source: `${kurosawa} The data are Jones and Kenward's, with two centres pooled. The paper's P of 0.075 is one-sided, and its intercept of 0.478 should be 0.480.`,
      values: countValues(cerebrovascular.pooled),
    },
    {
      title: "The paper's one-sided test",
      source: kurosawa,
      values: { ...countValues(cerebrovascular.pooled), alternative: "greater" },
    },
    { title: "Centre 2 alone: an empty cell", source: jonesKenward, values: countValues(cerebrovascular[2]) },
    {
      title: "Centre 1, from subject rows",
      source: jonesKenward,
      table: visitsTable([cerebrovascular[1]]),
      values: {},
    },
  ],

  compute: ({ stats, input, options }) => stats.binaryCrossover(input, options),

  view(fit, inputs) {
    const names = { ...inputs.names, outcome: successInWords(inputs.names) };
    const { transition } = fit;
    const sequences = [fit.ab, fit.ba];
    return {
      answer: answer(fit, names),
      notes: [otherModels(fit), troubleNote(fit), droppedNote(fit.dropped, names)],
      figures: [
        forestFigure(fit, names),
        periodMeansFigure(
          "Successes by sequence and period",
          { label: `Share with ${names.outcome}`, domain: [0, 1] },
          sequences.map(({ shares }) => [...shares]),
          names,
          (share) => share.toFixed(2),
        ),
      ],
      tables: [
        methodsTable(fit, names),
        coefficientsTable("The transition model", fit.level, [
          ["Intercept", transition.intercept],
          [`${names.x} against ${names.y}`, transition.treatment],
          ["After a success", transition.afterSuccess],
          ["After a failure", transition.afterFailure],
        ]),
        likelihoodTable(transition, fit),
        {
          title: `Subjects with ${names.outcome} in`,
          columns: ["", ...outcomePairs, "total"],
          rows: sequences.map(({ counts, n }, i) => [sequenceNames(names)[i] ?? "", ...[...counts, n].map(count)]),
        },
        otherTerms(fit, names),
      ],
      paragraph: sentences(
        designSentence(fit.ab.n, fit.ba.n, names),
        "We fitted a logistic transition model with terms for treatment and the previous response.",
        answer(fit, names),
        otherModels(fit),
        troubleNote(fit),
        transition.treatment.oddsRatio && exactTests(fit),
        computedWith,
      ),
      rCode: () => rCode(fit, names),
    };
  },

  guide: {
    reading: [
      "Choose one method before you see the data; the others show how much that choice matters. All assume that the first treatment has worn off.",
      "A within-subject odds ratio compares one person on the two treatments. A population-averaged one compares everyone on one treatment with everyone on the other, and is nearer 1 when people differ. The transition model's compares people whose last response was the same.",
      "With few subjects or an empty cell, Wald intervals are rough: trust the exact tests. Mainland-Gart uses only the subjects whose outcomes differ; Prescott uses everyone, and relies on the sequences being randomised.",
    ],
    method:
      "The transition model is a logistic regression on treatment and on whether the last response was a success or a failure. The conditional likelihood has treatment and period. GEE, with sandwich errors, and the random-intercept model, by accurate quadrature, add sequence. Subjects without both periods are left out.",
    references: [kurosawa, jonesKenward, "Gart (1969), Biometrika 56, 75–80."],
  },
});
