import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { pairsOf } from "../../plots/curves.js";
import { colourOf, extentOf, type Figure, muted } from "../../plots/figure.js";
import { count, plain, sentences } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr } from "../common.js";
import { topics } from "../topics.js";
import * as lab from "./lab.js";
import { pretestAlphaField, rTwoStage, twoStageView } from "./two-stage.js";

function statisticsFigure({ firstStatistics, criticalT, pretestCriticalT }: Result.CarryoverPretest): Figure {
  const points = pairsOf(firstStatistics);
  const switched = points.filter(([carryover]) => Math.abs(carryover) > pretestCriticalT);
  const groups = [
    { label: "Passes", colour: muted, points: points.filter((point) => !switched.includes(point)) },
    { label: "Sent to the first period", colour: colourOf(1), points: switched },
  ];
  const limits = (critical: number) => [-critical, critical];
  const guide = { stroke: muted, strokeDasharray: "3 3" };
  return {
    title: `The first ${count(points.length)} trials with no treatment effect`,
    alt: `The two statistics rise together. ${switched.length} trials are sent to the first period.`,
    x: { label: "t for carryover", domain: extentOf([...firstStatistics.x, ...limits(pretestCriticalT)], 0.04) },
    y: { label: "t for treatment in period 1", domain: extentOf([...firstStatistics.y, ...limits(criticalT)], 0.04) },
    legend: [
      ...groups.map(({ label, colour }) => ({ label, colour, swatch: "dot" as const })),
      { label: "Critical values", colour: muted, dash: "3 3" },
    ],
    marks: (plot) => [
      plot.ruleX(limits(pretestCriticalT), guide),
      plot.ruleY(limits(criticalT), guide),
      groups.map(({ points, colour }, sent) =>
        plot.dot(points, { fill: colour, r: 2 + sent, opacity: 0.5 + sent / 3 }),
      ),
    ],
  };
}

export const simulateCarryoverPretest = calculator<Input.CarryoverPretestInput>()({
  id: "simulate-carryover-pretest",
  title: "Testing for carryover first",
  summary: "How a test for carryover inflates a crossover trial's false positives.",
  goal: "learn",
  topic: topics.tests,
  defaults: defaults.simulateCarryoverPretest,
  sampled: true,
  sections: [
    {
      title: "Each trial",
      fields: [
        lab.numberField("n", "Subjects in all"),
        lab.numberField("rho", "Correlation of periods"),
        lab.numberField("delta", "True effect, in SDs"),
        lab.numberField("carryover", "True carryover, in SDs"),
        lab.alphaField,
        pretestAlphaField,
      ],
    },
    lab.simulationSection(),
  ],
  examples: [
    {
      title: "10 subjects, no carryover",
      source: `${bbr("5.14")} The correlation is that of its sleep data.`,
      values: { n: "10", rho: "0.8", studies: "100000" },
    },
    {
      title: "24 subjects, some carryover",
      source: "The pre-test rarely finds carryover that is large enough to matter.",
      values: { n: "24", carryover: "0.4", studies: "100000" },
    },
  ],

  compute: (run, show: (early: Result.CarryoverPretest) => void) =>
    lab.streamed(run.stats.simulateCarryoverPretest, run, show),

  view(result, { input }) {
    const { n, rho = 0, delta, carryover = 0, alpha, pretestAlpha } = input;
    const stages = twoStageView(result, "crossover", "first-period", alpha, delta);
    const answer = `${lab.inStudies(result)} of ${count(n)} subjects (correlation ${plain(rho)}, carryover ${plain(carryover)}), ${stages.finding}`;
    const correlation = (key: string) =>
      (result.correlation[key] ?? 0)
        .toFixed(2)
        .replace(/-(?=0.00)/, "")
        .replace("-", "−");
    return {
      answer,
      notes: [
        stages.notes,
        result.studies >= 100 &&
          `The carryover estimate has a correlation of ${correlation("firstPeriod")} with the first-period estimate, and ${correlation("crossover")} with the crossover estimate.`,
      ],
      figures: [
        statisticsFigure(result),
        stages.sizeFigure,
        lab.rateCurvesFigure({
          title: "False positives by true carryover",
          x: { label: "Carryover of A minus that of B, in SDs" },
          y: { label: "Rejections with no treatment effect" },
          at: result.carryovers,
          series: stages.strategies.map(([label, key]) => [label, result.sizeByCarryover.map((rates) => rates[key])]),
        }),
        stages.powerFigure,
      ],
      tables: [stages.table],
      paragraph: sentences(answer, stages.notes, lab.provenance(result)),
      rCode: () =>
        rLines(
          lab.rDesign(result, { n, rho, delta, carryover, alpha, pretestAlpha }),
          `ab <- 1:n <= ceiling(n / 2)
between <- function(y) t.test(y[ab], y[!ab], var.equal = TRUE)$p.value
study <- function(delta) {
  noise <- rnorm(n)
  first <- noise + delta * ab
  second <- rnorm(n, rho * noise, sqrt(1 - rho^2)) + delta * (1 - ab) + carryover * ab
  c(between(first + second), between(first - second), between(first))
}`,
          rTwoStage,
        ),
    };
  },

  guide: {
    reading: [
      "The test for carryover compares the two sequences' totals, and the first-period test compares the same two groups of subjects. A chance imbalance between the groups sets off both, so the trials that are sent to the first period are just those in which it misleads.",
      "Real carryover biases the crossover test long before the pre-test is likely to find it. Prevent it with a washout that rests on biology.",
    ],
    method:
      "Outcomes are normal with an SD of 1. If a t-test of the subjects' totals rejects, the trial gets a t-test of period 1 alone, and otherwise the period-adjusted crossover test.",
    references: [bbr("5.14.5")],
  },
});
