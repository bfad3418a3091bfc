import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import type { TrialLists } from "../../data/trial-layouts.js";
import { atTypedList, continuousTrial, type TypedTrial, withTrial } from "../../data/trials.js";
import { boxesFigure } from "../../plots/boxes.js";
import { intervalsFigure } from "../../plots/intervals.js";
import { pEquals, percent, plain, range, sentences, significant } from "../../words/format.js";
import { r, rAlternative, rCall, rComment, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith, confidence, direction, logField } from "../common.js";
import * as t from "../means/t-test.js";
import { planFromPilot } from "../planning/pilot.js";
import { topics } from "../topics.js";
import { cellMeans, crossoverTables, meanFormat, treatmentRows } from "./crossover-tables.js";
import { sleep, sleepTable } from "./examples.js";
import { designSentence, droppedNote, jonesKenward, sequenceNames, trialInR } from "./trial.js";
import { periodMeansFigure, profilesFigure } from "./trial-figures.js";

type Fit = Result.Crossover;

function answer({ treatment }: Fit, { x, y, outcome }: Names): string {
  const { estimate, format } = t.reported(treatment);
  const size = format(estimate.estimate);
  const comparison =
    treatment.estimate === 0 ? `the same with ${x} as` : `${direction(treatment.estimate)} with ${x} than`;
  const finding = treatment.ratio
    ? `geometric mean ${outcome} with ${x} is ${size} times that with ${y}`
    : `mean ${outcome} is ${comparison} with ${y}: a difference of ${size}`;
  return `Adjusted for period, the ${finding} (${t.evidence(treatment)}).`;
}

function equivalenceNote({ treatment, ratio90 }: Fit): string | undefined {
  const plainInterval = ratio90 && `The 90% interval of the ratio is ${range(ratio90, t.reported(treatment).format)}.`;
  return t.equivalenceSentence(treatment) ?? plainInterval;
}

function effectFigure(fit: Fit, { x, y, outcome }: Names) {
  const { format, nullValue, equivalence, estimate } = t.reported(fit.treatment);
  const rows = treatmentRows(fit);
  const narrower = equivalence && {
    ...estimate,
    ...equivalence.interval,
    label: `Adjusted, ${percent(equivalence.level)}`,
  };
  return intervalsFigure({
    title: `The treatment effect, with ${percent(fit.treatment.level)} intervals`,
    alt: rows.map((row) => `${row.label}: ${format(row.estimate)}, ${range(row, format)}.`).join(" "),
    x: fit.treatment.ratio
      ? { label: `Ratio of ${outcome}, ${x} / ${y}`, log: true }
      : { label: `Difference in ${outcome}, ${x} − ${y}` },
    rows: narrower ? [...rows.slice(0, 1), narrower, ...rows.slice(1)] : rows,
    reference: { value: nullValue, label: `Null value, ${plain(nullValue)}` },
    band: equivalence && { ...equivalence.bounds, label: "Equivalence bounds" },
  });
}

function paragraph(fit: Fit, names: Names): string {
  const { x, y, outcome } = names;
  const { treatment } = fit;
  const { estimate, format } = t.reported(treatment);
  const mean = meanFormat(fit);
  return sentences(
    designSentence(fit.ab.total.n, fit.ba.total.n, names),
    fit.dropped.length > 0 && `We left out ${fit.dropped.length} more without both periods.`,
    `Adjusted for period, the ${treatment.ratio ? "geometric " : ""}mean ${outcome} was ${mean(fit.meanA)} with ${x} and ${mean(fit.meanB)} with ${y},`,
    `a ${treatment.ratio ? "ratio" : "difference"} of ${format(estimate.estimate)} (${confidence(treatment.level, estimate, format)}; ${t.statistic(treatment)}).`,
    equivalenceNote(fit),
    `The within-subject SD${treatment.ratio ? " of the logarithms" : ""} was ${significant(fit.withinSd.estimate)}. The analysis assumes that carryover did not differ between treatments.`,
    computedWith,
  );
}

function rCode({ treatment, koch, carryover }: Fit, trial: TrialLists, names: Names): string {
  const { mu, level, ratio } = treatment;
  const alternative = rAlternative(treatment.alternative);
  const pooled = (x: string, y: string) => rCall("t.test", [r(x), r(y)], { "var.equal": true, "conf.level": level });
  const estimate = "c(-diff(unname(test$estimate)), test$conf.int)";
  const ranks = koch.exact
    ? rCall("coin::wilcox_test", [r("shifted ~ factor(!ab)")], { alternative, distribution: "exact" })
    : rCall("wilcox.test", [r("shifted[ab]"), r("shifted[!ab]")], { alternative, exact: false });
  return rLines(
    trialInR(trial, names),
    ratio && "period1 <- log(period1); period2 <- log(period2)",
    "both <- complete.cases(sequence, period1, period2)",
    "ab <- sequence[both] == 1",
    "half <- (period1 - period2)[both] / 2",
    "total <- (period1 + period2)[both]",
    rComment("Treatment, adjusted for period"),
    t.tTestCode(treatment, [r("half[ab]"), r("half[!ab]")], { "var.equal": true }),
    ratio ? `exp(${estimate})` : estimate,
    ratio && "exp(t.test(half[ab], half[!ab], var.equal = TRUE, conf.level = 0.9)$conf.int)",
    rComment("Simple paired test"),
    rCall("t.test", [r("ifelse(ab, 2, -2) * half")], { mu, alternative, "conf.level": level }),
    rComment("Period, then carryover"),
    pooled("half[ab]", "-half[!ab]"),
    carryover && pooled("total[ab]", "total[!ab]"),
    rComment("Koch's test; rounding keeps the ties that subtraction would split"),
    `shifted <- round((half - ${mu} * ab) / sd(half), 10)`,
    ranks,
    rComment("Within-subject SD"),
    "sqrt(2) * sigma(lm(half ~ ab))",
  );
}

