import { defaults, type Input } from "../../../wasm/api/public.js";
import { pairedProportions as pairTally } from "../../data/binary.js";
import { twoNames } from "../../data/samples.js";
import { nameOf } from "../../data/shape.js";
import type { Field } from "../../form/fields.js";
import { count, counted, pEquals, sentences } from "../../words/format.js";
import { r, rAlternative, rCall, rComment, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { computedWith, sidedness } from "../common.js";
import { topics } from "../topics.js";
import * as contrast from "./contrast.js";
import { successField } from "./counts.js";

type Given = Input.PairedProportionsInput & contrast.TestOptions;

const cell = (key: string, label: Field["label"]): Field => ({ kind: "number", key, label, across: 2 });

function rCode(input: Given): string {
  const { both, onlyX, onlyY, neither, level } = input;
  const exact = rCall("binom.test", [r("only")], { alternative: rAlternative(input.alternative), "conf.level": level });
  return rLines(
    `only <- c(${onlyX}, ${onlyY}); both <- ${both}; n <- sum(only, both, ${neither})`,
    "(both + only) / n; -diff(only) / n",
    rComment("Tango's interval for the difference"),
    `PropCIs::scoreci.mp(only[2], only[1], n, ${contrast.twoSidedLevel(input)})`,
    onlyX + onlyY > 0 &&
      rLines(
        rComment("McNemar's exact test, and the odds ratio"),
        `(test <- ${exact})`,
        "share <- c(test$estimate, test$conf.int); share / (1 - share)",
      ),
  );
}

export const pairedProportions = calculator<Given>()({
  id: "paired-proportions",
  title: "Paired proportions",
  summary: "The change in a proportion within pairs, with McNemar's exact test.",
  goal: "analyse",
  topic: topics.binary,
  defaults: defaults.pairedProportions,
  data: pairTally({
    counts: [
      successField,
      ...twoNames("condition"),
      cell("both", "Success with both"),
      cell("onlyX", (values) => `With ${nameOf(values, "x")} only`),
      cell("onlyY", (values) => `With ${nameOf(values, "y")} only`),
      cell("neither", "With neither"),
    ],
    input: (tally) => tally,
  }),
  sections: [contrast.testOptions],
  examples: [
    {
      title: "Drug and placebo in the same patients",
      source: `${contrast.cerebrovascular} The order of treatment is ignored here.`,
      values: { ...contrast.cerebrovascularNames, both: "55", onlyX: "13", onlyY: "7", neither: "25" },
    },
  ],

  compute: ({ stats, input }) => stats.pairedProportions(input),

  view(test, { input, names }) {
    const { x, y, outcome } = names;
    const { both, onlyX, onlyY, neither, level } = input;
    return {
      answer: contrast.contrastAnswer(test, names, input, "McNemar's exact", test.pExact),
      notes: [
        contrast.ratioNote("odds ratio", test.oddsRatio, "no pair differs, which also leaves no chi-square test"),
      ],
      figures: contrast.contrastFigures(test, names, level),
      tables: [
        {
          title: "Pairs",
          columns: ["", `${y}: yes`, `${y}: no`],
          rows: [
            [`${x}: yes`, count(both), count(onlyX)],
            [`${x}: no`, count(onlyY), count(neither)],
          ],
        },
        contrast.estimatesTable(test, names, level, [
          contrast.estimateRow("Odds ratio within pairs", test.oddsRatio, true),
        ]),
        contrast.testsTable(test, "McNemar's exact test", test.pExact),
      ],
      paragraph: sentences(
        `Of ${counted(test.n, "pair")}, ${count(onlyX)} had ${outcome} with ${x} only, ${count(onlyY)} with ${y} only and ${count(both)} with both.`,
        `The difference in proportions was ${contrast.withInterval(test.difference, level)} by Tango's method.`,
        `McNemar's exact test gave a ${sidedness(input.alternative)} ${pEquals(test.pExact)}.`,
        computedWith,
      ),
      rCode: () => rCode(input),
    };
  },

  guide: {
    reading: [
      "Only the pairs that differ say which condition does better; the rest make the difference smaller and more precise. Judge by the difference's interval: the two proportions' own intervals ignore the pairing.",
      "That interval excludes 0 exactly when the chi-square test rejects. The exact test is more cautious, and goes with the odds ratio's interval.",
    ],
    method:
      "Pairs must be independent of each other. The exact test is a binomial test of the pairs that differ, whose ratio is the odds ratio. The difference has Tango's score interval.",
    references: ["McNemar (1947), Psychometrika 12, 153–157.", "Tango (1998), Statistics in Medicine 17, 891–908."],
  },
});
