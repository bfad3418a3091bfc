// What every sampled calculator shows of its sampler.
import type { Result } from "../../../wasm/api/public.js";
import type { Section } from "../../form/fields.js";
import { count, counted, formatFor, percent, range, significant } from "../../words/format.js";
import type { Download, ResultTable } from "../calculator.js";
import { levelField, seedField } from "../common.js";

export { traceFigure } from "./figures.js";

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
  return `We drew ${counted(chains, "chain")} of ${count(draws)} with the No-U-Turn sampler (seed ${seed}; R-hat at most ${significant(rhat, 4)}, effective sample size at least ${least}, no divergences).`;
}

export const diagnosticsTable = (sampling: Result.SamplingReport, quantities: Quantities): ResultTable => ({
  title: "Sampler diagnostics",
  folded: true,
  columns: ["", "R-hat", "Bulk ESS", "Tail ESS", "Monte Carlo error of the median"],
  rows: quantities.map(([label, { rhat, essBulk, essTail, mcseMedian }]) => [
    label,
    significant(rhat, 4),
    count(Math.round(essBulk)),
    count(Math.round(essTail)),
    significant(mcseMedian, 2),
  ]),
  note: samplingSentence(sampling),
});

/** The other centres, and the shortest interval. */
export const shapeTable = (level: number, quantities: Quantities): ResultTable => ({
  title: "Means, modes and highest-density intervals",
  folded: true,
  columns: ["", "Mean", "SD", "Mode", `${percent(level)} highest-density interval`],
  rows: quantities.map(([label, posterior]) => {
    const format = formatFor(posterior);
    const moment = (value: number | undefined) => (value === undefined ? "–" : format(value));
    return [label, moment(posterior.mean), moment(posterior.sd), format(posterior.mode), range(posterior.hdi, format)];
  }),
  note: "A dash stands for a moment that may not exist.",
});

export const drawsDownload = (draws: object, sampling: Result.SamplingReport): Download => ({
  label: "Download the draws (CSV)",
  fileName: "draws.csv",
  columns() {
    const numbered = (of: (i: number) => number) =>
      Array.from({ length: sampling.chains * sampling.draws }, (_, i) => of(i) + 1);
    return {
      chain: numbered((i) => Math.floor(i / sampling.draws)),
      draw: numbered((i) => i % sampling.draws),
      ...draws,
    };
  },
});

const firstDraws = 4000;

interface Stages<Fit, Whole> {
  sample(draws: number | undefined): Promise<Fit>;
  /** Adds what follows from a fit. The provisional pass should make quick calls only. */
  finish(fit: Fit, provisional: boolean): Promise<Whole>;
  show(early: Whole): void;
}

/** Shows a first 4,000 draws while the full run goes on. */
export async function inStages<Fit, Whole>(
  { chains = 4, draws }: { chains?: number; draws?: number },
  { sample, finish, show }: Stages<Fit, Whole>,
): Promise<Whole> {
  const few = Math.ceil(firstDraws / chains);
  // Whatever is wrong with a first run, the full one reports it or overcomes it.
  const first = draws !== undefined && draws < 2 * few ? undefined : await sample(few).catch(() => undefined);
  const full = sample(draws);
  // When only a question has changed, the full run comes from memory at once.
  const ready = await Promise.race([full, new Promise((resume) => setTimeout(resume))]);
  if (first && !ready) show(await finish(first, true));
  return finish(await full, false);
}
