import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { type Field, is, type Values } from "../../form/fields.js";
import { curvesFigure } from "../../plots/curves.js";
import type { Figure } from "../../plots/figure.js";
import { massFigure } from "../../plots/mass.js";
import { type Limits, plain, sentences, significant } from "../../words/format.js";
import { type RValue, r, rCall, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, computedWith } from "../common.js";
import { topics } from "../topics.js";
import { type Distribution, families, nameOf, overlayFields, parameterFields, parametersOf } from "./families.js";

type Tail = "lowerTail" | "upperTail" | "twoTails";

interface Local {
  find: "probability" | "value";
  tail: Tail;
  others?: Record<string, (number | null)[]>;
  withNormal?: boolean;
}

const tails = [
  ["upperTail", "Upper"],
  ["lowerTail", "Lower"],
  ["twoTails", "Both"],
] as const;

const isSymmetric = (values: Values) =>
  values.family === "normal" || (values.family === "t" && !/[1-9]/.test(values.ncp ?? ""));

const probabilityFields = tails.map(
  ([key]): Field => ({
    kind: "number",
    key,
    label: key === "twoTails" ? "Probability in both tails together" : "Probability in the tail",
    initial: "0.05",
    when: (values) => values.find === "value" && values.tail === key,
  }),
);

function overlays(main: Distribution, { others = {}, withNormal }: Local): Distribution[] {
  const lists = Object.entries(others);
  const length = Math.max(0, ...lists.map(([, list]) => list.length));
  const varied = Array.from({ length }, (_, i) => ({
    ...main,
    ...Object.fromEntries(lists.flatMap(([key, list]) => (i < list.length ? [[key, list[i]]] : []))),
  }));
  return withNormal ? [...varied, { family: "normal", mean: 0, sd: 1 }] : varied;
}

/** Four digits, and enough more to tell it from 1. */
function tailInWords(p: number): string {
  if (p < 1e-300 || p > 1 - 1e-12) return p < 0.5 ? "< 10⁻³⁰⁰" : "> 0.999999999999";
  return significant(p, Math.max(4, Math.ceil(-Math.log10(1 - p)) + 1));
}

function shadedBy(point: Result.DistributionPoint, tail: Tail, discrete: boolean): Limits[] {
  const { lower, upper } = (tail === "twoTails" && point.central) || { lower: point.at, upper: point.at };
  const step = discrete && tail === "twoTails" ? 0.5 : 0;
  const below = { lower: -Infinity, upper: lower - step };
  const above = { lower: discrete ? Math.floor(upper) + 0.5 : upper, upper: Infinity };
  return { lowerTail: [below], upperTail: [above], twoTails: [below, above] }[tail];
}

function rCode(main: Distribution, input: Input.DistributionInput, tail: Tail): string {
  const family = families[main.family ?? "normal"];
  const named = Object.fromEntries(parametersOf(main).map(([key, value]) => [family.parameters[key], value]));
  const call = (kind: string, at: RValue, upper = false) =>
    rCall(kind + family.r, [at], { ...named, "lower.tail": upper ? false : undefined });
  const given = input[tail] ?? 0;
  const both = tail === "twoTails";
  const x = r("x");
  return rLines(
    `(x <- ${input.at ?? (both ? `c(${call("q", given / 2)}, ${call("q", given / 2, true)})` : call("q", given, tail === "upperTail"))})`,
    `(below <- ${call("p", x)})`,
    `(above <- ${call("p", x, true)})`,
    both &&
      (typeof input.at === "number"
        ? `2 * min(below, above); 2 * ${main.mean ?? 0} - x`
        : `${call("p", r(main.family === "binomial" ? "x[1] - 1" : "x[1]"))} + above[2]`),
    call("d", x),
  );
}

