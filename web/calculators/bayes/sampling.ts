// What every sampled calculator shows of its sampler.
import type { Result } from "../../../wasm/api/public.js";
import type { Section } from "../../form/fields.js";
import { curvesFigure } from "../../plots/curves.js";
import { extentOf, type Figure } from "../../plots/figure.js";
import { count, counted, formatFor, percent, range, significant } from "../../words/format.js";
import type { ResultTable } from "../calculator.js";
import { levelField, seedField } from "../common.js";

export type Quantities = readonly (readonly [label: string, posterior: Result.Posterior])[];

export const samplingSection: Section = {
  title: "Sampling",
  folded: true,
  fields: [
    { kind: "number", key: "chains", label: "Chains", across: 2 },
    { kind: "number", key: "draws", label: "Draws in each", across: 2 },
    seedField,
    levelField,
  ],
};

export const posteriorTable = (level: number, quantities: Quantities): ResultTable => ({
  title: "Posterior summaries",
  columns: ["", "Median", `${percent(level)} interval`],
  rows: quantities.map(([label, posterior]) => [label, formatFor(posterior)(posterior.median), range(posterior)]),
});

export function samplingSentence({ chains, draws, seed, rhat, essBulk, essTail }: Result.SamplingReport): string {
  const least = count(Math.floor(Math.min(essBulk, essTail)));
  return `We drew ${counted(chains, "chain")} of ${count(draws)} with the No-U-Turn sampler (seed ${seed}; R-hat at most ${rhat.toFixed(3)}, effective sample size at least ${least}, no divergences).`;
}

export const diagnosticsTable = (sampling: Result.SamplingReport, quantities: Quantities): ResultTable => ({
  title: "Sampler diagnostics",
  folded: true,
  columns: ["", "R-hat", "Bulk ESS", "Tail ESS", "Monte Carlo error of the median"],
  rows: quantities.map(([label, { rhat, essBulk, essTail, mcseMedian }]) => [
    label,
    rhat.toFixed(3),
    count(Math.round(essBulk)),
    count(Math.round(essTail)),
    significant(mcseMedian, 2),
  ]),
  note: samplingSentence(sampling),
});

/** A few hundred evenly spaced draws of each chain. */
export function traceFigure(label: string, draws: Float64Array, sampling: Result.SamplingReport): Figure {
  const stride = Math.ceil(sampling.draws / 250);
  const x = Array.from({ length: Math.floor(sampling.draws / stride) }, (_, i) => (i + 1) * stride);
  const series = Array.from({ length: Math.min(sampling.chains, 6) }, (_, chain) => ({
    curve: { x, y: x.map((draw) => draws[chain * sampling.draws + draw - 1] ?? Number.NaN) },
    label: `Chain ${chain + 1}`,
    dash: "",
    thin: true,
  }));
  return curvesFigure({
    title: "Trace of the chains",
    alt: `Draws of each chain in order. The chains overlap, with R-hat at most ${sampling.rhat.toFixed(3)}.`,
    height: 130,
    x: { label: stride > 1 ? `Draw (one in ${count(stride)} shown)` : "Draw" },
    y: {
      label,
      domain: extentOf(
        series.flatMap(({ curve }) => curve.y),
        0.03,
      ),
    },
    series,
  });
}
