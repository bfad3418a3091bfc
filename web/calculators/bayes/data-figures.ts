// The posterior beside the data that it came from.
import type { Result } from "../../../wasm/api/public.js";
import { shareOf, stacked } from "../../plots/boxes.js";
import { curvesFigure } from "../../plots/curves.js";
import { type Axis, colourOf, extentOf, type Figure, ink, paper } from "../../plots/figure.js";
import { count, formatFor, percent, probability, range } from "../../words/format.js";

export interface LocatedGroup {
  label: string;
  box: Result.BoxPlot;
  /** On the scale of the analysis. */
  location: Result.Posterior;
}

/** Each group's values as dots, above the posterior median and interval of its location. */
export function locationsFigure(x: Axis, groups: LocatedGroup[], level: number): Figure {
  const shown = x.log ? Math.exp : (value: number) => value;
  const rows = groups.map(({ label, box, location }) => ({
    label,
    box,
    median: shown(location.median),
    lower: shown(location.lower),
    upper: shown(location.upper),
  }));
  const places = rows.flatMap(({ box, lower, upper }) => [...box.dots, lower, upper]);
  const domain = extentOf(places, 0.05, x.log);
  return {
    title: "The data and the posterior",
    alt: rows
      .map(
        (row) => `${row.label}: ${count(row.box.n)} values, located at ${formatFor(row)(row.median)} (${range(row)}).`,
      )
      .join(" "),
    height: 70 * rows.length,
    x: { ...x, domain },
    y: {
      label: rows.some(({ box }) => box.dots.length < box.n) ? "Dots are evenly spaced quantiles" : "",
      categories: rows.map(({ label }) => label),
    },
    legend: [{ label: `Location: median and ${percent(level)} interval`, colour: ink }],
    marks: (plot, width) =>
      rows.map((row, place) => {
        const { dots } = row.box;
        const r = dots.length > 60 ? 2.2 : 3.6;
        const lifts = stacked(dots, shareOf(domain, x.log), (2 * r) / width);
        const y = place + 0.22;
        return [
          plot.dot(lifts, { x: dots, y: (lift) => place - lift, r, fill: colourOf(place), fillOpacity: 0.85 }),
          plot.ruleY([row], { y, x1: "lower", x2: "upper", stroke: ink, strokeWidth: 2 }),
          plot.dot([row], { y, x: "median", r: 5, fill: ink, stroke: paper }),
        ];
      }),
  };
}

export function checkFigure(x: Axis, group: string, check: Result.PredictiveCheck): Figure {
  const { observed, replicates, lowerMinimum, higherMaximum } = check;
  const faint = { colour: colourOf(0), dash: "", step: true, thin: true };
  return curvesFigure({
    title: `Posterior predictive check: ${group}`,
    alt: `The data's distribution among ${replicates.length} samples from the model. Such a sample goes below the least value with probability ${probability(lowerMinimum, 0.01)}, and above the greatest with ${probability(higherMaximum, 0.01)}.`,
    height: 150,
    x: { ...x, domain: extentOf(observed.x, 0.3, x.log) },
    y: { label: "Share of values at or below", domain: [0, 1] },
    series: [
      ...replicates.map((curve, i) => ({ ...faint, curve, label: i === 0 ? "Samples from the model" : undefined })),
      { curve: observed, label: "The data", colour: ink, dash: "", step: true },
    ],
  });
}
