import { defaults, type Result } from "../../../wasm/api/public.js";
import { ordinal } from "../../data/outcomes.js";
import { twoGroups } from "../../data/samples.js";
import type { Names } from "../../data/shape.js";
import { boxesFigure } from "../../plots/boxes.js";
import { count, pEquals, percent, pValue, ratioFormatFor, sentences, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith, missingNote } from "../common.js";
import { caffeine } from "../means/caffeine.js";
import { topics } from "../topics.js";
import { disability } from "./examples.js";
import { fitFigures, isRatingScale, stackedBars } from "./figures.js";
import * as m from "./measures.js";
import { twoLists } from "./r-code.js";
import * as two from "./two-conditions.js";

interface Analysis extends two.Fitted {
  test: Result.RankSum;
  boxes: Result.BoxPlot[];
}

const rCode = (analysis: Analysis, input: two.Lists, names: Names) =>
  rLines(
    twoLists(input, names),
    "x <- x[!is.na(x)]; y <- y[!is.na(y)]",
    "test <- wilcox.test(x, y, exact = FALSE)",
    "c(test$statistic, concordance = unname(test$statistic) / length(x) / length(y))",
    analysis.test.exact
      ? `coin::pvalue(coin::wilcox_test(c(x, y) ~ factor(rep(1:2, c(length(x), length(y)))), distribution = "exact"))
# The Hodges-Lehmann shift and its limits
differences <- c(-Inf, sort(outer(x, y, "-")), Inf)
depth <- 1 + qwilcox((1 - ${input.level}) / 2 + 1e-12, length(x), length(y))
c(median(differences), differences[depth], rev(differences)[depth])`
      : "test$p.value",
    two.modelInR(analysis, input, names),
  );

export const rankSum = calculator<two.Lists, m.BootstrapValues>()({
  id: "rank-sum",
  title: "Rank-sum test and ordinal model",
  summary: "Skewed values or ratings in two groups: Wilcoxon-Mann-Whitney beside proportional odds.",
  goal: "analyse",
  topic: topics.twoGroups,
  defaults: defaults.twoGroupOrdinal,
  data: twoGroups({ outcome: ordinal }),
  sections: [m.measuresSection],
  examples: [{ title: "Caffeine and muscle metabolism", source: bbr("5.10"), values: caffeine }, disability],

  async compute(run, show: (early: Analysis) => void) {
    const { stats, input, names, options } = run;
    const { x, y, level } = input;
    const test = await stats.rankSum(m.withLabels({ x, y, level }, names), options);
    const model = await m.unlessRefused(stats.twoGroupOrdinal(m.withLabels(input, names), options));
    const boxes = await Promise.all([x, y].map((x) => stats.boxPlot({ x }, options)));
    return two.withBootstrap("twoGroupOrdinalBootstrap", run, { test, model, boxes }, show);
  },

  view(analysis, { input, names }) {
    const { test, boxes } = analysis;
    const model = m.found(analysis.model);
    const labels = [names.x, names.y];
    const byRanks = `The chance that ${names.outcome} is higher in a random member of ${names.x} than in one of ${names.y}, ties counting half, is ${significant(test.concordance)} (rank-sum test, ${two.exactness(test)}, ${pEquals(test.p)}).`;
    const [wald, ratio] = [model?.logOddsRatio.p, model?.likelihoodRatio?.p].map((p) =>
      p === undefined ? "–" : pValue(p),
    );
    return {
      answer: model ? m.tendency(model, model.level, names) : byRanks,
      notes: [
        model && byRanks,
        two.refusalNote(analysis),
        missingNote([
          [names.x, input.x.length - test.nX],
          [names.y, input.y.length - test.nY],
        ]),
      ],
      figures: [
        model && isRatingScale(model, names)
          ? stackedBars(model, labels, names)
          : boxesFigure(
              "The data",
              { label: names.outcome },
              boxes.map((box, group) => ({ ...box, label: labels[group] ?? "" })),
            ),
        ...(model ? fitFigures(model, labels, names) : []),
      ],
      tables: [
        {
          title: `Tests, ${names.x} against ${names.y}`,
          columns: ["", `Estimate (${percent(input.level ?? 0)} CI)`, "P"],
          rows: [
            ["Rank-sum", test.shift ? `Hodges-Lehmann shift ${two.shiftInWords(test.shift)}` : "–", pValue(test.p)],
            [
              "Ordinal model, Wald",
              model ? `Odds ratio ${m.withRange(model.oddsRatio, ratioFormatFor)}` : "–",
              wald ?? "",
            ],
            ["Ordinal model, likelihood ratio", "", ratio ?? ""],
          ],
          note: sentences(`${test.method}: U = ${count(test.statistic)}.`, test.shift && two.coverageNote(test.shift)),
        },
        two.fittedTable(analysis, names),
      ],
      paragraph: sentences(two.modelSentences(analysis, names), byRanks, computedWith),
      rCode: () => rCode(analysis, input, names),
    };
  },

  guide: {
    reading: [
      m.oddsReading,
      "The rank-sum test is the model's score test, so their P-values are close; in small groups trust the exact one. Neither is a test of medians. The Hodges-Lehmann shift is the median of all differences between the groups, and its interval assumes that they differ by a shift alone.",
      m.checkReading,
    ],
    method:
      "The Wilcoxon-Mann-Whitney test is exact, ties included, while the product of the groups' sizes is at most 5,000. The proportional odds model has an intercept for every distinct value and a Wald interval. Subjects must be independent.",
    references: [bbr("5.12.5"), "McCullagh (1980), Journal of the Royal Statistical Society B 42, 109–142."],
  },
});
