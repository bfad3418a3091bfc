// The six methods for a binary AB/BA trial, side by side.
import type { Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { colourOf, type Figure } from "../../plots/figure.js";
import { intervalsFigure } from "../../plots/intervals.js";
import { count, listed, percent, pValue, range, ratioFormatFor, sentences } from "../../words/format.js";
import type { ResultTable } from "../calculator.js";
import { type Term, whyAbsent } from "./terms.js";

type Fit = Result.BinaryCrossover;

const kinds = ["Given the last response", "Within-subject", "Population-averaged"];

interface Method {
  label: string;
  /** Its place in `kinds`. */
  kind?: number;
  oddsRatio?: Result.Estimate | undefined;
  p?: number | undefined;
  absent?: string | undefined;
}

const ofModel = (label: string, kind: number, term: Term): Method => ({
  label,
  kind,
  ...term,
  absent: whyAbsent(term),
});

const isInterior = (ratio: number) => ratio > 0 && Number.isFinite(ratio);

function methodsOf({ transition, conditional, glmm, gee, mainlandGart, prescott }: Fit): Method[] {
  const named = (name: string, { exact }: Result.CrossoverTest) => (exact ? name : `${name}, approximate`);
  return [
    ofModel("Transition", 0, transition.treatment),
    ofModel("Conditional", 1, conditional.treatment),
    ofModel("Random intercept", 1, glmm.treatment),
    { label: named("Mainland-Gart", mainlandGart), kind: 1, ...mainlandGart },
    ofModel("GEE", 2, gee.treatment),
    { label: named("Prescott", prescott), p: prescott.p },
  ];
}

function cells({ oddsRatio, absent }: Method): [string, string] {
  if (!oddsRatio) return ["–", absent ?? "–"];
  const format = ratioFormatFor(oddsRatio);
  return [isInterior(oddsRatio.estimate) ? format(oddsRatio.estimate) : "–", range(oddsRatio, format)];
}

export function forestFigure(fit: Fit, { x, y }: Names): Figure | false {
  const drawn = methodsOf(fit).filter(({ oddsRatio }) => oddsRatio);
  const figure = intervalsFigure({
    title: `Odds ratios, with ${percent(fit.level)} intervals`,
    alt: drawn.map((method) => `${method.label}: ${cells(method).join(", ")}.`).join(" "),
    x: { label: `Odds ratio, ${x} / ${y} (log scale)`, log: true },
    rows: drawn.map(({ label, kind = 0, oddsRatio }) => ({
      label,
      ...(oddsRatio as Result.Estimate),
      colour: colourOf(kind),
    })),
    reference: { value: 1, label: "Equal odds" },
  });
  const legend = kinds
    .map((label, kind) => ({ label, colour: colourOf(kind) }))
    .filter((_, kind) => drawn.some((method) => method.kind === kind));
  return drawn.length > 0 && { ...figure, legend };
}

export function methodsTable(fit: Fit, { x, y }: Names): ResultTable {
  const { mainlandGart, prescott } = fit;
  return {
    title: `The methods compared, ${x} / ${y}`,
    columns: [
      "",
      "Odds ratio",
      `${percent(fit.level)} CI`,
      fit.alternative === "twoSided" ? "P" : "One-sided P",
      "Kind",
    ],
    rows: methodsOf(fit).map((method) => [
      method.label,
      ...cells(method),
      method.p === undefined ? "–" : pValue(method.p),
      kinds[method.kind ?? -1] ?? "Test only",
    ]),
    note: `The kinds of odds ratio answer different questions, so their sizes differ. The four models use Wald tests. Mainland-Gart is exact up to ${count(mainlandGart.limit)} subjects whose outcomes differ (here ${count(mainlandGart.n)}), and Prescott up to ${count(prescott.limit)} subjects.`,
  };
}

/** Says which methods have no estimate, or one at a boundary, and why. */
export function troubleNote({ transition, conditional, glmm, gee }: Fit): string {
  const models = { transition, conditional, "random-intercept": glmm, GEE: gee };
  const having = (status: Term["status"], problem: string) => {
    const names = Object.entries(models).flatMap(([name, { treatment }]) => (treatment.status === status ? name : []));
    return names.length > 0 && `The ${listed(names)} ${names.length > 1 ? "models have" : "model has"} ${problem}.`;
  };
  return sentences(
    having("infinite", "no finite odds ratio, because a cell of the table is empty"),
    having("undetermined", "no estimate, because too many cells of the table are empty"),
    having("failed", "no estimate, because the fit did not converge"),
    having("boundary", "a subject SD of 0, at its boundary, and so treats a subject's two outcomes as independent"),
  );
}
