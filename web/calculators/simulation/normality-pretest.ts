import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { count, sentences } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr } from "../common.js";
import { topics } from "../topics.js";
import * as lab from "./lab.js";
import { describePopulation, populationFields } from "./population.js";
import { pretestAlphaField, rTwoStage, twoStageView } from "./two-stage.js";

export const simulateNormalityPretest = calculator<Input.NormalityPretestInput>()({
  id: "simulate-normality-pretest",
  title: "Testing for normality first",
  summary: "What happens when Shapiro-Wilk chooses between the t-test and Wilcoxon's.",
  goal: "learn",
  topic: topics.tests,
  defaults: defaults.simulateNormalityPretest,
  sampled: true,
  sections: [
    {
      title: "Each study",
      fields: [
        ...populationFields,
        lab.numberField("n", "Size of each group"),
        lab.numberField("delta", "Shift, for power"),
        lab.alphaField,
        pretestAlphaField,
      ],
    },
    lab.simulationSection(),
  ],
  examples: [
    {
      title: "Skewed data, 10 in each group",
      source: bbr("5.1"),
      values: { distribution: "exponential", n: "10", studies: "100000" },
    },
    {
      title: "Normal data, 20 in each group",
      source: "Wilcoxon's test loses little even where the t-test is best.",
      values: { n: "20", studies: "100000" },
    },
  ],

  compute: (run, show: (early: Result.TwoStageStudies) => void) =>
    lab.streamed(run.stats.simulateNormalityPretest, run, show),

  view(result, { input }) {
    const { n, delta, alpha, pretestAlpha } = input;
    const population = describePopulation(input);
    const { finding, notes, table, sizeFigure, powerFigure } = twoStageView(result, "t", "Wilcoxon", alpha, delta);
    const answer = `${lab.inStudies(result)} of two groups of ${count(n)} from ${population.words}, ${finding}`;
    return {
      answer,
      notes: [notes],
      figures: [sizeFigure, powerFigure],
      tables: [table],
      paragraph: sentences(answer, notes, `The procedure was ${result.method}.`, lab.provenance(result)),
      rCode: () =>
        rLines(
          lab.rDesign(result, { n, delta, alpha, pretestAlpha }),
          population.draw,
          `study <- function(delta) {
  x <- draw(n) + delta; y <- draw(n)
  c(min(shapiro.test(x)$p.value, shapiro.test(y)$p.value), t.test(x, y)$p.value,
    wilcox.test(x, y, exact = n <= 70)$p.value)
}`,
          rTwoStage,
        ),
    };
  },

  guide: {
    reading: [
      "In small samples the pre-test often misses real skew, and the samples that pass are not a random few: among them the t-test no longer has its stated false-positive rate. The overall rate may still be near α, because errors in the two branches offset each other.",
      "The pre-test gains little. Wilcoxon's test alone has nearly the power of the t-test on normal data and usually more on other data, so choose the test before you see the data.",
    ],
    method:
      "Both groups come from one population, and for power the first is shifted. If the Shapiro-Wilk test rejects in either group, the study gets the Wilcoxon rank-sum test, and otherwise Welch's t-test.",
    references: [bbr("5.1")],
  },
});
