// The figures of a sampled posterior.
import type { Result } from "../../../wasm/api/public.js";
import { curvesFigure, type Series } from "../../plots/curves.js";
import { colourOf, extentOf, type Figure, ink, muted } from "../../plots/figure.js";
import { count, formatFor, percent, range, significant } from "../../words/format.js";
import type { Condition } from "./questions.js";

export interface PosteriorPlot {
  title: string;
  /** Of the axis. */
  label: string;
  posterior: Result.Posterior;
  level: number;
  prior?: Result.Curve | undefined;
  /** A dashed line, such as no effect. */
  reference?: number | undefined;
  /** A question's `first`, if it is about this quantity. Its range is shaded, and its limits can be dragged. */
  asked?: Condition | undefined;
  height?: number;
}

export function posteriorFigure({ label, posterior, level, prior, reference, asked, ...rest }: PosteriorPlot): Figure {
  const { density, median } = posterior;
  const sides = (["above", "below"] as const).filter((side) => asked?.[side] !== undefined);
  const askedRange = { lower: asked?.above ?? -Infinity, upper: asked?.below ?? Infinity };
  const domain = extentOf(density.x);
  const start = reference !== undefined && reference > domain[0] && reference < domain[1] ? reference : median;
  const series: Series[] = [{ curve: density, label: "Posterior", shade: [sides.length > 0 ? askedRange : posterior] }];
  if (prior) series.push({ curve: prior, label: "Prior" });
  const figure = curvesFigure({
    ...rest,
    alt: `Posterior density of ${label}: median ${formatFor(posterior)(median)}, ${percent(level)} interval ${range(posterior)}.`,
    x: { label, domain },
    y: { label: "Density", ticks: "none" },
    series,
    verticals: reference === undefined ? [] : [reference],
    handles:
      asked &&
      (sides.length > 0 ? sides : (["above"] as const)).map((side) => ({
        key: `ask.${asked.key}.${side}`,
        value: asked[side] ?? start,
      })),
  });
  const shaded = sides.length > 0 ? "Your question" : `${percent(level)} interval`;
  return { ...figure, legend: [...(figure.legend ?? []), { label: shaded, colour: colourOf(0), swatch: "area" }] };
}

const mostChainsShown = 6;

const eachChain = ({ chains }: Result.SamplingReport, curveOf: (chain: number) => Series["curve"]): Series[] =>
  Array.from({ length: Math.min(chains, mostChainsShown) }, (_, chain) => ({
    curve: curveOf(chain),
    label: `Chain ${chain + 1}`,
  }));

/** A few hundred evenly spaced draws of each chain. */
export function traceFigure(label: string, draws: Float64Array, sampling: Result.SamplingReport): Figure {
  const stride = Math.ceil(sampling.draws / 250);
  const x = Array.from({ length: Math.floor(sampling.draws / stride) }, (_, i) => (i + 1) * stride);
  const series = eachChain(sampling, (chain) => ({
    x,
    y: x.map((draw) => draws[chain * sampling.draws + draw - 1] ?? Number.NaN),
  }));
  const shown = series.flatMap(({ curve }) => [...curve.y]);
  return curvesFigure({
    title: "Trace of the chains",
    alt: `Draws of each chain in order. The chains overlap, with R-hat at most ${significant(sampling.rhat, 4)}.`,
    height: 130,
    x: { label: stride > 1 ? `Draw (one in ${count(stride)} shown)` : "Draw" },
    y: { label, domain: extentOf(shown, 0.03) },
    series: series.map((one) => ({ ...one, dash: "", thin: true })),
  });
}

/** Chains that agree share every rank alike, so each line is level. */
export function rankFigure(label: string, { ranks }: Result.Posterior, sampling: Result.SamplingReport): Figure {
  const bins = ranks.length / sampling.chains;
  const x = Array.from({ length: bins + 1 }, (_, i) => (100 * i) / bins);
  const [least, most] = extentOf(ranks);
  return curvesFigure({
    title: "Ranks of the chains",
    alt: `Each chain has from ${significant(least, 2)} to ${significant(most, 2)} of its draws in each of ${bins} equal bands of rank.`,
    height: 130,
    x: { label: `${label}: percentile among all draws` },
    y: { label: "Share of the chain's draws", domain: [0, Math.max(2 / bins, most)] },
    series: eachChain(sampling, (chain) => ({
      x,
      y: x.map((_, i) => ranks[chain * bins + Math.min(i, bins - 1)] ?? Number.NaN),
    })).map((one) => ({ ...one, step: true })),
    horizontals: [1 / bins],
  });
}

export interface JointAxis extends Omit<Condition, "key"> {
  label: string;
  draws: Float64Array;
  posterior: Result.Posterior;
}

/** Evenly spaced draws of two quantities. Those within the limits of both stand out. */
export function jointFigure(x: JointAxis, y: JointAxis): Figure {
  const stride = Math.ceil(x.draws.length / 800);
  const shown = Array.from({ length: Math.floor(x.draws.length / stride) }, (_, i) => i * stride);
  const limits = ({ above, below }: JointAxis) => [above, below].filter((limit) => limit !== undefined);
  const holds = ({ draws, above = -Infinity, below = Infinity }: JointAxis, i: number) =>
    (draws[i] as number) > above && (draws[i] as number) < below;
  const axis = ({ label, posterior }: JointAxis) => ({ label, domain: extentOf(posterior.density.x) });
  const dots = (within: boolean) => shown.filter((i) => (holds(x, i) && holds(y, i)) === within);
  const asked = limits(x).length + limits(y).length > 0;
  return {
    title: "The joint posterior",
    alt: `Scatter plot of ${count(shown.length)} draws: ${x.label}, mostly ${range(x.posterior)}, against ${y.label}, mostly ${range(y.posterior)}.`,
    x: axis(x),
    y: axis(y),
    legend: asked ? [{ label: "Draws that meet your question", colour: colourOf(0), swatch: "dot" }] : [],
    marks: (plot) => [
      [true, false].map((within) =>
        plot.dot(dots(within), {
          x: (i: number) => x.draws[i],
          y: (i: number) => y.draws[i],
          r: within ? 2 : 1.4,
          fill: within ? colourOf(0) : muted,
          fillOpacity: 0.5,
          clip: true,
        }),
      ),
      plot.ruleX(limits(x), { stroke: ink, clip: true }),
      plot.ruleY(limits(y), { stroke: ink, clip: true }),
    ],
  };
}
