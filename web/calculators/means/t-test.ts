// The fields, figure, table and words that every t-test shares.
import type { Result } from "../../../wasm/api/public.js";
import { type Field, isNot, onlyWhen, type Section, type Values } from "../../form/fields.js";
import type { Figure } from "../../plots/figure.js";
import { intervalsFigure } from "../../plots/intervals.js";
import * as words from "../../words/format.js";
import { type RValue, rAlternative, rCall, rComment, rLines } from "../../words/r-code.js";
import type { ResultTable } from "../calculator.js";
import { alternativeField, confidence, levelField, logField, sidedness } from "../common.js";

const { brief, formatFor, pEquals, percent, plain, pValue, range, ratioFormatFor, significant } = words;

export type TTest = Omit<Result.TwoSampleT, "x" | "y">;

const bounds = (key: string, hint: string): Field[] => [
  { kind: "number", key: `${key}.lower`, label: "Lower bound", optional: true, across: 2, hint },
  { kind: "number", key: `${key}.upper`, label: "Upper bound", optional: true, across: 2 },
];

// Summary figures hide the choice of scale, which may still hold its last value.
const onLogScale = (values: Values) => values.log === "true" && values.source !== "summary";
const onOwnScale = (values: Values) => !onLogScale(values);

export const scaleSection = (label = logField.label): Section => ({
  title: "Scale",
  when: isNot("source", "summary"),
  fields: [{ ...logField, label }],
});

export const nullFields = (ratioLabel = "Null ratio"): Field[] => [
  { kind: "number", key: "mu", label: "Null value", across: 2, when: onOwnScale },
  { kind: "number", key: "nullRatio", label: ratioLabel, initial: "1", owns: ["mu"], across: 2, when: onLogScale },
];

/** `subject` is what is estimated, as in "The difference". */
export const tTestSections = (
  subject: string,
  options = nullFields(),
  ratioHint = "As ratios, such as 0.8 and 1.25.",
): Section[] => [
  {
    title: "Test options",
    folded: true,
    fields: [...options, levelField, alternativeField(subject)],
  },
  {
    title: "Equivalence",
    folded: true,
    fields: [
      ...onlyWhen(onOwnScale, bounds("equivalence", "In the data's units.")),
      ...onlyWhen(onLogScale, bounds("equivalenceRatio", ratioHint)),
    ],
  },
];

/** The estimate, null value and bounds as they are reported: as ratios on the log scale. */
export function reported(test: TTest) {
  const shown = test.ratio ? Math.exp : (value: number) => value;
  const estimate = test.ratio ?? test;
  const { equivalence } = test;
  return {
    estimate,
    format: test.ratio ? ratioFormatFor(test.ratio) : formatFor(test, test.estimate),
    nullValue: shown(test.mu),
    equivalence: equivalence && {
      ...equivalence,
      bounds: { lower: shown(equivalence.bounds.lower), upper: shown(equivalence.bounds.upper) },
      interval: equivalence.ratioInterval ?? equivalence.interval,
    },
  };
}

/** "95% CI 0.9 to 1.2; P = 0.0566". */
export function evidence(test: TTest): string {
  const { estimate, format, nullValue } = reported(test);
  const p = `${test.alternative === "twoSided" ? "" : "one-sided "}${pEquals(test.p)}`;
  return `${confidence(test.level, estimate, format)}; ${p}${test.mu === 0 ? "" : ` against ${plain(nullValue)}`}`;
}

export const statistic = (test: TTest) =>
  `t(${brief(test.df)}) = ${significant(test.t)}, ${sidedness(test.alternative)} ${pEquals(test.p)}`;

/** "1.2 (95% CI 0.9 to 1.5; Paired t-test, t(9) = 2.1, two-sided P = 0.0566)", for a paper. */
export function fullReport(test: TTest): string {
  const { estimate, format, nullValue } = reported(test);
  const method = test.method.replace(/^(?!Welch)./, (letter) => letter.toLowerCase());
  const against = test.mu === 0 ? "" : ` against ${plain(nullValue)}`;
  return `${format(estimate.estimate)} (${confidence(test.level, estimate, format)}; ${method}${test.ratio ? " of the logarithms" : ""}${against}, ${statistic(test)})`;
}

