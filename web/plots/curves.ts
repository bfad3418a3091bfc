import type { Limits } from "../words/format.js";
import { colourOf, dashOf, extentOf, type Figure, ink, muted, paper } from "./figure.js";

export interface Points {
  x: ArrayLike<number> & Iterable<number>;
  y: ArrayLike<number> & Iterable<number>;
}

export interface Series {
  curve: Points;
  /** Puts the curve in the legend. */
  label?: string;
  /** Ranges of x under which the curve is filled. */
  shade?: readonly Limits[];
  colour?: string;
  /** A dash pattern, or "" for a solid line. By default each curve has its own. */
  dash?: string;
  /** Each value holds until the next x, as in a distribution function. */
  step?: boolean;
  thin?: boolean;
}

export interface Curves extends Omit<Figure, "marks" | "legend"> {
  series: readonly Series[];
  /** Faint reference lines. */
  verticals?: readonly number[];
  horizontals?: readonly number[];
  points?: readonly { x: number; y: number }[];
}

export const pairsOf = ({ x, y }: Points) => Array.from(x, (at, i): [number, number] => [at, y[i] ?? Number.NaN]);

/** The part of a curve between two values of x, with its ends on the line. */
function between(pairs: [number, number][], { lower, upper }: Limits): [number, number][] {
  return pairs.flatMap(([x, y], i): [number, number][] => {
    const [nextX, nextY] = pairs[i + 1] ?? [x, y];
    const crossed = [lower, upper].filter((end) => end > x && end < nextX);
    const ends = crossed.map((end): [number, number] => [end, y + ((nextY - y) * (end - x)) / (nextX - x)]);
    return x >= lower && x <= upper ? [[x, y], ...ends] : ends;
  });
}

/** Lines on common axes. Unless its domain is given, a linear vertical axis includes 0. */
export function curvesFigure({ series, verticals = [], horizontals = [], points = [], ...figure }: Curves): Figure {
  const styled = series.map((one, index) => ({
    colour: colourOf(index),
    ...one,
    dash: (one.dash ?? dashOf(index)) || undefined,
  }));
  const [low, high] = extentOf(
    series.flatMap(({ curve }) => extentOf(curve.y, 0, figure.y.log)),
    0.04,
    figure.y.log,
  );
  const nonNegative = !figure.y.log && series.every(({ curve }) => Array.from(curve.y).every((y) => !(y < 0)));
  const x = {
    domain: extentOf(
      series.flatMap(({ curve }) => [...curve.x]),
      0,
      figure.x.log,
    ),
    ...figure.x,
  };
  const y = { domain: [nonNegative ? 0 : low, high] as const, ...figure.y };
  const guide = { stroke: muted, strokeDasharray: "3 3", clip: true };
  return {
    ...figure,
    x,
    y,
    legend: styled.flatMap(({ label, colour, dash }) => (label ? [{ label, colour, dash }] : [])),
    marks: (plot) => [
      plot.ruleX(verticals, guide),
      plot.ruleY(horizontals, guide),
      styled.map(({ curve, shade = [], colour, dash, step, thin }) => {
        const pairs = pairsOf(curve);
        const shape = { curve: step ? ("step-after" as const) : ("linear" as const), clip: true };
        const fill = { x: "0", y1: y.domain[0], y2: "1", fill: colour, fillOpacity: 0.22, ...shape };
        return [
          shade.map((limits) => plot.areaY(between(pairs, limits), fill)),
          plot.line(pairs, { stroke: colour, strokeWidth: thin ? 0.8 : 2, strokeDasharray: dash, ...shape }),
        ];
      }),
      plot.dot(points, { x: "x", y: "y", r: 5, fill: ink, stroke: paper }),
    ],
  };
}
