import { defaults, type Input } from "../../../wasm/api/public.js";
import { twoProportions as twoTallies } from "../../data/binary.js";
import { twoNames } from "../../data/samples.js";
import { nameOf } from "../../data/shape.js";
import type { Field } from "../../form/fields.js";
import { curvesFigure } from "../../plots/curves.js";
import { count, pEquals, probability, ratioFormatFor, sentences } from "../../words/format.js";
import { r, rAlternative, rCall, rComment, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { computedWith, sidedness } from "../common.js";
import { topics } from "../topics.js";
import { betaInWords, proportionAxis } from "./beta-binomial.js";
import * as contrast from "./contrast.js";
import { type Shape, shapeFields, successField } from "./counts.js";

type Given = Input.TwoProportionsInput & contrast.TestOptions & Shape;

const tallyFields = (key: "x" | "y"): Field[] => [
  { kind: "number", key: `${key}.successes`, label: (values) => `Successes, ${nameOf(values, key)}`, across: 2 },
  { kind: "number", key: `${key}.trials`, label: (values) => `Trials, ${nameOf(values, key)}`, across: 2 },
];

function rCode(input: Given): string {
  const { x, y, level, alpha, beta } = input;
  const alternative = rAlternative(input.alternative);
  return rLines(
    `s <- c(${x.successes}, ${y.successes}); n <- c(${x.trials}, ${y.trials}); (p <- s / n)`,
    rCall("fisher.test", [r("cbind(s, n - s)")], { alternative, "conf.level": level }),
    `${rCall("prop.test", [r("s"), r("n")], { alternative, correct: false })}[c("statistic", "p.value")]`,
    rComment("Newcombe's interval for the difference, from Wilson's for each group"),
    `level <- ${contrast.twoSidedLevel(input)}`,
    "w <- sapply(1:2, function(i) prop.test(s[i], n[i], conf.level = level, correct = FALSE)$conf.int - p[i])",
    "p[1] - p[2] + c(0, -sqrt(w[1, 1]^2 + w[2, 2]^2), sqrt(w[2, 1]^2 + w[1, 2]^2))",
    rComment("The risk ratio"),
    "p[1] / p[2]; if (sum(s) > 0) PropCIs::riskscoreci(s[1], n[1], s[2], n[2], level)",
    rComment("The posterior probability that the first is the larger"),
    `a <- ${alpha} + s; b <- ${beta} + n - s`,
    "integrate(function(u) pbeta(qbeta(u, a[1], b[1]), a[2], b[2]), 0, 1)",
  );
}

const tallies = (...counts: number[]) =>
  Object.fromEntries(["x.successes", "x.trials", "y.successes", "y.trials"].map((key, i) => [key, String(counts[i])]));

export const twoProportions = calculator<Given>()({
  id: "two-proportions",
  title: "Two proportions",
  summary: "The difference, risk ratio and odds ratio of two groups, with Fisher's test.",
  goal: "analyse",
  topic: topics.binary,
  defaults: defaults.twoProportions,
  data: twoTallies({
    counts: [successField, ...twoNames("group"), ...tallyFields("x"), ...tallyFields("y")],
    input: (tally) => tally,
  }),
  sections: [contrast.testOptions, { title: "Prior for each group", folded: true, fields: shapeFields() }],
  examples: [
    {
      title: "Drug or placebo",
      source: `${contrast.cerebrovascular} The first period only.`,
      values: { ...contrast.cerebrovascularNames, ...tallies(36, 50, 31, 50) },
    },
    {
      title: "An empty cell",
      source: "Made-up counts.",
      values: { "names.outcome": "rash", "names.x": "drug", "names.y": "placebo", ...tallies(5, 20, 0, 20) },
    },
  ],

  async compute({ stats, input }) {
    const { alpha, beta } = input;
    const test = await stats.twoProportions(input);
    const posteriors = await Promise.all(
      [input.x, input.y].map((tally) => stats.betaBinomial({ ...tally, alpha, beta })),
    );
    return { ...test, posteriors: posteriors.map(({ posterior }) => posterior) };
  },

  view(test, { input, names }) {
    const { x, y, outcome } = names;
    const { level } = input;
    const { riskRatio, oddsRatio, conditionalOddsRatio: conditional } = test;
    const posterior = `With a ${betaInWords(input)} prior for each group, the probability that the proportion is higher for ${x} is ${probability(test.probabilityGreater)}.`;
    const tally = ({ successes, trials }: Input.Tally) => `${count(successes)} of ${count(trials)}`;
    const ratio =
      riskRatio && ` and the risk ratio ${contrast.withInterval(riskRatio, level, ratioFormatFor(riskRatio))}`;
    return {
      answer: contrast.contrastAnswer(test, names, input, "Fisher's", test.pFisher),
      notes: [
        posterior,
        contrast.ratioNote("risk ratio", riskRatio, "neither group has a success"),
        contrast.ratioNote(
          "odds ratio",
          oddsRatio,
          "every subject has the same outcome, which also leaves no chi-square test",
        ),
      ],
      figures: [
        ...contrast.contrastFigures(test, names, level),
        curvesFigure({
          title: "The two posteriors",
          alt: posterior,
          height: 160,
          afterTables: true,
          x: proportionAxis(`Proportion of ${outcome}`, test.posteriors),
          y: { label: "Density", ticks: "none" },
          series: test.posteriors.map((curve, index) => ({ curve, label: index === 0 ? x : y })),
        }),
      ],
      tables: [
        {
          ...contrast.estimatesTable(test, names, level, [
            contrast.estimateRow("Risk ratio", riskRatio, true),
            contrast.estimateRow("Odds ratio", oddsRatio, true),
            ...(conditional ? [contrast.estimateRow("Conditional odds ratio", conditional, true)] : []),
          ]),
          note: `Ratios are ${x} over ${y}.${conditional ? " The conditional odds ratio has exact limits, and goes with Fisher's test." : ""}`,
        },
        contrast.testsTable(test, "Fisher's exact test", test.pFisher),
      ],
      paragraph: sentences(
        `The proportion of ${outcome} was ${tally(input.x)} for ${x} and ${tally(input.y)} for ${y}.`,
        `The difference was ${contrast.withInterval(test.difference, level)}${ratio ?? ""}, by score methods.`,
        `Fisher's exact test gave a ${sidedness(input.alternative)} ${pEquals(test.pFisher)}.`,
        computedWith,
      ),
      rCode: () => rCode(input),
    };
  },

  guide: {
    reading: [
      "The difference says how many more subjects are affected, and the risk ratio how many times as many. The odds ratio is further from 1 than the risk ratio unless successes are rare.",
      "The intervals of the risk ratio and odds ratio exclude 1 exactly when the chi-square test rejects. Fisher's test is more cautious, so near the limit it can disagree with them and with the difference's interval.",
    ],
    method:
      "Subjects must be independent. The score intervals are Wilson's for each proportion, Newcombe's for the difference, Koopman's for the risk ratio and Cornfield's for the odds ratio. Nothing is added to empty cells. Fisher's two-sided P sums the tables no more likely than yours.",
    references: ["Newcombe (1998), Statistics in Medicine 17, 873–890.", "Koopman (1984), Biometrics 40, 513–517."],
  },
});
