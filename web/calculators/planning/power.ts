// What every power calculator shows, given its own words.
import type { Input, Result } from "../../../wasm/api/public.js";
import { type Dynamic, type Field, is, isNot, type Section, type Values } from "../../form/fields.js";
import { curvesFigure } from "../../plots/curves.js";
import { muted } from "../../plots/figure.js";
import { count, listed, percent, plain, probability, sentences, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import type { ResultTable, View } from "../calculator.js";
import { alternativeField, computedWith, levelField, sidedness } from "../common.js";
import * as plans from "./plan.js";

const { capitalised, numberField, segments, short } = plans;

type Plan = Result.PowerPlan;
type PowerInput = plans.SizeInput & Pick<Input.PowerTInput, "solveFor" | "power">;

export const findField = (effect: string) =>
  segments("solveFor", "Find", [
    ["n", "Size"],
    ["power", "Power"],
    ["delta", effect],
    ["alpha", "Alpha"],
  ]);

export const givesEffect = isNot("solveFor", "delta");

export const regretHint = "What would matter, not what a pilot happened to show.";

export const targetFields = (sizeLabel: Dynamic<string>, alpha: Partial<Field> = {}): Field[] => [
  numberField("n", sizeLabel, { when: isNot("solveFor", "n") }),
  numberField("power", "Power", { initial: "0.9", across: 2, when: isNot("solveFor", "power") }),
  numberField("alpha", "Alpha", { across: 2, when: isNot("solveFor", "alpha"), ...alpha }),
  plans.dropoutField,
];

/** `subject` and `reference` word the alternatives, which apply while `sided` holds. */
export const optionsSection = (
  subject: string,
  reference: string,
  allocation: Field[] = [],
  sided: (values: Values) => boolean = () => true,
): Section => ({
  title: allocation.length > 0 ? "Allocation and sides" : "Sides and table",
  folded: true,
  fields: [
    ...allocation,
    { ...alternativeField(subject, reference), when: sided },
    segments(
      "side",
      "Look for an effect",
      [
        ["above", "Above"],
        ["below", "Below"],
      ],
      {
        when: (values) =>
          is("solveFor", "delta")(values) &&
          (sided(values) ? values.alternative === "twoSided" : values.aim === "equivalence"),
      },
    ),
    levelField,
    { kind: "list", key: "effects", label: "Effects to compare in the tables", optional: true },
  ],
});

export interface PowerWords {
  layout: plans.Layout;
  /** What the power is to do, as in "detect a difference of 5". */
  aim: string;
  /** What else is assumed, as in "an SD of 3". */
  given: string[];
  /** The paragraph's first sentences: the design and its analysis. */
  analysis: string;
  effect: { name: string; axis: string; ratio?: boolean };
  nuisance?: { name: string; axis: string; value: number };
  /** Where the nuisance came from, and what if it is wrong. */
  caveat?: string | undefined;
  /** Two one-sided tests, which reject between the critical effects. */
  equivalence?: boolean;
  /** What the critical effects rest on, as in "the SD is as assumed". */
  proviso?: string;
  rows?: string[][];
  /** Defines `power(n)`, from `alpha` and the other assumptions. */
  rPower(): string;
}

/** A typed effect as it was typed, and a solved one to four digits. */
export const effectText = (effect: number, { solveFor }: PowerInput) =>
  solveFor === "delta" ? significant(effect, 4) : plain(effect);

function criticalWords({ critical: { lower, upper } }: Plan, { equivalence, effect }: PowerWords): string | undefined {
  const [low, high] = [lower, upper].map((value) =>
    value === undefined ? "" : significant(value, effect.ratio ? 4 : 3),
  );
  if (equivalence) return low ? `${low} to ${high}` : undefined;
  if (low === `−${high}`) return `${high} or more in either direction`;
  return [low && `${low} or less`, high && `${high} or more`].filter(Boolean).join(", or ") || undefined;
}

function figures(plan: Plan, input: PowerInput, { layout, effect, nuisance }: PowerWords): View["figures"] {
  const around = plan.sensitivity as Result.PowerSensitivity;
  const power = probability(plan.power);
  const common = { y: { label: "Power", domain: [0, 1.02] as const }, horizontals: input.power ? [input.power] : [] };
  const at = (x: number) => ({ x, y: plan.power });
  const heights = [...around.byN.y, ...around.byNNormal.y, plan.power];
  const hasTeeth = plan.actualAlpha !== undefined;
  const by = (name: string, label: string, curve: Result.Curve, value: number, log = false) =>
    curvesFigure({
      ...common,
      title: `Power by ${name}`,
      alt: `Power at this size as the ${name} varies. It is ${power} at ${short(value)}.`,
      height: 190,
      afterTables: true,
      x: { label, log },
      series: [{ curve }],
      points: [at(value)],
    });
  return [
    curvesFigure({
      ...common,
      ...(hasTeeth && {
        y: { label: "Power", domain: [Math.min(...heights) * 0.99, Math.max(...heights) * 1.01 || 1] },
      }),
      title: "Power by sample size",
      alt: `Power rises with the sample size${hasTeeth ? " like the teeth of a saw" : ""}, and is ${power} at ${count(plan.n)}.`,
      x: { label: plans.sizeLabel(layout, input), ticks: "whole" },
      series: [
        { curve: around.byN, label: "This plan's test" },
        { curve: around.byNNormal, label: "Textbook approximation", colour: muted, thin: true },
      ],
      points: [at(plan.n)],
      verticals: plan.nStable && plan.nStable > plan.n ? [plan.nStable] : [],
    }),
    by(`true ${effect.name}`, effect.axis, around.byEffect, plan.effect, effect.ratio),
    nuisance && by(nuisance.name, nuisance.axis, around.byNuisance, nuisance.value),
  ];
}

function sensitivityTables(plan: Plan, input: PowerInput, { layout, effect, nuisance }: PowerWords): ResultTable[] {
  const { effects, nuisances, scenarios } = plan.sensitivity as Result.PowerSensitivity;
  const grid = (only: string) => ({
    rowName: effect.name,
    rows: effects,
    columns: nuisance
      ? Array.from(nuisances, (value) => `${capitalised(nuisance.name)} ${significant(value)}`)
      : [only],
    scenarios,
  });
  const powers = plans.gridTable("Power at this size, under other assumptions", grid("Power"), ({ power }) =>
    power === undefined ? "–" : probability(power, 1e-3),
  );
  if (!input.power) return [powers];
  const title = `${plans.sizeLabel(layout, input)}, for a power of ${plain(input.power)}`;
  const sizes = plans.gridTable(title, grid("Size"), plans.sizeCell);
  if (sizes.rows.flat().some((cell) => cell.startsWith("≈"))) sizes.note = "≈ marks the textbook approximation.";
  return [sizes, { ...powers, folded: input.solveFor === "n" }];
}

function sawNote({ n, nStable, actualAlpha }: Plan, input: PowerInput): string | false {
  if (input.solveFor !== "n" || actualAlpha === undefined) return false;
  const target = plain(input.power ?? 0);
  if (nStable === undefined) return `An exact test's power can fall as the size grows: it may not stay at ${target}.`;
  return nStable === n
    ? `No larger size has a power below ${target}.`
    : `An exact test's power rises like the teeth of a saw: it first reaches ${target} at ${count(n)}, and stays there from ${count(nStable)}.`;
}

export function powerView(plan: Plan, input: PowerInput, words: PowerWords): View {
  const { layout, effect } = words;
  const alpha = input.solveFor === "alpha" ? significant(plan.alpha) : plain(plan.alpha);
  const alphaWords = words.equivalence
    ? `an α of ${alpha} for each one-sided test`
    : `a ${sidedness(plan.alternative)} α of ${alpha}`;
  const power = probability(plan.power);
  const size = plans.sizeWords(plan, layout);
  const claim = `to ${words.aim}, given ${listed([...words.given, alphaWords])}`;
  const level = percent(input.level ?? 0);
  const margin = `${effect.ratio ? "a factor of " : "±"}${significant(plan.margin, effect.ratio ? 4 : 3)}`;
  const critical = criticalWords(plan, words);
  const expectation = sentences(
    `The ${level} margin of error will be about ${margin}.`,
    `${words.proviso ? `If ${words.proviso}, ` : ""}P ≤ α ${critical ? `needs an observed ${effect.name} of ${critical}` : "is out of reach"}.`,
  );
  const saw = sawNote(plan, input);
  return {
    answer: `With ${size}, the power is ${power} ${claim}.`,
    notes: [plans.recruiting(plan, input, layout, "recruit"), saw, words.caveat, expectation],
    figures: figures(plan, input, words),
    tables: [
      plans.sizeTable(plan, layout),
      ...sensitivityTables(plan, input, words),
      plans.textbookTable(plan, plans.sizeLabel(layout, input), ["Power", power, probability(plan.powerNormal)]),
      {
        title: "The test",
        columns: ["", "Value"],
        rows: [
          [capitalised(effect.name), effectText(plan.effect, input)],
          ["Alpha", alpha],
          ...(plan.actualAlpha === undefined ? [] : [["Actual type I error", significant(plan.actualAlpha)]]),
          [`${level} margin of error`, margin],
          [`Observed ${effect.name} for P ≤ α`, critical ?? "None"],
          ...(words.rows ?? []),
        ],
        folded: true,
      },
    ],
    paragraph: sentences(
      words.analysis,
      `A study of ${size} has a power of ${power} ${claim}.`,
      input.solveFor === "n" && `This is the smallest size with a power of at least ${plain(input.power ?? 0)}.`,
      plan.nStable !== plan.n && saw,
      words.caveat,
      `The expected ${level} margin of error is ${margin}.`,
      plans.recruiting(plan, input, layout, "we will recruit") ?? "No allowance is made for dropout.",
      `Method: ${plan.method}.`,
      computedWith,
    ),
    rCode: () =>
      rLines(
        plans.rSizes(plan, input),
        `(alpha <- ${plan.alpha})`,
        words.rPower(),
        "power(n)",
        input.solveFor === "n" && plan.n > 2 && `power(${plans.rOneFewer(plan, input)}) # one fewer falls short`,
      ),
  };
}

export const rTail = ({ alternative }: Plan) => (alternative === "twoSided" ? "alpha / 2" : "alpha");

/** The sum over the tails that the test uses. `tail` is given the sign that turns the effect towards it. */
export const rTails = ({ alternative }: Plan, tail: (sign: string) => string) =>
  [alternative !== "less" && tail(""), alternative !== "greater" && tail("-")].filter(Boolean).join(" +\n    ");

/** Defines `power(n)` for a normal test of `delta`, from R for its standard errors under the null and the effect. */
export const rNormalPower = (plan: Plan, underNull: string, underEffect = "se0") =>
  rLines(
    "power <- function(n) {",
    `  se0 <- ${underNull}`,
    `  se1 <- ${underEffect}`,
    `  ${rTails(plan, (sign) => `pnorm((${sign}delta + qnorm(${rTail(plan)}) * se0) / se1)`)}`,
    "}",
  );

export const powerReading = [
  "Power is the chance that the study gives P ≤ α if the truth is as you assume. The size is the smallest whole number that reaches your target, so the power shown is a little above it.",
  "Choose the effect by what would matter, before seeing data. Power computed from an observed effect only restates its P-value. The tables show how much the plan leans on what you assumed.",
];
