import { type Points, pairsOf } from "./curves.js";
import { colourOf, extentOf, type Figure, ink, muted } from "./figure.js";

export interface Mass extends Omit<Figure, "marks" | "legend"> {
  /** Evenly spread counts and their probabilities. */
  mass: Points;
  /** The outcomes to draw in the accent colour. */
  marked?: { label: string; includes(outcome: number): boolean };
  observed?: { label: string; value: number };
}

/** A discrete distribution as bars. */
export function massFigure({ mass, marked, observed, ...figure }: Mass): Figure {
  const [first, last] = [mass.x[0] ?? 0, mass.x[mass.x.length - 1] ?? 0];
  const spacing = Math.max(1, (last - first) / Math.max(1, mass.x.length - 1));
  const half = spacing * (mass.x.length > 80 ? 0.5 : 0.42);
  const domain = extentOf([first - spacing / 2, last + spacing / 2, observed?.value ?? first], 0.01);
  return {
    ...figure,
    x: { domain, ticks: "whole", ...figure.x },
    y: { domain: [0, Math.max(...mass.y) * 1.06], ...figure.y },
    legend: [
      ...(marked ? [{ label: marked.label, colour: colourOf(0), swatch: "area" as const }] : []),
      ...(observed ? [{ label: observed.label, colour: ink, dash: "3 3" }] : []),
    ],
    marks: (plot) => [
      [true, false].map((accented) =>
        plot.rect(
          pairsOf(mass).filter(([x]) => (marked?.includes(x) ?? true) === accented),
          {
            x1: ([x]) => x - half,
            x2: ([x]) => x + half,
            y1: 0,
            y2: "1",
            fill: accented ? colourOf(0) : muted,
            fillOpacity: accented ? 0.85 : 0.3,
          },
        ),
      ),
      observed && plot.ruleX([observed.value], { stroke: ink, strokeDasharray: "3 3", strokeWidth: 1.5 }),
    ],
  };
}
