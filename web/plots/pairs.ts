import type { Result } from "../../wasm/api/public.js";
import { counted, scaledTo } from "../words/format.js";
import { ticksOf } from "./axes.js";
import { meanMark, shareOf, stacked } from "./boxes.js";
import { pairsOf } from "./curves.js";
import { type Axis, colourOf, extentOf, type Figure, ink, type Marks, muted, paper } from "./figure.js";

const height = 230;
/** Where the differences' own axis stands, among the columns at 0, 1 and 2. */
const secondAxis = 1.68;

/** An upright box centred on `x`. `place` puts a value on the figure's vertical axis. */
function boxMarks(plot: Marks, box: Result.BoxPlot, x: number, colour: string, place = (value: number) => value) {
  const [x1, x2] = [x - 0.05, x + 0.05];
  const [q1, q3] = [place(box.q1), place(box.q3)];
  return [
    plot.ruleX([x], { y1: place(box.lowerWhisker), y2: q1, stroke: colour }),
    plot.ruleX([x], { y1: q3, y2: place(box.upperWhisker), stroke: colour }),
    plot.rect([box], { x1, x2, y1: q1, y2: q3, fill: colour, fillOpacity: 0.15, stroke: colour }),
    plot.ruleY([place(box.median)], { x1, x2, stroke: ink, strokeWidth: 2 }),
    plot.dot([[x, place(box.mean)]], meanMark),
  ];
}

/**
 * The result of `pairPlot`: pairs joined by lines, beside their differences (ratios, on a log axis). The differences
 * have an axis of their own, since they are often tiny beside the values.
 */
export function pairsFigure(title: string, y: Axis, names: { x: string; y: string }, data: Result.PairPlot): Figure {
  const { differences } = data;
  const none = y.log ? 1 : 0;
  const domain = y.domain ?? extentOf([...data.x.dots, ...data.y.dots], 0.05, y.log);
  const ownDomain = extentOf([...differences.dots, none], 0.08, y.log);
  const share = shareOf(ownDomain, y.log);
  const [low, high] = domain;
  const place = (value: number) => (y.log ? low * (high / low) ** share(value) : low + (high - low) * share(value));
  const ticks = ticksOf({ label: "", log: Boolean(y.log) }, ownDomain, height, false);
  const format = scaledTo(ownDomain[1] - ownDomain[0]);
  const contrast = `${names.x} ${y.log ? "/" : "−"} ${names.y}`;
  const pairs = pairsOf(data.pairs);
  const many = pairs.length > 60;
  const dot = { r: many ? 2.2 : 3.6, fillOpacity: 0.85 };
  const thinned = pairs.length < differences.n ? `; ${pairs.length} pairs drawn` : "";
  return {
    title,
    alt: `${counted(differences.n, "pair")} joined by lines. ${contrast} has median ${format(differences.median)} and quartiles ${format(differences.q1)} and ${format(differences.q3)}.`,
    height,
    x: {
      label: `${y.log ? "Ratio" : "Difference"}: ${contrast}. ◆ ${y.log ? "Geometric mean" : "Mean"}${thinned}`,
      categories: [names.x, names.y, y.log ? "Ratio" : "Difference"],
    },
    y: { ...y, domain },
    marks: (plot, width) => {
      const shifts = stacked(differences.dots, share, (2 * dot.r) / height, (6.6 * dot.r) / width);
      const panel = { x1: secondAxis, x2: 2.5 };
      return [
        plot.link(pairs, { x1: 0, x2: 1, y1: "0", y2: "1", stroke: muted, strokeOpacity: many ? 0.25 : 0.6 }),
        [data.x, data.y].map((box, x) => [
          plot.dot(pairs, { x, y: String(x), fill: colourOf(x), ...dot }),
          boxMarks(plot, box, x === 0 ? -0.15 : 1.15, colourOf(x)),
        ]),
        // This hides the values' grid.
        plot.rect([0], { x1: 1.28, x2: 2.51, dy: -1, fill: paper }),
        plot.ruleY(ticks.places, { y: place, ...panel, stroke: "var(--rule)", strokeWidth: 0.7 }),
        plot.text(ticks.places, { x: secondAxis, y: place, text: ticks.label, dx: -6, textAnchor: "end", fill: muted }),
        plot.ruleY([place(none)], { ...panel, stroke: muted, strokeDasharray: "3 3" }),
        boxMarks(plot, differences, 1.85, colourOf(2), place),
        plot.dot(shifts, { x: (shift) => 2 + shift, y: differences.dots.map(place), fill: colourOf(2), ...dot }),
      ];
    },
  };
}