export const crossover = calculator<Input.CrossoverInput, TypedTrial>()({
  id: "crossover",
  title: "AB/BA crossover trial",
  summary: "The treatment effect adjusted for period, as a difference or a ratio, with equivalence and rank tests.",
  goal: "analyse",
  topic: topics.crossover,
  defaults: defaults.crossover,
  data: continuousTrial,
  sections: [{ title: "Scale", fields: [logField] }, ...t.tTestSections("The treatment effect")],
  examples: [
    {
      title: "Two sleeping drugs",
      source: `${bbr("5.14")} Its “carryover” test, P = 0.414, is the period contrast here. Its paired interval ends at 2.46, not 2.50.`,
      values: sleep,
    },
    {
      title: "The same trial as a spreadsheet",
      source: `${bbr("5.14.3")} The book's differences are Drug 2 minus Drug 1.`,
      table: sleepTable,
      values: { "names.outcome": sleep["names.outcome"], "column.x": "Drug 2" },
    },
    {
      title: "As a ratio, with equivalence limits",
      source: `${bbr("5.14.3")} The limits of 0.8 and 1.25 are those usual in bioequivalence, not the book's.`,
      values: { ...sleep, log: "true", "equivalenceRatio.lower": "0.8", "equivalenceRatio.upper": "1.25" },
    },
  ],

  async compute({ stats, input, local, options }) {
    const trial = withTrial(input, local);
    const fit = await stats.crossover(trial, options).catch(atTypedList(local));
    const box = (x: Float64Array) => stats.boxPlot({ x, log: input.log }, options);
    return { fit, trial, boxes: await Promise.all([box(fit.changesAb), box(fit.changesBa)]) };
  },

  view({ fit, trial, boxes }, { input: { log }, names }) {
    const { outcome } = names;
    const { format } = t.reported(fit.treatment);
    const paired = fit.paired.ratio ?? fit.paired;
    const scale = log ? " (log scale)" : "";
    return {
      answer: answer(fit, names),
      notes: [
        `The simple paired analysis, which ignores period, gives ${format(paired.estimate)} (${confidence(fit.treatment.level, paired, format)}; ${pEquals(fit.paired.p)}).`,
        equivalenceNote(fit),
        droppedNote(fit.dropped, names),
      ],
      figures: [
        effectFigure(fit, names),
        profilesFigure(trial, [fit.ab.total.n, fit.ba.total.n], { label: outcome + scale, log }, names),
        periodMeansFigure(
          "Means by sequence and period",
          { label: `${log ? "Geometric mean" : "Mean"} ${outcome}`, log },
          cellMeans(fit),
          names,
          meanFormat(fit),
        ),
        {
          ...boxesFigure(
            log ? "Period ratios" : "Period differences",
            { label: `${outcome}, period 1 ${log ? "/" : "−"} period 2`, log },
            boxes.map((box, i) => ({ ...box, label: sequenceNames(names)[i] ?? "" })),
          ),
          afterTables: true,
        },
      ],
      tables: crossoverTables(fit, names),
      paragraph: paragraph(fit, names),
      rCode: () => rCode(fit, trial, names),
      next: [
        {
          label: "Allow for carryover with a prior",
          calculator: "bayes-crossover",
          values: { log: String(Boolean(log)) },
          withData: true,
        },
        { label: "See what testing for carryover first costs", calculator: "simulate-carryover-pretest", values: {} },
        ...planFromPilot({
          design: "crossover",
          kind: "within",
          sd: fit.withinSd.estimate,
          df: fit.treatment.df,
          log,
          names: { x: names.x, y: names.y, outcome },
        }),
      ],
    };
  },

  guide: {
    reading: [
      "Each subject is their own control. Comparing the two sequences' changes removes any drift between the periods, so the period-adjusted result is the one to report. In the plot of period differences, the treatment effect is half the distance between the sequences.",
      "The analysis assumes that the first treatment has worn off. The data can hardly check that, and a test of carryover is so correlated with the first period's comparison that choosing an analysis by it misleads. If you doubt the washout, put a prior on carryover in the Bayesian analysis.",
      "For bioequivalence, use the log scale and set the limits, usually 0.8 and 1.25, before you see the data.",
    ],
    method:
      "Pooled two-sample t-tests between the sequences: of the halved period differences for treatment and period, and of the subjects' totals for carryover. Koch's test is the rank-sum test of the same differences. Subjects without both periods are left out.",
    references: [
      bbr("5.14"),
      "Hills and Armitage (1979), British Journal of Clinical Pharmacology 8, 7–20.",
      "Koch (1972), Biometrics 28, 577–584.",
      jonesKenward,
    ],
  },
});
