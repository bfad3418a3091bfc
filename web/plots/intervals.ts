import type { Limits } from "../words/format.js";
import { type Axis, colourOf, extentOf, type Figure, muted } from "./figure.js";

export interface IntervalRow extends Limits {
  label: string;
  estimate: number;
  colour?: string;
}

export interface Intervals {
  title: string;
  alt: string;
  x: Axis;
  rows: readonly IntervalRow[];
  /** A dashed line, such as the null value. */
  reference?: { value: number; label: string };
  /** A shaded range, such as the equivalence bounds. */
  band?: (Limits & { label: string }) | undefined;
}

/** Estimates with their intervals, one to a row. An interval that is open runs to the edge and ends in an arrow. */
export function intervalsFigure({ rows, reference, band, ...figure }: Intervals): Figure {
  const places = [...rows, ...(band ? [band] : [])].flatMap(({ lower, upper }) => [lower, upper]);
  const all = [...places, ...rows.map(({ estimate }) => estimate), reference?.value ?? Number.NaN];
  const domain = figure.x.domain ?? extentOf(all, 0.1, figure.x.log);
  const within = (value: number) => Math.min(Math.max(value, domain[0]), domain[1]);
  const placed = rows.map((row, y) => ({
    colour: colourOf(0),
    ...row,
    y,
    x1: within(row.lower),
    x2: within(row.upper),
  }));
  return {
    ...figure,
    height: 20 + 30 * rows.length,
    x: { ...figure.x, domain },
    y: { label: "", categories: rows.map(({ label }) => label) },
    legend: [
      ...(reference ? [{ label: reference.label, colour: muted, dash: "3 3" }] : []),
      ...(band ? [{ label: band.label, colour: colourOf(2), swatch: "area" as const }] : []),
    ],
    marks: (plot) => [
      band && plot.rect([band], { x1: "lower", x2: "upper", fill: colourOf(2), fillOpacity: 0.2, clip: true }),
      reference && plot.ruleX([reference.value], { stroke: muted, strokeDasharray: "3 3" }),
      plot.ruleY(placed, { y: "y", x1: "x1", x2: "x2", stroke: "colour", strokeWidth: 2.5 }),
      plot.text(
        placed.filter((row) => row.lower < row.x1),
        { x: "x1", y: "y", text: () => "◀", fill: "colour" },
      ),
      plot.text(
        placed.filter((row) => row.upper > row.x2),
        { x: "x2", y: "y", text: () => "▶", fill: "colour" },
      ),
      plot.dot(
        placed.filter((row) => within(row.estimate) === row.estimate),
        { x: "estimate", y: "y", r: 5, fill: "colour" },
      ),
    ],
  };
}