export function equivalenceSentence(test: TTest): string | undefined {
  const { equivalence, format } = reported(test);
  if (!equivalence) return undefined;
  const { interval, bounds, level, p } = equivalence;
  const inside = interval.lower > bounds.lower && interval.upper < bounds.upper;
  return `The ${percent(level)} interval, ${range(interval, format)}, ${inside ? "lies within" : "reaches beyond"} the equivalence bounds of ${range(bounds, plain)} (two one-sided tests, ${pEquals(p)}).`;
}

/** `label` names the estimate on its axis. */
export function estimateFigure(test: TTest, title: string, label: string): Figure {
  const { estimate, format, nullValue, equivalence } = reported(test);
  const rows = [{ ...estimate, label: `${percent(test.level)} CI` }];
  if (equivalence) rows.push({ ...estimate, ...equivalence.interval, label: `${percent(equivalence.level)} CI` });
  return intervalsFigure({
    title,
    alt: `${label}: ${format(estimate.estimate)}, ${confidence(test.level, estimate, format)}.`,
    x: { label, log: Boolean(test.ratio) },
    rows,
    reference: { value: nullValue, label: `Null value, ${plain(nullValue)}` },
    band: equivalence && { ...equivalence.bounds, label: "Equivalence bounds" },
  });
}

export function tTestTables(test: TTest, labels: { estimate: string; ratio: string }): ResultTable[] {
  const row = (label: string, estimate: Result.Estimate, format = formatFor(estimate, estimate.estimate)) => [
    label,
    format(estimate.estimate),
    range(estimate, format),
  ];
  const estimates = {
    title: "Estimates",
    columns: ["", "Estimate", `${percent(test.level)} CI`],
    rows: [
      ...(test.ratio ? [row(labels.ratio, test.ratio, ratioFormatFor(test.ratio))] : []),
      row(labels.estimate, test),
      row("Cohen's d", test.effectSize),
    ],
    note: `Cohen's d is the distance from the null value in units of the ${test.effectSize.variant}.`,
  };
  const testRow = [significant(test.t, 4), brief(test.df), significant(test.se, 4), pValue(test.p)];
  const tests = { title: "Test", columns: ["", "t", "df", "SE", "P"], rows: [[test.method, ...testRow]] };
  if (test.equivalence) tests.rows.push(["Equivalence, two one-sided tests", "", "", "", pValue(test.equivalence.p)]);
  return [estimates, tests];
}

/** The call of t.test on `samples`, with what follows from it. */
export function tTestCode(test: TTest, samples: RValue[], more: Record<string, RValue | undefined> = {}): string {
  const call = (mu: number, alternative: string) =>
    rCall("t.test", samples, { ...more, mu, alternative, "conf.level": test.level });
  const bounds = test.equivalence?.bounds;
  return rLines(
    `(test <- ${call(test.mu, rAlternative(test.alternative))})`,
    bounds && rComment("Equivalence: the larger P of two one-sided tests"),
    bounds && `max(${call(bounds.lower, "greater")}$p.value,\n  ${call(bounds.upper, "less")}$p.value)`,
    `${test.ratio ? "exp" : ""}(unname(c(test$null.value + test$statistic * test$stderr, test$conf.int)))`,
  );
}

export const intervalReading =
  "The interval holds the values that are compatible with your data. Ask whether its ends would matter in practice: a wide interval means that the study cannot tell. P is the chance of a t statistic at least this extreme if the null value were true, not the chance that it is true.";

export const scaleReading =
  "Use the log scale when effects multiply or the spread grows with the level. To show that an effect is too small to matter, set equivalence bounds before you look at the data.";

export const sharedMethod =
  "Equivalence is by two one-sided tests, and the interval of Cohen's d is from the non-central t distribution. The likelihood has the SD integrated out. The Bayes factor is the JZS factor.";

export const jzsReference =
  "Rouder, Speckman, Sun, Morey and Iverson (2009), Psychonomic Bulletin & Review 16, 225–237.";
