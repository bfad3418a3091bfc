import { defaults, type Input } from "../../../wasm/api/public.js";
import { oneSample } from "../../data/samples.js";
import { boxesFigure } from "../../plots/boxes.js";
import { normalEcdfFigure } from "../../plots/ecdf.js";
import { count, pEquals, plain, scaledTo, sentences } from "../../words/format.js";
import { r, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith, confidence, missingNote } from "../common.js";
import { planFromPilot } from "../planning/pilot.js";
import { threeWaysReading } from "../three-ways.js";
import { topics } from "../topics.js";
import { withOutlier } from "./describe.js";
import { assignSample, dataAxis, figureFields, groupsTable, isSummary, spreadField, toBayes } from "./groups.js";
import { bayesFactorSection, evidenceCode, evidenceOf, evidenceViews, type Local } from "./t-evidence.js";
import * as t from "./t-test.js";

export const oneSampleT = calculator<Input.OneSampleTInput, Local>()({
  id: "one-sample-t",
  title: "One-sample t-test",
  summary: "A mean with its interval, compared with a stated value.",
  goal: "analyse",
  topic: topics.oneSample,
  defaults: defaults.oneSampleT,
  data: oneSample({ summary: [spreadField, ...figureFields("x")] }),
  sections: [
    t.scaleSection("Log scale: estimate the geometric mean"),
    { title: "Compare with", fields: t.nullFields("Null geometric mean") },
    ...t.tTestSections("The mean", [], "In the data's units."),
    bayesFactorSection,
  ],
  examples: [
    {
      title: "Eight values with an outlier",
      source: bbr("5.6.2"),
      values: { ...withOutlier, mu: "110", nullRatio: "110" },
    },
    {
      title: "Tumour volume, from summary figures",
      source: bbr("5.6.1"),
      values: {
        source: "summary",
        "names.outcome": "tumour volume (mm³)",
        ...{ "x.n": "100", "x.mean": "181.52", "x.sd": "40", mu: "190" },
      },
    },
  ],

  async compute({ stats, input, local, options }) {
    const test = await stats.oneSampleT(input, options);
    const box = isSummary(input.x) ? undefined : await stats.boxPlot({ x: input.x, log: input.log }, options);
    return { ...test, box, evidence: await evidenceOf(stats, test, { t: test.t, n: test.n, scale: local.scale }) };
  },

  view({ box, evidence, ...test }, { input, names }) {
    const { outcome } = names;
    const { estimate, format, nullValue } = t.reported(test);
    const mean = test.ratio ? "geometric mean" : "mean";
    const label = `${test.ratio ? "Geometric mean" : "Mean"} ${outcome}`;
    const side = test.t === 0 ? "equal to" : test.t > 0 ? "above" : "below";
    const p = `${test.alternative === "twoSided" ? "" : "one-sided "}${pEquals(test.p)}`;
    const axis = dataAxis(outcome, input.log);
    const boxes = box && [{ ...box, label: "Values" }];
    const views = evidenceViews(test, evidence, label);
    return {
      answer: `The ${mean} ${outcome} is ${format(estimate.estimate)} (${confidence(test.level, estimate, format)}), ${side} the null value of ${plain(nullValue)} (${p}).`,
      notes: [t.equivalenceSentence(test), missingNote([[outcome, test.x.missing]])],
      figures: [
        boxes && boxesFigure("The data", axis, boxes),
        t.estimateFigure(test, `The ${mean}`, label),
        ...views.figures,
        boxes && normalEcdfFigure(axis, boxes),
      ],
      tables: [
        ...t.tTestTables(test, { estimate: test.ratio ? "Mean of logs" : "Mean", ratio: "Geometric mean" }),
        groupsTable([[outcome, test.x]], "Sample"),
        views.table,
      ],
      paragraph: sentences(
        `In ${count(test.n)} observations${test.ratio ? "" : ` with an SD of ${scaledTo(test.x.sd)(test.x.sd)}`}, the ${mean} ${outcome} was ${t.fullReport(test)}.`,
        t.equivalenceSentence(test),
        computedWith,
      ),
      rCode: () =>
        rLines(
          assignSample("x", input.x, test.x, outcome),
          t.tTestCode(test, [r(input.log ? "log(x)" : "x")]),
          evidenceCode(test, evidence),
        ),
      next: [
        toBayes("bayes-one-sample", input.log, {
          [input.log ? "nullRatio" : "mu"]: String(input.nullRatio ?? input.mu),
        }),
        ...planFromPilot({ design: "oneSample", kind: "between", sd: test.x.sd, df: test.df, log: input.log, names }),
      ],
    };
  },

  guide: {
    reading: [t.intervalReading, t.scaleReading, threeWaysReading],
    method: `Student's test. The values must be independent, and roughly normal on the chosen scale. ${t.sharedMethod}`,
    references: [bbr("5.6"), t.jzsReference],
  },
});
