import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { is } from "../../form/fields.js";
import { count, listed, plain, sentences, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator, type ResultTable } from "../calculator.js";
import { topics } from "../topics.js";
import * as lab from "./lab.js";

const source = "Harrell, Ordinal Models for Paired Data.";
const tests = [
  ["t", "Paired t"],
  ["ordinal", "Ordinal model"],
  ["signedRank", "Signed-rank"],
  ["rankDifference", "Rank-difference"],
] as const;

const design = { n: 25, rho: 0.5, deltaSd: 0.4, alpha: 0.05 };
const article = { n: "25", studies: "35000", nullStudies: "4400" };
/** In the order of the tests, and of their pairs. */
const published = {
  none: { size: ["0.048", "0.046", "0.043"], spearman: ["0.954", "0.975", "0.943"] },
  exp: { size: ["0.041", "0.050", "0.051"], spearman: ["0.714", "0.823", "0.887"] },
};

const spearmanTable = ({ spearman, spearmanStudies }: Result.PairedStudies): ResultTable => ({
  title: "Spearman correlations of the P-values",
  columns: ["", "Simulated"],
  rows: tests.flatMap(([second, secondLabel], index) =>
    tests.slice(0, index).map(([first, firstLabel]) => {
      const rho = spearman[first + second.replace(/./, (initial) => initial.toUpperCase())];
      return [`${firstLabel} and ${secondLabel.toLowerCase()}`, rho === undefined ? "–" : significant(rho)];
    }),
  ),
  note: `Over ${count(spearmanStudies)} studies, with and without an effect.`,
});

function rCode(result: Result.PairedStudies, input: Input.PairedStudyInput): string {
  const { n, rho, alpha, delta = 0, deltaSd = 0 } = input;
  return rLines(
    "library(rms); library(coin)",
    lab.rDesign(result, { nulls: result.nullStudies, n, rho, alpha }),
    `delta <- c(rep(0, nulls), rnorm(studies - nulls, ${delta}, ${deltaSd}))
attempt <- function(p) tryCatch(p, error = function(e) 1)
signed <- function(a, b) attempt(pvalue(wilcoxsign_test(a ~ b, zero.method = "Wilcoxon",
  distribution = if (n > 300) "asymptotic" else "exact")))
p <- t(sapply(delta, function(delta) {
  before <- rnorm(n)
  y <- ${input.transform === "exp" ? "exp" : ""}(c(before, rnorm(n, delta + rho * before, sqrt(1 - rho^2))))
  x <- rep(0:1, each = n); r <- rank(y)
  c(t = t.test(y[x == 1] - y[x == 0])$p.value,
    ordinal = attempt(anova(robcov(orm(y ~ x, x = TRUE, y = TRUE), rep(1:n, 2)))["x", "P"]),
    signedRank = signed(y[x == 1], y[x == 0]), rankDifference = signed(r[x == 1], r[x == 0]))
}))
print(cor(p, method = "spearman"))
null <- seq_len(studies) <= nulls
rbind(size = colMeans(p[null, ] < alpha), power = colMeans(p[!null, ] < alpha))`,
  );
}

