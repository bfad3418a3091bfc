import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { ordinal } from "../../data/outcomes.js";
import { pairs } from "../../data/samples.js";
import type { Names } from "../../data/shape.js";
import { FieldError } from "../../form/field-error.js";
import { pairsFigure } from "../../plots/pairs.js";
import { count, counted, pEquals, percent, pValue, ratioFormatFor, sentences } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator, type ResultTable, type Run } from "../calculator.js";
import { bbr, computedWith } from "../common.js";
import { topics } from "../topics.js";
import { harrell, pairedExamples } from "./examples.js";
import { fitFigures, isRatingScale, stackedBars } from "./figures.js";
import * as m from "./measures.js";
import { twoLists } from "./r-code.js";
import * as two from "./two-conditions.js";

type Scale = NonNullable<Input.RescaleInput["scale"]>;
type Local = m.BootstrapValues & { scale: Scale };

const scales: Record<Scale, { label: string; of(name: string): string; inR: string }> = {
  raw: { label: "Raw", of: (name) => name, inR: "identity" },
  log: { label: "Log", of: (name) => `log ${name}`, inR: "log" },
  reciprocal: { label: "Reciprocal", of: (name) => `−1 / ${name}`, inR: "function(v) -1 / v" },
};

/** Each is the reason, where the data do not allow it. */
interface Tests {
  scale: Scale;
  values: Result.RescaledPairs;
  t: Result.PairedT | string;
  signedRank: Result.PairedRankTest | string;
  rankDifference: Result.PairedRankTest | string;
  model: Result.TwoConditions | string;
}

interface Analysis extends two.Fitted {
  chosen: Tests;
  /** On every scale that the values allow. */
  all: Tests[];
  plot: Result.PairPlot | string;
}

async function testsOn(scale: Scale, { stats, input, options }: Run<two.Lists, Local>): Promise<Tests | string> {
  const values = await m.unlessRefused(stats.rescale({ x: input.x, y: input.y, scale }, options));
  if (typeof values === "string") return values;
  const withLevel = { ...values, level: input.level };
  const [t, signedRank, rankDifference, model] = await Promise.all([
    m.unlessRefused(stats.pairedT(withLevel, options)),
    m.unlessRefused(stats.signedRank(withLevel, options)),
    m.unlessRefused(stats.rankDifference(values, options)),
    m.unlessRefused(stats.pairedOrdinal(withLevel, options)),
  ]);
  return { scale, values, t, signedRank, rankDifference, model };
}

const testNames = ["Paired t-test", "Signed-rank", "Rank-difference", "Ordinal model"];

const pValuesOf = ({ t, signedRank, rankDifference, model }: Tests) =>
  [m.found(t), m.found(signedRank), m.found(rankDifference), m.found(model)?.logOddsRatio].map((test) =>
    test?.p === undefined ? "–" : pValue(test.p),
  );

function testsTable(tests: Tests, level: number, names: Names): ResultTable {
  const [t, model] = [m.found(tests.t), m.found(tests.model)];
  const [signedRank, rankDifference] = [m.found(tests.signedRank), m.found(tests.rankDifference)];
  const estimates = [
    t && `Mean difference ${m.withRange(t)}`,
    signedRank?.shift && `Hodges-Lehmann shift ${two.shiftInWords(signedRank.shift)}`,
    rankDifference && `${count(rankDifference.positive)} higher, ${count(rankDifference.negative)} lower`,
    model && `Odds ratio ${m.withRange(model.oddsRatio, ratioFormatFor)}`,
  ];
  return {
    title: `Four tests of ${scales[tests.scale].of(names.outcome)}, ${names.x} against ${names.y}`,
    columns: ["", `Estimate (${percent(level)} CI)`, "P"],
    rows: pValuesOf(tests).map((p, row) => [testNames[row] ?? "", estimates[row] ?? "–", p]),
    note: sentences(
      signedRank &&
        rankDifference &&
        `Signed-rank V = ${count(signedRank.statistic)} and rank-difference V = ${count(rankDifference.statistic)} (${two.exactness(rankDifference)}), leaving out ${counted(rankDifference.zeros, "pair")} that did not change.`,
      signedRank?.shift && two.coverageNote(signedRank.shift),
      typeof tests.t === "string" && `No t-test: ${tests.t}`,
      names.levels && "The first two tests treat the labels as equally spaced.",
    ),
  };
}

const scalesTable = (all: Tests[]): ResultTable => ({
  title: "P on each scale",
  columns: ["", ...all.map(({ scale }) => scales[scale].label)],
  rows: testNames.map((name, row) => [name, ...all.map((tests) => pValuesOf(tests)[row] ?? "")]),
  note: "The first two tests subtract values, so they depend on the scale. The last two use only the order.",
});

function rCode(analysis: Analysis, input: two.Lists, names: Names): string {
  const { chosen } = analysis;
  const ranks = m.found(chosen.rankDifference);
  const test = ranks?.exact
    ? 'coin::pvalue(coin::wilcoxsign_test(d ~ rep(0, length(d)), zero.method = "Wilcoxon", distribution = "exact"))'
    : "wilcox.test(d, exact = FALSE)$p.value";
  return rLines(
    twoLists(input, names),
    `pairs <- (${scales[chosen.scale].inR})(na.omit(cbind(x, y)))`,
    "differences <- signif(pairs[, 1] - pairs[, 2], 10)",
    m.found(chosen.t) && `t.test(differences, conf.level = ${input.level})`,
    ranks &&
      `signedRank <- function(d) if (all(d == 0)) 1 else
  ${test}
ranks <- matrix(rank(pairs), ncol = 2)
c(signedRank = signedRank(differences), rankDifference = signedRank(ranks[, 1] - ranks[, 2]))
table(sign(differences))`,
    ranks?.exact &&
      `# The Hodges-Lehmann shift and its limits
walsh <- outer(differences, differences, "+") / 2
walsh <- c(-Inf, sort(walsh[upper.tri(walsh, diag = TRUE)]), Inf)
depth <- 1 + qsignrank((1 - ${input.level}) / 2 + 1e-12, length(differences))
c(median(walsh), walsh[depth], rev(walsh)[depth])`,
    two.modelInR(analysis, input, names),
  );
}

