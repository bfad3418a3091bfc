// The distributions of an ordinal outcome in each condition, observed and fitted.
import type { Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { curvesFigure, pairsOf } from "../../plots/curves.js";
import { type Axis, colourOf, dashOf, extentOf, type Figure, ink, muted, paper } from "../../plots/figure.js";
import { count, plain } from "../../words/format.js";
import { levelName } from "./measures.js";

type Distributions = Pick<Result.OrdinalModel, "grid" | "conditions" | "n">;

const mostCurves = 6;

/** Few levels, each used several times. */
export const isRatingScale = ({ grid, n }: Distributions, { levels }: Names) =>
  grid.length <= 12 && (levels !== undefined || n >= 2 * grid.length);

const occupied = ({ conditions }: Distributions, labels: string[]) =>
  conditions.map((condition, place) => ({ ...condition, label: labels[place] ?? "" })).filter(({ n }) => n > 0);

export function stackedBars(model: Distributions, labels: string[], names: Names): Figure {
  const levels = Array.from(model.grid, (value) => levelName(names, value));
  const depth = (level: number) => 0.14 + (0.86 * level) / (levels.length - 1);
  const colour = (level: number) => `color-mix(in srgb, ${colourOf(0)} ${Math.round(100 * depth(level))}%, ${paper})`;
  const rows = occupied(model, labels).slice(0, 24);
  const bars = rows.map(({ observed }, row) =>
    levels.map((_, level) => {
      const [from, to] = [100 - 100 * (observed[level] ?? 0), 100 - 100 * (observed[level + 1] ?? 0)];
      return { row, level, from, to, share: `${Math.round(to - from)}%` };
    }),
  );
  type Bar = (typeof bars)[0][0];
  const described = ({ label }: { label: string }, row: number) =>
    `${label}: ${bars[row]?.map(({ level, share }) => `${levels[level]} ${share}`).join(", ")}.`;
  return {
    title: "The data",
    alt: `Stacked bars. ${rows.map(described).join(" ")}`,
    height: 10 + 38 * rows.length,
    x: { label: `Share at each level of ${names.outcome} (%)`, domain: [0, 100] },
    y: { label: "", categories: rows.map(({ label }) => label) },
    legend: levels.map((label, level) => ({ label, colour: colour(level), swatch: "solid" })),
    marks: (plot, width) => [
      plot.rect(bars.flat(), {
        x1: "from",
        x2: "to",
        y1: ({ row }: Bar) => row - 0.38,
        y2: ({ row }: Bar) => row + 0.38,
        fill: ({ level }: Bar) => colour(level),
        stroke: paper,
      }),
      plot.text(
        bars.flat().filter(({ from, to }) => ((to - from) * width) / 100 > 30),
        {
          x: ({ from, to }: Bar) => (from + to) / 2,
          y: "row",
          text: "share",
          fill: ({ level }: Bar) => (depth(level) > 0.65 ? paper : ink),
        },
      ),
    ],
  };
}

/** The fitted exceedance curves over the observed ones, and the check of proportional odds. */
export function fitFigures(model: Distributions, labels: string[], names: Names, log = false): (Figure | false)[] {
  const { grid } = model;
  const all = occupied(model, labels);
  const shown = all.slice(0, mostCurves);
  const some = all.length > shown.length ? ` (the first ${mostCurves} of ${count(all.length)} conditions)` : "";
  const rating = isRatingScale(model, names);
  const place = (values: Float64Array) => (rating ? values.map((value) => grid.indexOf(value)) : values);
  const x: Axis = rating
    ? { label: names.outcome, categories: Array.from(grid, (value) => levelName(names, value)) }
    : { label: log ? `${names.outcome} (log scale)` : names.outcome, log, domain: extentOf(grid, 0.02, log) };
  const curve = (y: Float64Array) => pairsOf({ x: place(grid), y });
  const gaps = shown.flatMap(({ observed, fitted }) =>
    Array.from(observed, (share, i) => Math.abs(share - (fitted[i] ?? 0))),
  );
  const logits = shown.flatMap(({ logits }) => [...logits.y]);
  const check = curvesFigure({
    title: `Check of proportional odds${some}`,
    alt: `The logit of each condition's cumulative distribution of ${names.outcome}. Under proportional odds the curves keep the same vertical distance.`,
    height: 180,
    afterTables: true,
    x,
    y: { label: "Logit of the share at or below", domain: extentOf(logits, 0.06) },
    series: shown.map(({ label, logits }) => ({ label, curve: { x: place(logits.x), y: logits.y }, step: !rating })),
  });
  return [
    {
      title: `Fitted over observed${some}`,
      afterTables: true,
      alt: `The chance that ${names.outcome} reaches each value, in each condition. The fit is within ${plain(Number(Math.max(...gaps).toFixed(2)))} of the observed share.`,
      x,
      y: { label: "Chance of this value or higher", domain: [0, 1.02] },
      legend: [
        ...shown.map(({ label }, index) => ({ label, colour: colourOf(index), dash: dashOf(index) })),
        { label: rating ? "Dots: observed" : "Steps: observed", colour: muted, swatch: rating ? "dot" : "line" },
      ],
      marks: (plot) =>
        shown.map(({ observed, fitted }, index) => {
          const stroke = colourOf(index);
          return [
            rating
              ? plot.dot(curve(observed), { r: 4, fill: stroke })
              : plot.line(curve(observed), { curve: "step-before", stroke, strokeWidth: 1, strokeOpacity: 0.6 }),
            plot.line(curve(fitted), { stroke, strokeWidth: 2, strokeDasharray: dashOf(index) }),
          ];
        }),
    },
    grid.length > 2 && logits.length > 0 && check,
  ];
}
