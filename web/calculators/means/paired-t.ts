import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { pairs } from "../../data/samples.js";
import type { Names } from "../../data/shape.js";
import { type Field, is, onlyWhen } from "../../form/fields.js";
import { normalEcdfFigure } from "../../plots/ecdf.js";
import { pairsFigure } from "../../plots/pairs.js";
import { counted, sentences } from "../../words/format.js";
import { r, rAssign, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith, direction } from "../common.js";
import { planFromPilot } from "../planning/pilot.js";
import { threeWaysReading } from "../three-ways.js";
import { topics } from "../topics.js";
import * as groups from "./groups.js";
import { sleep } from "./sleep.js";
import { bayesFactorSection, evidenceCode, evidenceOf, evidenceViews, type Local } from "./t-evidence.js";
import * as t from "./t-test.js";

const summary: Field[] = [
  {
    kind: "choice",
    key: "summaryOf",
    label: "The figures describe",
    local: true,
    options: [
      ["differences", "The differences, first minus second"],
      ["members", "Each condition, with their correlation"],
    ],
  },
  groups.spreadField,
  ...onlyWhen(is("summaryOf", "differences"), groups.figureFields("differences")),
  ...onlyWhen(is("summaryOf", "members"), [
    ...groups.figureFields("x", "x"),
    ...groups.figureFields("y", "y"),
    { kind: "number", key: "correlation", label: "Correlation within pairs" },
  ]),
];

const valuesOf = ({ x, y }: Input.PairedTInput) =>
  x && y && !groups.isSummary(x) && !groups.isSummary(y) ? { x, y } : undefined;

function answer(test: Result.PairedT, { x, y, outcome }: Names): string {
  const { estimate, format } = t.reported(test);
  const within = `Within ${counted(test.n, "pair")}, ${outcome}`;
  if (test.ratio) {
    return `${within} for ${x} is typically ${format(estimate.estimate)} times that for ${y} (${t.evidence(test)}).`;
  }
  const comparison = test.estimate === 0 ? `the same for ${x} as` : `${direction(test.estimate)} for ${x} than`;
  return `${within} is on average ${comparison} for ${y}: a difference of ${format(test.estimate)} (${t.evidence(test)}).`;
}

function differencesCode(test: Result.PairedT, input: Input.PairedTInput, names: Names): string {
  const values = valuesOf(input);
  if (values) {
    const differences = r(input.log ? "log(x) - log(y)" : "x - y");
    return rLines(rAssign("x", values.x, names.x), rAssign("y", values.y, names.y), rAssign("d", differences));
  }
  const { x, y, n, correlation } = test;
  const derived = x &&
    y && {
      n,
      mean: `${x.mean} - ${y.mean}`,
      sd: `sqrt(${x.sd}^2 + ${y.sd}^2 - 2 * ${correlation} * ${x.sd} * ${y.sd})`,
    };
  return rAssign("d", groups.withSummary(derived ?? test.differences), `${names.x} minus ${names.y}`);
}

