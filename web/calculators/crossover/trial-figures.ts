// The data of an AB/BA trial: each subject, and each sequence's mean in each period.
import type { Names } from "../../data/shape.js";
import type { TrialLists } from "../../data/trial-layouts.js";
import { shortened } from "../../plots/axes.js";
import { type Axis, colourOf, dashOf, extentOf, type Figure, ink } from "../../plots/figure.js";
import { count, type Format } from "../../words/format.js";
import { sequenceNames } from "./trial.js";

const mostProfiles = 150;
const mostSearched = 50_000;

function completePairs({ sequence, period1, period2 }: TrialLists, code: number) {
  const places: number[] = [];
  // A view cannot pause, so of a huge trial it looks at a part, by a step that is in time with no likely pattern.
  const step = sequence.length > mostSearched ? (sequence.length / mostSearched) * 1.618 : 1;
  for (let at = 0; at < sequence.length; at += step) {
    const place = Math.floor(at);
    const both = (period1[place] as number) + (period2[place] as number);
    if (sequence[place] === code && !Number.isNaN(both)) places.push(place);
  }
  const stride = Math.max(1, places.length / mostProfiles);
  return Array.from({ length: Math.min(places.length, mostProfiles) }, (_, i) => {
    const place = places[Math.floor(i * stride)] as number;
    return [period1[place], period2[place]] as [number, number];
  });
}

/** `sizes` counts the complete subjects of each sequence. */
export function profilesFigure(trial: TrialLists, sizes: number[], y: Axis, names: Names): Figure {
  const groups = sizes.map((n, i) => ({ n, pairs: completePairs(trial, i + 1) }));
  const labels = sequenceNames(names);
  const thinned = groups.some(({ n, pairs }) => pairs.length < n);
  const rises = groups.map(({ pairs }, i) => {
    const risen = pairs.filter(([first, second]) => second > first).length;
    return `${labels[i]}: ${count(risen)} of ${count(pairs.length)} lines rise.`;
  });
  return {
    title: "Subject profiles",
    alt: `A line joins each subject's two periods. ${rises.join(" ")}`,
    x: {
      label: `Treatments in the order given${thinned ? `; at most ${mostProfiles} subjects each` : ""}`,
      categories: [names.x, names.y, names.y, names.x],
    },
    y: {
      ...y,
      domain: extentOf(
        groups.flatMap(({ pairs }) => pairs.flat()),
        0.05,
        y.log,
      ),
    },
    legend: groups.map(({ n }, i) => ({ label: `${labels[i]} (n = ${count(n)})`, colour: colourOf(i), swatch: "dot" })),
    marks: (plot) =>
      groups.map(({ pairs }, i) => {
        const many = pairs.length > 40;
        return [
          plot.link(pairs, {
            x1: 2 * i,
            x2: 2 * i + 1,
            y1: "0",
            y2: "1",
            stroke: colourOf(i),
            strokeOpacity: many ? 0.3 : 0.65,
          }),
          [0, 1].map((period) =>
            plot.dot(pairs, { x: 2 * i + period, y: String(period), r: many ? 2 : 3.2, fill: colourOf(i) }),
          ),
        ];
      }),
  };
}

/** `means` holds each sequence's two periods, AB first. */
export function periodMeansFigure(title: string, y: Axis, means: number[][], names: Names, format: Format): Figure {
  const labels = sequenceNames(names);
  const domain = y.domain ?? extentOf(means.flat(), 0.15, y.log);
  const points = means.map((pair, i) =>
    pair.map((mean, period) => ({ period, mean, on: i === period ? names.x : names.y })),
  );
  const describe = (i: number) => points[i]?.map(({ mean, on }) => `${format(mean)} on ${on}`).join(", then ");
  // Two names at nearly one height would overprint, so they move apart.
  const lift = (i: number, period: number) => {
    const gap = (means[i]?.[period] ?? 0) - (means[1 - i]?.[period] ?? 0);
    return Math.abs(gap) > (domain[1] - domain[0]) / 10 ? 0 : gap > 0 || (gap === 0 && i === 0) ? -7 : 7;
  };
  return {
    title,
    alt: `${labels[0]}: ${describe(0)}. ${labels[1]}: ${describe(1)}.`,
    height: 170,
    afterTables: true,
    x: { label: "", categories: ["Period 1", "Period 2"] },
    y: { ...y, domain },
    legend: labels.map((label, i) => ({ label, colour: colourOf(i), dash: dashOf(i) })),
    marks: (plot, width) =>
      points.map((pair, i) => [
        plot.line(pair, { x: "period", y: "mean", stroke: colourOf(i), strokeWidth: 2, strokeDasharray: dashOf(i) }),
        plot.dot(pair, { x: "period", y: "mean", r: 5, fill: colourOf(i) }),
        pair.map(({ period, mean, on }) =>
          plot.text([[period, mean]], {
            text: () => shortened(on, width / 4 - 8),
            textAnchor: period === 0 ? "end" : "start",
            dx: period === 0 ? -10 : 10,
            dy: lift(i, period),
            fill: ink,
          }),
        ),
      ]),
  };
}