export const pairedOrdinal = calculator<two.Lists, Local>()({
  id: "paired-ordinal",
  title: "Paired ordinal model and rank tests",
  summary: "Skewed values or ratings, twice on each subject: signed-rank, rank-difference and proportional odds.",
  goal: "analyse",
  topic: topics.pairs,
  defaults: defaults.pairedOrdinal,
  data: pairs({ outcome: ordinal }),
  sections: [
    {
      title: "Scale",
      fields: [
        {
          kind: "choice",
          key: "scale",
          label: "Test the values as",
          hint: "See which results change. The reciprocal is −1 / value, so higher stays higher.",
          local: true,
          inline: true,
          options: Object.entries(scales).map(([scale, { label }]) => [scale, label]),
        },
      ],
    },
    m.measuresSection,
  ],
  examples: pairedExamples,

  async compute(run, show: (early: Analysis) => void) {
    const { stats, input, local, names, options } = run;
    const model = await m.unlessRefused(stats.pairedOrdinal(m.withLabels(input, names), options));
    const offered = Object.keys(scales) as Scale[];
    const outcomes = await Promise.all(offered.map((scale) => testsOn(scale, run)));
    const chosen = outcomes[offered.indexOf(local.scale)] ?? "";
    if (typeof chosen === "string") throw new FieldError(local.scale === "raw" ? "x" : "scale", chosen);
    // With nothing to show, the refusal belongs at its own field.
    if (!m.found(model) && !m.found(chosen.rankDifference)) await stats.rankDifference(chosen.values, options);
    const plotted = local.scale === "log" ? { x: input.x, y: input.y, log: true } : chosen.values;
    const plot = await m.unlessRefused(stats.pairPlot(plotted, options));
    const all = outcomes.filter((tests) => typeof tests !== "string");
    return two.withBootstrap("pairedOrdinalBootstrap", run, { model, chosen, all, plot }, show);
  },

  view(analysis, { input, local, names }) {
    const { chosen, all } = analysis;
    const [model, ranks, plot] = [m.found(analysis.model), m.found(chosen.rankDifference), m.found(analysis.plot)];
    const labels = [names.x, names.y];
    const log = local.scale === "log";
    const axis = { label: log ? `${names.outcome} (log scale)` : scales[local.scale].of(names.outcome), log };
    const byRanks =
      ranks &&
      `Of ${counted(ranks.n, "pair")}, ${count(ranks.positive)} have higher and ${count(ranks.negative)} lower ${names.outcome} for ${names.x} than for ${names.y} (rank-difference test, ${two.exactness(ranks)}, ${pEquals(ranks.p)}).`;
    const halves = model ? 2 * (model.subjects ?? 0) - model.n : 0;
    const shown = local.scale === "reciprocal" ? m.found(chosen.model) : model;
    return {
      answer: model ? m.tendency(model, model.level, names) : (byRanks ?? ""),
      notes: [
        model && byRanks,
        two.refusalNote(analysis),
        model && m.fewSubjectsNote(model.logOddsRatio),
        halves > 0 && `The ordinal model uses ${counted(halves, "half pair")} that the other tests leave out.`,
        !model && ranks && ranks.missing > 0 && `Left out: ${counted(ranks.missing, "incomplete pair")}.`,
      ],
      figures: [
        model && isRatingScale(model, names)
          ? stackedBars(model, labels, names)
          : plot && pairsFigure("The data", axis, names, plot),
        ...(shown && local.scale === "reciprocal"
          ? fitFigures(shown, labels, { ...names, levels: undefined, outcome: axis.label })
          : []),
        ...(shown && local.scale !== "reciprocal" ? fitFigures(shown, labels, names, log) : []),
      ],
      tables: [
        testsTable(chosen, input.level ?? 0, names),
        all.length > 1 && scalesTable(all),
        two.fittedTable(analysis, names),
      ],
      paragraph: sentences(two.modelSentences(analysis, names), byRanks, computedWith),
      rCode: () => rCode(analysis, input, names),
      next: [
        { label: "Bayesian analysis of these data", calculator: "bayes-paired-ordinal", values: {}, withData: true },
      ],
    };
  },

  guide: {
    reading: [
      m.oddsReading,
      "The four tests stand side by side to show what each depends on. Choose one before you see the data: picking the smallest P makes it meaningless. The signed-rank test is not free of the scale, since it ranks differences; the rank-difference test ranks the values first.",
      m.checkReading,
    ],
    method:
      "Proportional odds with an intercept for every distinct value. The cluster sandwich corrects the standard error for the pairing, and the odds ratio compares the two conditions across subjects, not within one. Rank tests drop pairs that did not change and are exact, ties included, up to 300 pairs. The bootstrap draws whole subjects.",
    references: [
      harrell,
      "Kornbrot (1990), British Journal of Mathematical and Statistical Psychology 43, 241–264.",
      bbr("5.12.5"),
    ],
  },
});