export const simulatePaired = calculator<Input.PairedStudyInput>()({
  id: "simulate-paired",
  title: "Four tests for paired data",
  summary: "The false positives and power of the paired t, signed-rank, rank-difference and ordinal tests.",
  goal: "learn",
  topic: topics.tests,
  defaults: defaults.simulatePaired,
  sampled: true,
  sections: [
    {
      title: "Each study",
      fields: [
        lab.numberField("n", "Pairs"),
        lab.numberField("rho", "Correlation in a pair"),
        {
          kind: "choice",
          key: "transform",
          label: "Data",
          inline: true,
          options: [
            ["none", "Normal"],
            ["exp", "Log-normal"],
          ],
        },
        {
          kind: "choice",
          key: "effect",
          label: "True difference, δ",
          hint: "In SDs of one measurement, or of its logarithm.",
          local: true,
          inline: true,
          options: [
            ["varied", "Varies: a curve"],
            ["fixed", "Fixed: a plan"],
          ],
        },
        lab.numberField("deltaSd", "SD of δ", { initial: "0.4", when: is("effect", "varied") }),
        lab.numberField("delta", "δ", { initial: "0.5", when: is("effect", "fixed") }),
        lab.alphaField,
      ],
    },
    lab.simulationSection({
      kind: "number",
      key: "nullStudies",
      label: "Of those, studies with δ = 0",
      optional: true,
      placeholder: "An eighth",
    }),
  ],
  examples: [
    { title: "Normal pairs", source, values: article },
    { title: "Log-normal pairs", source, values: { ...article, transform: "exp" } },
    {
      title: "Power for a planned study",
      source: "Skewed measurements in 40 pairs.",
      values: { n: "40", transform: "exp", effect: "fixed" },
    },
  ],

  compute: (run, show: (early: Result.PairedStudies) => void) => lab.streamed(run.stats.simulatePaired, run, show),

  view(result, { input }) {
    const { n, rho = 0, alpha = 0, deltaSd, transform = "none" } = input;
    const delta = input.delta ?? undefined;
    const methods = tests.map(([key, label]) => ({ label, ...(result.methods[key] as Result.PairedMethod) }));
    const paper = lab.matches(input, design) ? published[transform] : undefined;
    const each = (key: "alpha" | "power") => methods.map((method) => [method.label, method[key]] as const);
    const inWords = (key: "alpha" | "power") =>
      listed(each(key).map(([label, share]) => `${lab.rate(share)} (${label.replace(/./, (c) => c.toLowerCase())})`));
    const effect = delta === undefined ? `averaged over δ with SD ${plain(deltaSd ?? 0)}` : `at δ = ${plain(delta)}`;
    const size = result.nullStudies > 0 && `the false-positive rate at α = ${plain(alpha)} was ${inWords("alpha")}`;
    const power = result.nullStudies < result.studies && `the power ${effect} was ${inWords("power")}`;
    const [first, second] = (delta === undefined ? [size, power] : [power, size]).filter(Boolean);
    const answer = `${lab.inStudies(result)} of ${count(n)} ${transform === "exp" ? "log-" : ""}normal pairs with correlation ${plain(rho)}, ${first}.`;
    const curves = methods.filter(({ curve }) => curve.length > 0);
    const deltas = [...result.deltas];
    const failed = result.methods.ordinal?.failed ?? 0;
    const notes = [
      second && `T${second.slice(1)}.`,
      failed > 0 &&
        `The ordinal model gave no test in ${count(failed)} of them, as when the two conditions do not overlap. These count as not rejecting.`,
    ];
    return {
      answer,
      notes,
      figures: [
        curves.length > 0
          ? lab.rateCurvesFigure({
              title: "Power by true difference",
              x: { label: "True difference δ, in SDs" },
              y: { label: "Power", domain: [0, 1.02] },
              at: deltas,
              series: curves.map(({ label, curve }) => [label, curve]),
              nominal: alpha,
            })
          : lab.ratesFigure(`Power ${effect}`, "Power", each("power")),
        lab.ratesFigure("False positives: rejections when δ is 0", "False-positive rate", each("alpha"), alpha),
      ],
      tables: [
        lab.withPublished(
          {
            title: "Power and false positives",
            columns: ["", delta === undefined ? "Mean power" : "Power", "False positives"],
            rows: methods.map((method) => [
              method.label,
              lab.withInterval(method.power),
              lab.withInterval(method.alpha),
            ]),
            note: `${lab.intervalNote} The false-positive rate rests on ${count(result.nullStudies)} studies.`,
          },
          paper?.size,
          "Published rate",
        ),
        lab.withPublished(spearmanTable(result), paper?.spearman),
        curves.length > 0 && {
          title: "Fitted power",
          folded: true,
          columns: ["δ", ...curves.map(({ label }) => label)],
          rows: deltas
            .map((at, index) => [plain(at), ...curves.map(({ curve }) => lab.withInterval(curve[index]))])
            .filter((_, index) => (index - deltas.indexOf(0)) % 10 === 0),
        },
      ],
      paragraph: sentences(answer, ...notes, lab.provenance(result)),
      rCode: () => rCode(result, input),
    };
  },

  guide: {
    reading: [
      "The false-positive rate, or size, is how often a test rejects when there is no effect, and should be α. Power is how often it rejects when there is one.",
      "On normal pairs the four tests are nearly alike. Taking anti-logs costs the t-test much of its power and the signed-rank test a little, since both work on differences. The ordinal model and the rank-difference test use only the order of the values, so they do not change at all.",
    ],
    method:
      "Pairs are bivariate normal with SDs of 1, or their anti-logs. The ordinal model is proportional odds with a cluster sandwich. Each curve is a logistic regression of rejection on a restricted cubic spline in δ with 8 knots.",
    references: [source],
  },
});
