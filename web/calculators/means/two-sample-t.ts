import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { twoGroups } from "../../data/samples.js";
import type { Names } from "../../data/shape.js";
import { boxesFigure } from "../../plots/boxes.js";
import { normalEcdfFigure } from "../../plots/ecdf.js";
import { sentences } from "../../words/format.js";
import { r, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith, direction, missingNote } from "../common.js";
import { planFromPilot } from "../planning/pilot.js";
import { threeWaysReading } from "../three-ways.js";
import { topics } from "../topics.js";
import { caffeine } from "./caffeine.js";
import * as groups from "./groups.js";
import { indexCode, indexTable } from "./probability-index.js";
import { bayesFactorSection, evidenceCode, evidenceOf, evidenceViews, type Local } from "./t-evidence.js";
import * as t from "./t-test.js";

function answer(test: Result.TwoSampleT, { x, y, outcome }: Names): string {
  const { estimate, format } = t.reported(test);
  if (test.ratio) {
    return `The geometric mean ${outcome} for ${x} is ${format(estimate.estimate)} times that for ${y} (${t.evidence(test)}).`;
  }
  const comparison = test.estimate === 0 ? `the same for ${x} as` : `${direction(test.estimate)} for ${x} than`;
  return `The mean ${outcome} is ${comparison} for ${y}: a difference of ${format(test.estimate)} (${t.evidence(test)}).`;
}

const paragraph = (test: Result.TwoSampleT, { x, y, outcome }: Names) =>
  sentences(
    `The ${test.ratio ? "geometric " : ""}mean ${outcome} was ${groups.groupInWords(test.x)} for ${x} and ${groups.groupInWords(test.y)} for ${y}.`,
    `The ${test.ratio ? `ratio, ${x} over ${y},` : `difference, ${x} minus ${y},`} was ${t.fullReport(test)}.`,
    t.equivalenceSentence(test),
    computedWith,
  );

function testCode(test: Result.TwoSampleT, input: Input.TwoSampleTInput, names: Names): string {
  const samples = ["x", "y"].map((name) => r(input.log ? `log(${name})` : name));
  return rLines(
    groups.assignSample("x", input.x, test.x, names.x),
    groups.assignSample("y", input.y, test.y, names.y),
    t.tTestCode(test, samples, { "var.equal": input.equalVariance }),
  );
}

const figuresOf = ({ n, mean, sd }: Result.Group) => ({ n, mean, sd });

export const twoSampleT = calculator<Input.TwoSampleTInput, Local>()({
  id: "two-sample-t",
  title: "Two-sample t-test",
  summary: "The difference or ratio of two groups' means, with its interval.",
  goal: "analyse",
  topic: topics.twoGroups,
  defaults: defaults.twoSampleT,
  data: twoGroups({
    summary: [groups.spreadField, ...groups.figureFields("x", "x"), ...groups.figureFields("y", "y")],
  }),
  sections: [
    t.scaleSection(),
    ...t.tTestSections("The difference", [
      { kind: "toggle", key: "equalVariance", label: "Assume equal variances (pooled test)" },
      ...t.nullFields(),
    ]),
    bayesFactorSection,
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
    {
      title: "Caffeine: equivalent within 2.5%?",
      source: `${bbr("5.10.5")} Its bounds for a similar response, here in two one-sided tests.`,
      values: { ...caffeine, "equivalenceRatio.lower": "0.975", "equivalenceRatio.upper": "1.0256" },
    },
  ],

  async compute({ stats, input, local, options }) {
    const { x, y, log, level, equalVariance } = input;
    const test = await stats.twoSampleT(input, options);
    const box = (x: groups.Sample) => (groups.isSummary(x) ? undefined : stats.boxPlot({ x, log }, options));
    const [index, boxX, boxY] = await Promise.all([
      stats.probabilityIndex({ x, y, log, level, equalVariance }, options),
      box(x),
      box(y),
    ]);
    // The Bayes factor and the plan of a study both assume one SD.
    const pooled = await stats.twoSampleT({
      x: figuresOf(test.x),
      y: figuresOf(test.y),
      mu: test.mu,
      equalVariance: true,
    });
    const evidence = await evidenceOf(stats, test, { t: pooled.t, n: test.x.n, n2: test.y.n, scale: local.scale });
    return { ...test, index, evidence, pooled, boxX, boxY };
  },

  view({ index, evidence, pooled, boxX, boxY, ...test }, { input, names }) {
    const { x, y, outcome } = names;
    const { log } = input;
    const label = log ? `Ratio of ${outcome}, ${x} / ${y}` : `Difference in ${outcome}, ${x} − ${y}`;
    const axis = groups.dataAxis(outcome, log);
    const boxes = boxX &&
      boxY && [
        { ...boxX, label: x },
        { ...boxY, label: y },
      ];
    const views = evidenceViews(test, evidence, label);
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
        boxes && boxesFigure("The data", axis, boxes),
        t.estimateFigure(test, log ? "The fold change" : "The difference", label),
        ...views.figures,
        boxes && normalEcdfFigure(axis, boxes),
      ],
      tables: [
        ...t.tTestTables(test, {
          estimate: `Difference${log ? " of logs" : ""}, ${x} − ${y}`,
          ratio: `Ratio, ${x} / ${y}`,
        }),
        groups.groupsTable([
          [x, test.x],
          [y, test.y],
        ]),
        indexTable(index, test.level, names, input.equalVariance),
        views.table,
      ],
      paragraph: paragraph(test, names),
      rCode: () =>
        rLines(
          testCode(test, input, names),
          indexCode(index, `-diff(unname(test$estimate)) / ${test.effectSize.sd}`),
          evidenceCode(test, evidence),
        ),
      next: [
        groups.toBayes("bayes-two-sample", log, { equalScales: String(Boolean(input.equalVariance)) }),
        boxes && groups.toRanks("rank-sum"),
        ...planFromPilot({ design: "twoSample", kind: "between", sd: pooled.effectSize.sd, df: pooled.df, log, names }),
      ],
    };
  },

  guide: {
    reading: [
      t.intervalReading,
      t.scaleReading,
      "The probability index has no units: at 0.5 neither group tends to be higher. The last plot checks the test's assumptions by eye. Small samples wander, and no such check should choose the test.",
      threeWaysReading,
    ],
    method: `Welch's test with Satterthwaite's degrees of freedom, unless you assume equal variances. Subjects must be independent, and each group roughly normal on the chosen scale. ${t.sharedMethod} The index over all pairs has a Brunner–Munzel interval on the logit scale.`,
    references: [bbr("5.9"), "Welch (1947), Biometrika 34, 28–35.", t.jzsReference],
  },
});
