// How a binary model's terms and tests read, including those that could not be estimated.
import type { Result } from "../../../wasm/api/public.js";
import { type Names, nameOf } from "../../data/shape.js";
import type { Section } from "../../form/fields.js";
import { count, formatFor, pEquals, percent, pValue, range, ratioFormatFor, significant } from "../../words/format.js";
import type { ResultTable } from "../calculator.js";
import { type Alternative, alternativeField, confidence, levelField } from "../common.js";

export type Term = Result.ModelTerm;

export interface Tested {
  level: number;
  alternative: Alternative;
}

export const testSection: Section = {
  title: "Test options",
  folded: true,
  fields: [levelField, alternativeField("The treatment effect", "none")],
};

/** On the scale of the link. */
export const limitsOf = ({ estimate, lower, upper }: Term): Result.Estimate | undefined =>
  estimate === undefined ? undefined : { estimate, lower: lower as number, upper: upper as number };

/** Why a term has no numbers. */
export function whyAbsent({ status }: Term): string {
  if (status === "infinite") return "No finite estimate";
  return status === "failed" ? "The fit did not converge" : "Not determined by these data";
}

export const sidedP = (p: number, { alternative }: Tested) =>
  `${alternative === "twoSided" ? "" : "one-sided "}${pEquals(p)}`;

/** "1.61 (95% CI 0.842 to 3.08; P = 0.150)", as an odds ratio where there is one. */
export function termInWords(term: Term, test: Tested, words = ""): string | undefined {
  const shown = term.oddsRatio ?? limitsOf(term);
  if (!shown) return undefined;
  const format = term.oddsRatio ? ratioFormatFor(shown) : formatFor(shown, shown.estimate);
  return `${format(shown.estimate)}${words} (${confidence(test.level, shown, format)}; ${sidedP(term.p ?? 1, test)})`;
}

export function coefficientsTable(title: string, level: number, terms: [string, Term][], logit = true): ResultTable {
  const row = ([label, term]: [string, Term]) => {
    const shown = term.oddsRatio ?? limitsOf(term);
    if (!shown) return [label, "–", "–", "–", "–", ...(logit ? ["–"] : []), whyAbsent(term)];
    const format = logit ? ratioFormatFor(shown) : formatFor(shown, shown.estimate);
    const figures = [term.estimate, term.se].map((value) => significant(value ?? 0));
    return [
      label,
      ...figures,
      significant(term.z ?? 0, 4),
      pValue(term.p ?? 1),
      ...(logit ? [format(shown.estimate)] : []),
      range(shown, format),
    ];
  };
  return {
    title,
    columns: ["", "Coefficient", "SE", "z", "P", ...(logit ? ["Odds ratio"] : []), `${percent(level)} CI`],
    rows: terms.map(row),
    note: logit ? "The intercept's “odds ratio” is the odds when every other term is 0." : undefined,
  };
}

type Tests = Pick<Result.CrossoverTransition, "treatmentTest" | "noHistory" | "equalHistory">;

export function likelihoodTable(
  { treatmentTest, noHistory, equalHistory }: Tests,
  { alternative }: Tested,
): ResultTable | false {
  const tests = [
    [`Treatment${alternative === "twoSided" ? "" : " (one-sided)"}`, treatmentTest],
    ["All history terms", noHistory],
    ["Earlier success against failure", equalHistory],
  ] as const;
  const rows = tests.flatMap(([label, test]) =>
    test ? [[label, significant(test.statistic, 4), count(test.df), pValue(test.p)]] : [],
  );
  return (
    rows.length > 0 && {
      title: "Likelihood-ratio tests of the transition model",
      columns: ["", "χ²", "df", "P"],
      rows,
      note:
        equalHistory &&
        "The history terms hold both the period effect and the dependence on earlier responses. The last row tests the dependence alone.",
    }
  );
}

/** R that prints a coefficient, its Wald limits and P. `scale` is applied to the first three. */
export function waldInR({ level, alternative }: Tested, scale: string): string {
  const tail = alternative === "twoSided" ? `(1 + ${level}) / 2` : level;
  const p = { twoSided: "2 * pnorm(-abs(b / se))", greater: "pnorm(-b / se)", less: "pnorm(b / se)" }[alternative];
  const ends = { twoSided: "-1, 1", greater: "-1, Inf", less: "-Inf, 1" }[alternative];
  return `wald <- function(fit, term) {
  b <- coef(summary(fit))[term, 1]
  se <- sqrt(diag(as.matrix(vcov(fit))))[[term]]
  c(${scale}(b + c(0, ${ends}) * qnorm(${tail}) * se), p = ${p})
}`;
}

export const exactGlm = "control = glm.control(epsilon = 1e-12, maxit = 100)";

/** What the odds are of: the typed words, or a table's column with the label that counts as a success. */
export function successInWords({ outcome, success }: Names): string {
  const unnamed = outcome === nameOf({}, "outcome");
  if (success === undefined) return unnamed ? "success" : outcome;
  return `${unnamed ? "outcome" : outcome} = ${success}`;
}
