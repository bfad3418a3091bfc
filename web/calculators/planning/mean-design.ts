// The designs that compare means, as fields, words and R: for power and for precision alike.
import type { Input } from "../../../wasm/api/public.js";
import { type Field, is, onlyWhen, type Section, type Values } from "../../form/fields.js";
import { brief, type Limits, plain, range, sentences, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { type Layout, type Named, numberField, oneGroup, outcomeOf, segments, twoGroupLayout } from "./plan.js";

export type MeanDesign = Pick<
  Input.PowerTInput,
  "design" | "sd" | "sdKind" | "sd2" | "correlation" | "sdDf" | "sdInterval" | "log" | "cv"
>;

const isRepeated = ({ design }: { design?: string }) => design === "paired" || design === "crossover";

const kindOf = ({ design, sdKind }: { design?: string; sdKind?: string | null }) =>
  (sdKind ||
    (design === "paired" ? "differences" : design === "crossover" ? "within" : "between")) as keyof typeof kinds;

const kinds = { between: "between subjects", differences: "of the differences", within: "within subjects" };

export const hasTwoArms = is("design", "twoSample", "crossover");

export const meanSizeLabel = ({ design }: Values) =>
  ({ twoSample: "Subjects in the first group", crossover: "Subjects in the first sequence", paired: "Pairs" })[
    design ?? ""
  ] ?? "Subjects";

export const designField = segments("design", "Study", [
  ["twoSample", "Two groups"],
  ["paired", "Pairs"],
  ["oneSample", "One group"],
  ["crossover", "Crossover"],
]);

const spreadName = ({ log, cv }: Values) => (log !== "true" ? "SD" : cv === "true" ? "CV" : "SD of logs");

const pilotFields: Field[] = [
  {
    kind: "choice",
    key: "sdSource",
    label: "Where it comes from",
    local: true,
    options: [
      ["assumed", "An assumption"],
      ["df", "A pilot, with degrees of freedom"],
      ["interval", "A pilot, with an interval"],
    ],
  },
  numberField("sdDf", "Degrees of freedom", {
    hint: "The pilot's subjects, less one for each group.",
    when: is("sdSource", "df"),
  }),
  ...onlyWhen(is("sdSource", "interval"), [
    numberField("sdInterval.lower", "Lower 95% limit", { across: 2 }),
    numberField("sdInterval.upper", "Upper 95% limit", { across: 2 }),
  ]),
];

export const spreadSections: Section[] = [
  {
    title: "Variability",
    fields: [
      numberField("sd", (values) => `${spreadName(values)}, ${kinds[kindOf(values)]}`),
      {
        kind: "choice",
        key: "sdKind",
        label: "Its kind",
        options: [
          ["between", "Between subjects"],
          ["differences", "Of each subject's differences"],
          ["within", "Within subjects"],
        ],
        initial: kindOf,
        // A kind that was chosen or handed over stays in sight, so that a change of design cannot reinterpret the SD.
        when: (values) => isRepeated(values) || kindOf(values) !== "between",
      },
      numberField("correlation", "Correlation of a subject's two values", {
        when: (values) => isRepeated(values) && values.sdKind === "between",
      }),
      { kind: "toggle", key: "cv", label: "It is a coefficient of variation (CV)", when: is("log", "true") },
      ...pilotFields,
    ],
  },
  {
    title: "Baseline, or unequal SDs",
    folded: true,
    when: is("design", "twoSample"),
    fields: [
      numberField("correlation", "Correlation of outcome with baseline", {
        optional: true,
        hint: "Plans an analysis of covariance.",
      }),
      numberField("sd2", (values) => `${spreadName(values)} in the second group`, {
        optional: true,
        hint: "Plans Welch's test.",
      }),
    ],
  },
];

function layoutOf({ design }: MeanDesign, named: Named): Layout {
  if (design === "twoSample") return twoGroupLayout(named);
  if (design !== "crossover") return design === "paired" ? { unit: "pair" } : oneGroup;
  const [first, second] = [`${named.names?.x || "A"} first`, `${named.names?.y || "B"} first`];
  return { unit: "subject", arms: { word: "sequence", first, second } };
}

function analysisOf(input: MeanDesign, named: Named): string {
  const { design, sd2, correlation } = input;
  const changes = !isRepeated(input) && kindOf(input) === "differences" ? "the change in " : "";
  const outcome = `${changes}${input.log ? "the logarithm of " : ""}${outcomeOf(named)}`;
  if (design === "oneSample") return `We will analyse ${outcome} in one group by a one-sample t-test`;
  if (design === "paired") return `We will compare ${outcome} within pairs by a paired t-test`;
  if (design === "crossover") {
    return `We will compare ${outcome} in a 2×2 crossover, allowing for period and assuming no carryover`;
  }
  const test = sd2 ? "Welch's t-test" : correlation == null ? "a two-sample t-test" : "analysis of covariance";
  const arms = twoGroupLayout(named).arms;
  return `We will compare ${outcome} between two groups, as ${arms.first} minus ${arms.second}, by ${test}`;
}

/** `interval` is the SD's, if a pilot gave one. */
export function meanWords(input: MeanDesign, named: Named, interval: Limits | undefined) {
  const { sd, sd2, correlation, sdDf, log, cv } = input;
  const name = cv ? "CV" : "SD";
  const kind = kindOf(input);
  const qualifier = `${log && !cv ? " on the log scale" : ""}${kind === "between" && !isRepeated(input) ? "" : ` ${kinds[kind].replace("of the", "for the")}`}`;
  const size = sd2 ? `${name}s of ${plain(sd)} and ${plain(sd2)}` : `${cv ? "a" : "an"} ${name} of ${plain(sd)}`;
  const correlated = `a correlation of ${plain(correlation ?? 0)} ${isRepeated(input) ? "within subjects" : "with baseline"}`;
  const pilot = sdDf ? `a pilot with ${brief(sdDf)} degrees of freedom` : "a pilot";
  return {
    layout: layoutOf(input, named),
    given: [size + qualifier, ...(correlation == null ? [] : [correlated])],
    analysis: sentences(
      `${analysisOf(input, named)}.`,
      `We assume independent subjects and normally distributed ${kind === "differences" || isRepeated(input) ? "differences" : "values"}${input.design === "twoSample" && !sd2 ? `, with one ${name} for both groups` : ""}.`,
    ),
    nuisance: { name, axis: `${name}${log && !cv ? " of logs" : ""}, ${kinds[kind]}`, value: sd },
    pilot: interval && `The ${name} comes from ${pilot} (95% interval ${range(interval, significant)}).`,
  };
}

/**
 * Defines `se(n)`, `df(n)` and `average(n, tail, f)`: the mean of
 * `f(se, df, critical)` over what varies from study to study.
 */
export function rMeanDesign(input: MeanDesign): string {
  const { design, sd, sd2, correlation, cv } = input;
  const kind = kindOf(input);
  const adjusted = !isRepeated(input) && correlation != null;
  const ofDifferences = { between: ` * sqrt(2 * (1 - ${correlation}))`, differences: "", within: " * sqrt(2)" }[kind];
  const factor = isRepeated(input)
    ? `${ofDifferences}${design === "crossover" ? " / 2" : ""}`
    : adjusted && ` * sqrt(1 - (${correlation})^2)`;
  const average = sd2
    ? `integrate(Vectorize(function(u) {
  share <- qbeta(u, (n[1] - 1) / 2, (n[2] - 1) / 2)
  v <- sd^2 / n * c(share, 1 - share) * sum(n - 1) / (n - 1)
  critical <- -qt(tail, sum(v)^2 / sum(v^2 / (n - 1)))
  f(se(n), sum(n - 1), critical * sqrt(sum(v)) / se(n))
}), 0, 1, rel.tol = 1e-6)$value`
    : adjusted
      ? `integrate(Vectorize(function(t)
  dt(t, df(n) + 1) * f(se(n) * sqrt(1 + t^2 / (df(n) + 1)), df(n), -qt(tail, df(n)))
), -Inf, Inf, rel.tol = 1e-6)$value`
      : "f(se(n), df(n), -qt(tail, df(n)))";
  return rLines(
    `sd <- ${sd2 ? `c(${sd}, ${sd2})` : sd}`,
    cv && "sd <- sqrt(log(1 + sd^2)) # from a CV to the SD of logs",
    factor && `sd <- sd${factor} # of what the test averages`,
    "se <- function(n) sqrt(sum(sd^2 / n))",
    `df <- function(n) ${sd2 ? "se(n)^4 / sum((sd^2 / n)^2 / (n - 1))" : `sum(n - 1)${adjusted ? " - 1" : ""}`}`,
    `average <- function(n, tail, f) ${average}`,
  );
}
