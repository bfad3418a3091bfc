import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { summaryFields, twoGroups } from "../../data/samples.js";
import type { Names } from "../../data/shape.js";
import { isNot } from "../../form/fields.js";
import { boxesFigure } from "../../plots/boxes.js";
import { count, scaledTo, sentences } from "../../words/format.js";
import { r, rAssign, rLines } from "../../words/r-code.js";
import { calculator, type ResultTable } from "../calculator.js";
import { bbr, computedWith, confidence, direction, logField, missingNote } from "../common.js";
import { topics } from "../topics.js";
import { caffeine } from "./caffeine.js";
import * as t from "./t-test.js";

type Sample = Input.TwoSampleTInput["x"];

const isSummary = (sample: Sample): sample is Input.SummaryFigures => "n" in sample;

function answer(test: Result.TwoSampleT, { x, y, outcome }: Names): string {
  const { estimate, format } = t.reported(test);
  if (test.ratio) {
    return `The geometric mean ${outcome} for ${x} is ${format(estimate.estimate)} times that for ${y} (${t.evidence(test)}).`;
  }
  const comparison = test.estimate === 0 ? `the same for ${x} as` : `${direction(test.estimate)} for ${x} than`;
  return `The mean ${outcome} is ${comparison} for ${y}: a difference of ${format(test.estimate)} (${t.evidence(test)}).`;
}

export function groupsTable(groups: [string, Result.Group][]): ResultTable {
  const log = groups.some(([, group]) => group.geometricMean !== undefined);
  const format = scaledTo(Math.max(...groups.map(([, group]) => group.sd)));
  const geometric = ({ geometricMean = 0, sd }: Result.Group) => scaledTo(geometricMean * sd)(geometricMean);
  return {
    title: "Groups",
    columns: ["", "n", ...(log ? ["Geometric mean", "Mean of logs", "SD of logs"] : ["Mean", "SD"])],
    rows: groups.map(([name, group]) => [
      name,
      count(group.n),
      ...(log ? [geometric(group)] : []),
      format(group.mean),
      format(group.sd),
    ]),
  };
}

function paragraph(test: Result.TwoSampleT, { x, y, outcome }: Names): string {
  const { estimate, format } = t.reported(test);
  const group = (name: string, { n, mean, sd, geometricMean }: Result.Group) =>
    geometricMean === undefined
      ? `${scaledTo(sd)(mean)} (SD ${scaledTo(sd)(sd)}, n = ${count(n)}) for ${name}`
      : `${scaledTo(geometricMean * sd)(geometricMean)} (n = ${count(n)}) for ${name}`;
  return sentences(
    `The ${test.ratio ? "geometric " : ""}mean ${outcome} was ${group(x, test.x)} and ${group(y, test.y)}.`,
    `The ${test.ratio ? `ratio, ${x} over ${y},` : `difference, ${x} minus ${y},`} was ${format(estimate.estimate)}`,
    `(${confidence(test.level, estimate, format)}; ${test.method}${test.ratio ? " of the logarithms" : ""}, ${t.statistic(test)}).`,
    t.equivalenceSentence(test),
    computedWith,
  );
}

function rCode(test: Result.TwoSampleT, input: Input.TwoSampleTInput, names: Names): string {
  const assign = (key: "x" | "y", sample: Sample) =>
    rAssign(key, isSummary(sample) ? r(t.withSummary(test[key])) : sample, names[key]);
  const samples = ["x", "y"].map((name) => r(input.log ? `log(${name})` : name));
  const difference = "c(-diff(unname(test$estimate)), test$conf.int)";
  return rLines(
    assign("x", input.x),
    assign("y", input.y),
    t.tTestCode(test, samples, { "var.equal": input.equalVariance }),
    input.log ? `exp(${difference})` : difference,
  );
}

export const twoSampleT = calculator<Input.TwoSampleTInput>()({
  id: "two-sample-t",
  title: "Two-sample t-test",
  summary: "The difference or ratio of two groups' means, with its interval.",
  goal: "analyse",
  topic: topics.twoGroups,
  defaults: defaults.twoSampleT,
  data: twoGroups({ summary: [...summaryFields("x"), ...summaryFields("y")] }),
  sections: [
    { title: "Scale", when: isNot("source", "summary"), fields: [logField] },
    ...t.tTestSections("The difference", [
      { kind: "toggle", key: "equalVariance", label: "Assume equal variances (pooled test)" },
    ]),
  ],
  examples: [
    { title: "Caffeine and muscle metabolism", source: bbr("5.10"), values: caffeine },
    {
      title: "Summary figures, pooled test",
      source: bbr("5.9.1"),
      values: {
        source: "summary",
        ...{ "x.n": "8", "x.mean": "132.86", "x.sd": "15.34" },
        ...{ "y.n": "21", "y.mean": "127.44", "y.sd": "18.23" },
        equalVariance: "true",
      },
    },
  ],

  async compute({ stats, input, options }) {
    const test = await stats.twoSampleT(input, options);
    const box = (x: Sample) => (isSummary(x) ? undefined : stats.boxPlot({ x, log: input.log }, options));
    const [x, y] = await Promise.all([box(input.x), box(input.y)]);
    return { ...test, boxes: x && y && { x, y } };
  },

  view({ boxes, ...test }, { input, names }) {
    const { x, y, outcome } = names;
    const ratio = `Ratio, ${x} / ${y}`;
    const difference = `Difference${test.ratio ? " of logs" : ""}, ${x} − ${y}`;
    const dataAxis = { label: test.ratio ? `${outcome} (log scale)` : outcome, log: input.log };
    return {
      answer: answer(test, names),
      notes: [
        t.equivalenceSentence(test),
        missingNote([
          [x, test.x.missing],
          [y, test.y.missing],
        ]),
      ],
      figures: [
        boxes &&
          boxesFigure("The data", dataAxis, [
            { ...boxes.x, label: x },
            { ...boxes.y, label: y },
          ]),
        test.ratio
          ? t.estimateFigure(test, "The fold change", `Ratio of ${outcome}, ${x} / ${y}`)
          : t.estimateFigure(test, "The difference", `Difference in ${outcome}, ${x} − ${y}`),
      ],
      tables: [
        ...t.tTestTables(test, { estimate: difference, ratio }),
        groupsTable([
          [x, test.x],
          [y, test.y],
        ]),
      ],
      paragraph: paragraph(test, names),
      rCode: () => rCode(test, input, names),
      next: [
        boxes && {
          label: "Bayesian analysis of these data",
          calculator: "bayes-two-sample",
          values: { log: String(Boolean(input.log)) },
          withData: true,
        },
      ],
    };
  },

  guide: {
    reading: [
      "The interval holds the differences that are compatible with your data. Ask whether its ends would matter in practice: a wide interval means that the study cannot tell, not that the groups are alike.",
      "P is the chance of a t statistic at least this extreme if the null value were true. It is not the chance that the null value is true.",
      "Use the log scale when effects multiply or the spread grows with the level. To show that two groups are close, set equivalence bounds before you look at the data.",
    ],
    method:
      "Welch's test with Satterthwaite's degrees of freedom, unless you assume equal variances. Subjects must be independent, and each group roughly normal on the chosen scale. Equivalence is by two one-sided tests; the interval of Cohen's d is from the non-central t distribution.",
    references: [bbr("5.9"), "Welch (1947), Biometrika 34, 28–35."],
  },
});
