// What every precision calculator shows, given its own words.
import type { Input, Result } from "../../../wasm/api/public.js";
import { type Dynamic, type Field, is, isNot, onlyWhen } from "../../form/fields.js";
import { curvesFigure } from "../../plots/curves.js";
import { count, listed, percent, plain, probability, sentences, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import type { View } from "../calculator.js";
import { computedWith, levelField } from "../common.js";
import * as plans from "./plan.js";

const { capitalised, numberField } = plans;

type Plan = Omit<Result.PrecisionMean, "sdInterval">;
type PrecisionInput = plans.SizeInput & Pick<Input.PrecisionMeanInput, "n" | "margin" | "mmoe" | "chance">;

/** `varies` is false where the margin does not depend on the data. */
export const findField = (varies = true) =>
  plans.segments(
    "find",
    "Find",
    [["n", "Size"], ["margin", "Margin"], ...(varies ? [["chance", "Its chance"] as const] : [])],
    { local: true },
  );

export const marginField = (hint: string) => numberField("margin", "Margin of error, ±", { hint });

export const factorField = numberField("mmoe", "Margin of error, as a factor", {
  hint: "1.2 means from the estimate ÷ 1.2 to the estimate × 1.2.",
});

export const targetFields = (margins: Field[], sizeLabel: Dynamic<string>, varies = true): Field[] => [
  ...onlyWhen(isNot("find", "margin"), margins),
  numberField("n", sizeLabel, { when: isNot("find", "n") }),
  levelField,
  numberField("chance", "With a chance of", {
    optional: true,
    placeholder: "typical",
    across: 2,
    when: varies && is("find", "n", "margin"),
  }),
  plans.dropoutField,
];

export interface PrecisionWords {
  layout: plans.Layout;
  /** What is estimated, as in "the mean". */
  estimate: string;
  /** As in "confidence". */
  interval?: string;
  given: string[];
  analysis: string;
  nuisance?: { name: string; axis: string; value: number };
  caveat?: string | undefined;
  rows?: string[][];
  /** Defines `margin(n)`, on the scale of the analysis, and `chance(n, target)` where there is one. */
  rMargin(): string;
}

const nuisanceLabels = (around: Result.PrecisionSensitivity, { nuisance }: PrecisionWords) =>
  nuisance && Array.from(around.nuisances, (value) => `${capitalised(nuisance.name)} ${significant(value)}`);

function figures(plan: Plan, words: PrecisionWords, label: string, margin: string, target: string): View["figures"] {
  const around = plan.sensitivity as Result.PrecisionSensitivity;
  const { nuisance } = words;
  const labels = nuisanceLabels(around, words);
  const height = plan.mmoe ?? plan.margin;
  const least = plan.mmoe ? 1 : 0;
  const axis = (curves: Result.Curve[]) => {
    // The margins of tiny studies are huge, and would flatten the rest.
    const top = Math.min(least + 5 * (height - least), Math.max(...curves.flatMap(({ y }) => [...y])));
    return {
      label: `Margin of error${plan.mmoe ? ", as a factor" : ""}`,
      domain: [least, Math.min(1e300, top + (top - least) / 25)] as const,
    };
  };
  const x = { label, ticks: "whole" as const };
  return [
    curvesFigure({
      title: "Margin of error by sample size",
      alt: `The margin falls as the sample grows, and is ${margin} at ${count(plan.n)}.`,
      x,
      y: axis(around.byN),
      series: around.byN.map((curve, i) => ({ curve, label: labels?.[i] })),
      horizontals: [plan.target],
      points: [{ x: plan.n, y: height }],
    }),
    nuisance &&
      curvesFigure({
        title: `Margin of error by ${nuisance.name}`,
        alt: `The margin at this size as the ${nuisance.name} varies. It is ${margin} at ${plain(nuisance.value)}.`,
        height: 190,
        afterTables: true,
        x: { label: nuisance.axis },
        y: axis([around.byNuisance]),
        series: [{ curve: around.byNuisance }],
        points: [{ x: nuisance.value, y: height }],
      }),
    plan.chance !== undefined &&
      curvesFigure({
        title: `The chance of achieving ${target}`,
        alt: `The chance rises with the sample size, and is ${probability(plan.chance)} at ${count(plan.n)}.`,
        height: 190,
        afterTables: true,
        x,
        y: { label: "Chance", domain: [0, 1.02] },
        series: [{ curve: around.chanceByN }],
        points: [{ x: plan.n, y: plan.chance }],
      }),
  ];
}

export function precisionView(plan: Plan, input: PrecisionInput, words: PrecisionWords): View {
  const { layout } = words;
  const around = plan.sensitivity as Result.PrecisionSensitivity;
  const marginText = (value: number, format = (one: number) => significant(one, plan.mmoe ? 4 : 3)) =>
    `${plan.mmoe ? "a factor of " : "±"}${format(value)}`;
  const margin = marginText(plan.mmoe ?? plan.margin);
  const target = marginText(plan.target, (input.margin ?? input.mmoe) ? plain : undefined);
  const size = plans.sizeWords(plan, layout);
  const given = words.given.length > 0 ? `, given ${listed(words.given)}` : "";
  const claim = `estimate ${words.estimate} to within ${margin} (${percent(input.level ?? 0)} ${words.interval ?? "confidence"} interval)${given}`;
  const chance =
    plan.chance !== undefined &&
    `The chance that the study's own margin is at most ${target} is ${probability(plan.chance)}.`;
  const label = plans.sizeLabel(layout, input);
  const grid = {
    rowName: "margin",
    rows: around.margins,
    columns: nuisanceLabels(around, words) ?? ["Size"],
    scenarios: around.scenarios,
  };
  const scaled = (text: string) => (plan.mmoe ? `log(${text})` : text);
  return {
    answer: sentences(`With ${size}, expect to ${claim}.`, chance),
    notes: [plans.recruiting(plan, input, layout, "recruit"), words.caveat],
    figures: figures(plan, words, label, margin, target),
    tables: [
      plans.sizeTable(plan, layout),
      around.nByChance.x.length > 0 && {
        title: `To be surer of ${target}`,
        columns: ["Chance", label],
        rows: Array.from(around.nByChance.x, (one, i) => [plain(one), count(around.nByChance.y[i] ?? 0)]),
      },
      plans.gridTable(`${label}, for other margins`, grid, plans.sizeCell),
      plans.textbookTable(plan, label, ["Margin of error", margin, marginText(plan.mmoeNormal ?? plan.marginNormal)]),
      words.rows && { title: "Each interval at this size", columns: ["", "Margin of error"], rows: words.rows },
    ],
    paragraph: sentences(
      words.analysis,
      `A study of ${size} is expected to ${claim}.`,
      !input.n && `The target is ${target}${input.chance ? `, with a chance of ${plain(input.chance)}` : ""}.`,
      chance,
      words.caveat,
      plans.recruiting(plan, input, layout, "we will recruit") ?? "No allowance is made for dropout.",
      `Method: ${plan.method}.`,
      computedWith,
    ),
    rCode: () =>
      rLines(
        plans.rSizes(plan, input),
        `tail <- (1 - ${input.level}) / 2`,
        words.rMargin(),
        plan.mmoe ? "exp(margin(n))" : "margin(n)",
        chance && `(target <- ${plan.target})\nchance(n, ${scaled("target")})`,
      ),
  };
}

export const precisionReading =
  "The margin of error is half the width of the interval that the study will report. Planning for it needs no effect to detect, and the study is informative whatever its P-value. Halving the margin takes four times the subjects.";

export const chanceReading =
  "The study's own margin depends on its data, so a size that gives the margin typically may miss it about half the time. Give a chance, such as 0.9, to be surer.";