export const pairedT = calculator<Input.PairedTInput, Local>()({
  id: "paired-t",
  title: "Paired t-test",
  summary: "The mean difference or ratio within pairs, with its interval.",
  goal: "analyse",
  topic: topics.pairs,
  defaults: defaults.pairedT,
  data: pairs({ summary }),
  sections: [t.scaleSection(), ...t.tTestSections("The difference"), bayesFactorSection],
  examples: [
    { title: "Two drugs for sleep", source: bbr("5.13"), values: sleep },
    {
      title: "Twins' bone density, from a mean and its SE",
      source: bbr("5.8"),
      values: {
        ...{ source: "summary", spread: "se", "names.outcome": "bone density (% of the pair's mean)" },
        ...{ "names.x": "heavier smokers", "names.y": "lighter smokers" },
        ...{ "differences.n": "41", "differences.mean": "-5", "differences.se": "2" },
      },
    },
    {
      title: "Sleep, from two SDs and a correlation",
      source: `${bbr("5.13.3")} The SDs and the correlation are rounded from its data.`,
      values: {
        ...{ ...sleep, source: "summary", summaryOf: "members", correlation: "0.795" },
        ...{ "x.n": "10", "x.mean": "0.75", "x.sd": "1.789", "y.n": "10", "y.mean": "2.33", "y.sd": "2.002" },
      },
    },
    {
      title: "Hours of sleep in a crossover, as pairs",
      source: `${bbr("5.14.4")} Its text ends the interval at 2.50; the right figure is 2.46.`,
      values: {
        ...{ ...sleep, "names.outcome": "sleep (hours)" },
        x: "8.7 6.4 7.8 6.8 7.9 11.4 11.7 8.8 8 10",
        y: "9.9 8.8 9.1 8.1 7.9 12.4 13.5 9.6 12.6 11.4",
      },
    },
  ],

  async compute({ stats, input, local, options }) {
    const test = await stats.pairedT(input, options);
    const values = valuesOf(input);
    const plot = values && (await stats.pairPlot({ ...values, log: input.log }, options));
    return { ...test, plot, evidence: await evidenceOf(stats, test, { t: test.t, n: test.n, scale: local.scale }) };
  },

  view({ plot, evidence, ...test }, { input, names }) {
    const { x, y, outcome } = names;
    const { log } = input;
    const contrast = log ? `Ratio, ${x} / ${y}` : `Difference, ${x} − ${y}`;
    const views = evidenceViews(test, evidence, contrast);
    const members: [string, Result.Group][] =
      test.x && test.y
        ? [
            [x, test.x],
            [y, test.y],
          ]
        : [];
    const dropped = test.missing > 0 && `Left out: ${counted(test.missing, "pair")} with a missing value.`;
    const correlation = test.correlation?.toFixed(3).replace("-", "−");
    return {
      answer: answer(test, names),
      notes: [t.equivalenceSentence(test), dropped],
      figures: [
        plot && pairsFigure("The pairs", groups.dataAxis(outcome, log), names, plot),
        t.estimateFigure(test, log ? "The fold change" : "The mean difference", contrast),
        ...views.figures,
        plot && normalEcdfFigure(groups.dataAxis(contrast, log), [{ ...plot.differences, label: "the differences" }]),
      ],
      tables: [
        ...t.tTestTables(test, { estimate: log ? `Difference of logs, ${x} − ${y}` : contrast, ratio: contrast }),
        {
          ...groups.groupsTable([...members, [log ? "Ratio" : "Difference", test.differences]], "Pairs"),
          note: correlation && `The correlation within pairs is ${correlation}${log ? " on the log scale" : ""}.`,
        },
        views.table,
      ],
      paragraph: sentences(
        members.length > 0 &&
          `The ${log ? "geometric " : ""}mean ${outcome} was ${members.map(([name, group]) => `${groups.groupInWords(group)} for ${name}`).join(" and ")}.`,
        `In ${counted(test.n, "pair")}, the ${log ? `geometric mean ratio of ${outcome}, ${x} over` : `mean difference in ${outcome}, ${x} minus`} ${y}, was ${t.fullReport(test)}.`,
        t.equivalenceSentence(test),
        dropped,
        computedWith,
      ),
      rCode: () =>
        rLines(differencesCode(test, input, names), t.tTestCode(test, [r("d")]), evidenceCode(test, evidence)),
      next: [
        groups.toBayes("bayes-paired", log),
        plot && groups.toRanks("paired-ordinal"),
        ...planFromPilot({ design: "paired", kind: "differences", sd: test.differences.sd, df: test.df, log, names }),
      ],
    };
  },

  guide: {
    reading: [
      "Each subject is their own control, so only the differences count. Lines that run parallel mean a consistent effect, however much the subjects differ.",
      t.intervalReading,
      t.scaleReading,
      threeWaysReading,
    ],
    method: `Student's test of the differences, which must be independent and roughly normal on the chosen scale. A pair that lacks a member is left out. Order effects are not allowed for. ${t.sharedMethod}`,
    references: [bbr("5.8"), t.jzsReference],
  },
});