export const distribution = calculator<Input.DistributionInput, Local>()({
  id: "distribution",
  title: "Tails and quantiles",
  summary: "Normal, t, chi-square, F, beta, gamma and binomial: from a value to a probability, and back.",
  goal: "learn",
  topic: topics.distributions,
  defaults: defaults.distribution,
  sections: [
    {
      title: "Distribution",
      fields: [
        {
          kind: "choice",
          key: "family",
          label: "Family",
          options: Object.entries(families).map(([key, { label }]) => [key, label]),
        },
        ...parameterFields,
      ],
    },
    {
      title: "Question",
      fields: [
        {
          kind: "choice",
          key: "find",
          label: "Find",
          local: true,
          inline: true,
          options: [
            ["probability", "A probability"],
            ["value", "A value"],
          ],
        },
        {
          kind: "choice",
          key: "tail",
          label: "Tail",
          local: true,
          inline: true,
          options: (values) => (values.find === "value" || isSymmetric(values) ? tails : tails.slice(0, 2)),
        },
        { kind: "number", key: "at", label: "Value", initial: "1", when: is("find", "probability") },
        ...probabilityFields,
      ],
    },
    {
      title: "Overlay other curves",
      fields: [
        ...overlayFields,
        { kind: "toggle", key: "withNormal", label: "The standard normal", local: true, when: is("family", "t") },
      ],
    },
  ],
  examples: [
    {
      title: "t beside the normal",
      source: `${bbr("5.6.1")} Figure 5.1.`,
      values: { family: "t", df: "2", at: "2", "others.df": "5 50", withNormal: "true" },
    },
    {
      title: "A critical value of t",
      source: bbr("5.6.1"),
      values: { family: "t", df: "99", find: "value", tail: "twoTails" },
    },
    { title: "From z to a P-value", source: bbr("5.7.1"), values: { family: "normal", at: "1.897", tail: "twoTails" } },
    { title: "8 or more heads in 10", source: bbr("5.7.1"), values: { family: "binomial", at: "7" } },
    {
      title: "The prior chance that ν exceeds 20",
      source: bbr("5.6.2"),
      values: { family: "gamma", rate: "0.1", at: "20" },
    },
  ],

  async compute({ stats, input, local }) {
    const point = await stats.distribution(input);
    const main: Distribution = { family: input.family, ...Object.fromEntries(parametersOf(input)) };
    const distributions = [main, ...overlays(main, local)];
    return { ...point, main, distributions, ...(await stats.distributionCurves({ distributions, at: point.at })) };
  },

  view(point, { input, local: { find, tail } }) {
    const { main, curves, distributions, central } = point;
    const discrete = main.family === "binomial";
    const digits = 5 + Math.max(0, Math.round(Math.log10(Math.abs(main.mean ?? 0) / (main.sd ?? 1))));
    const value = (x: number) =>
      find === "probability" || Number.isInteger(x) ? plain(x) : significant(x, Math.min(15, digits));
    const at = value(point.at);
    const outside = central && `below ${value(central.lower)} or above ${value(central.upper)}`;
    const event = { lowerTail: `at or below ${at}`, upperTail: `above ${at}`, twoTails: outside }[tail];
    // A tail of 0 is exact beyond the end of the range, and an underflow within it.
    const last = main.family === "beta" ? 1 : (main.trials ?? Infinity);
    const first = main.family === "normal" || main.family === "t" ? -Infinity : discrete ? -Number.MIN_VALUE : 0;
    const chance = (p = 0) => (p % 1 === 0 && (point.at <= first || point.at >= last) ? plain(p) : tailInWords(p));
    const answer = `The probability of a value ${event} is ${chance(point[tail])}, under ${nameOf(main).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}.`;
    const shade = shadedBy(point, tail, discrete);
    const frame = {
      title: "The distribution",
      alt: answer,
      x: { label: "Value" },
      y: { label: discrete ? "Probability" : "Density" },
      handles: find === "probability" ? [{ key: "at", value: point.at }] : [],
    };
    const [mass] = curves;
    const figure: Figure =
      discrete && mass && curves.length === 1
        ? massFigure({
            ...frame,
            mass,
            marked: {
              label: `Counts ${event}`,
              includes: (k) => shade.some(({ lower, upper }) => k >= lower && k <= upper),
            },
          })
        : curvesFigure({
            ...frame,
            series: curves.map((curve, i) => ({
              curve,
              label: nameOf(distributions[i] ?? main),
              shade: i === 0 ? shade : [],
            })),
          });
    return {
      answer,
      notes: [
        discrete &&
          find === "value" &&
          "Counts are whole, so the probability cannot be exactly the one that you asked for.",
      ],
      figures: [figure],
      tables: [
        {
          title: `At ${at}`,
          columns: ["", "Value"],
          rows: [
            [`P(X ≤ ${at})`, chance(point.lowerTail)],
            [`P(X > ${at})`, chance(point.upperTail)],
            ...(discrete ? [[`P(X ≥ ${at})`, point.at <= 0 ? "1" : chance(point.atLeast)]] : []),
            ...(outside ? [[`P(X ${outside})`, point.twoTails === 1 ? "1" : chance(point.twoTails)]] : []),
            [discrete ? `P(X = ${at})` : "Density", significant(point.density, 4)],
          ],
        },
      ],
      paragraph: sentences(answer, computedWith),
      rCode: () => rCode(main, input, tail),
    };
  },

  guide: {
    reading: [
      "The shaded area is the probability. Put a test statistic in as the value to get its P-value, or put α in as the probability to get the critical value.",
      "The fewer the degrees of freedom, the heavier the tails of t. A non-central t is the distribution of a t statistic when there is a real effect.",
    ],
    method:
      "Each tail is computed directly, so a tiny one keeps its digits. The upper tail leaves out the value itself, which matters only for the binomial. Its quantile is the least count that reaches the probability.",
    references: [bbr("5.6.1")],
  },
});
