import type { Result } from "../../wasm/api/public.js";
import { count, scaledTo } from "../words/format.js";
import { type Axis, colourOf, extentOf, type Figure, ink, paper } from "./figure.js";

export interface Box extends Result.BoxPlot {
  label: string;
}

export const meanMark = { symbol: "diamond", r: 5.5, fill: ink, stroke: paper } as const;

/** Where a value lies on an axis, from 0 to 1. */
export function shareOf([low, high]: readonly [number, number], log = false) {
  const scale = log ? Math.log : (value: number) => value;
  return (value: number) => (scale(value) - scale(low)) / (scale(high) - scale(low));
}

/** Each dot's offset within its group's band: dots that would overlap stack, closer the more there are. */
export function stacked(dots: Float64Array, place: (value: number) => number, spacing: number, widest = 0.11) {
  const lastInRow: number[] = [];
  const rows = Array.from(dots, (value) => {
    const free = lastInRow.findIndex((last) => place(value) - last >= spacing);
    const row = free < 0 ? lastInRow.length : free;
    lastInRow[row] = place(value);
    return row;
  });
  const step = Math.min(widest, 0.42 / Math.max(1, lastInRow.length - 1));
  return rows.map((row) => row * step);
}

/** Each group's values as dots above its box. */
export function boxesFigure(title: string, x: Axis, boxes: readonly Box[]): Figure {
  const domain = extentOf(
    boxes.flatMap(({ dots }) => extentOf(dots, 0, x.log)),
    0.05,
    x.log,
  );
  const share = shareOf(domain, x.log);
  const format = scaledTo(domain[1] - domain[0]);
  const thinned = boxes.some(({ n, dots }) => dots.length < n);
  const describe = ({ label, n, median, q1, q3 }: Box) =>
    `${label}: ${count(n)} values, median ${format(median)}, quartiles ${format(q1)} and ${format(q3)}.`;
  return {
    title,
    alt: `Dot and box plot. ${boxes.map(describe).join(" ")}`,
    height: 76 * boxes.length,
    x: { ...x, domain },
    y: {
      label: `◆ ${x.log ? "Geometric mean" : "Mean"}${thinned ? "; dots are evenly spaced quantiles" : ""}`,
      categories: boxes.map(({ label }) => label),
    },
    marks: (plot, width) =>
      boxes.map((box, row) => {
        const colour = colourOf(row);
        const r = box.dots.length > 60 ? 2.2 : 3.6;
        const lifts = stacked(box.dots, share, (2 * r) / width);
        const [y1, y, y2] = [row + 0.12, row + 0.23, row + 0.34];
        return [
          plot.ruleY([box], { y, x1: "lowerWhisker", x2: "q1", stroke: colour }),
          plot.ruleY([box], { y, x1: "q3", x2: "upperWhisker", stroke: colour }),
          plot.rect([box], { x1: "q1", x2: "q3", y1, y2, fill: colour, fillOpacity: 0.15, stroke: colour }),
          plot.ruleX([box], { x: "median", y1, y2, stroke: ink, strokeWidth: 2 }),
          plot.dot([box], { x: "mean", y, ...meanMark }),
          plot.dot(lifts, { x: box.dots, y: (lift) => row - 0.02 - lift, r, fill: colour, fillOpacity: 0.85 }),
        ];
      }),
  };
}
