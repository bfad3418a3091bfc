// What every simulation shares: its fields, its streaming, and how it words and draws a simulated rate.
import type { CallOptions, Result } from "../../../wasm/api/public.js";
import type { Field, Section } from "../../form/fields.js";
import { curvesFigure } from "../../plots/curves.js";
import { type Axis, colourOf, type Figure } from "../../plots/figure.js";
import { intervalsFigure } from "../../plots/intervals.js";
import { counted, plain, range, sentences } from "../../words/format.js";
import { type RValue, rAssign, rLines } from "../../words/r-code.js";
import type { ResultTable } from "../calculator.js";
import { computedWith, seedField } from "../common.js";

export const numberField = (key: string, label: string, more: Partial<Field> = {}) =>
  ({ kind: "number", key, label, across: 2, ...more }) as Field;

export const alphaField = numberField("alpha", "Alpha, two-sided");

export const simulationSection = (...more: Field[]): Section => ({
  title: "Simulation",
  fields: [numberField("studies", "Studies"), seedField, ...more],
});

/** Runs simulations one after another under one progress bar, and shows all that is known so far. */
export async function inTurn<One>(
  simulations: ((options: CallOptions<One>) => Promise<One>)[],
  { signal, onProgress }: CallOptions,
  show: (soFar: One[]) => void,
): Promise<One[]> {
  const results: One[] = [];
  let shownPercent = 0;
  for (const simulate of simulations) {
    const result = await simulate({
      signal,
      onPartial: (early) => show([...results, early]),
      onProgress({ done, total, attempt }) {
        // Tasks end far more often than the page should be drawn.
        const percent = Math.floor((100 * (results.length + done / total)) / simulations.length);
        if (percent > shownPercent) onProgress?.({ done: percent, total: 100, attempt });
        shownPercent = percent;
      },
    });
    results.push(result);
  }
  return results;
}

export async function streamed<Input, One>(
  call: (input: Input, options: CallOptions<One>) => Promise<One>,
  { input, options }: { input: Input; options: CallOptions },
  show: (early: One) => void,
): Promise<One> {
  const [result] = await inTurn<One>([(each) => call(input, each)], options, ([early]) => show(early as One));
  return result as One;
}

type Share = Result.Estimate & { of?: number };

/** A fourth place means something only in long runs. */
const placesFor = (share: Share) => (value: number) => value.toFixed((share.of ?? 0) >= 50_000 ? 4 : 3);

export const unbroken = (text: string) => text.replaceAll(" ", "\u00a0");

export const rate = (share?: Share) => (share ? placesFor(share)(share.estimate) : "–");

export const withInterval = (share?: Share, words = "") =>
  share ? `${rate(share)} (${words}${unbroken(range(share, placesFor(share)))})` : "–";

export const withNamedInterval = (share?: Result.Estimate) => withInterval(share, "Monte Carlo interval ");

export const intervalNote = "In brackets: 95% Monte Carlo intervals, which narrow as studies are added.";

export const inStudies = ({ studies }: { studies: number }) =>
  `In ${counted(studies, "simulated study", "simulated studies")}`;

export const provenance = ({ seed }: { seed: number }) => `The seed was ${seed}. ${computedWith}`;

/** Whether the inputs are those of a published design, so that its figures can stand beside ours. */
export const matches = (input: object, design: object) =>
  Object.entries(design).every(([key, value]) => Reflect.get(input, key) === value);

/** Adds a column of published figures, if there are any. */
export const withPublished = (table: ResultTable, figures?: string[] | false, heading = "Published"): ResultTable =>
  figures
    ? {
        ...table,
        columns: [...table.columns, heading],
        note: sentences(table.note, "Published figures have Monte Carlo error too."),
        rows: table.rows.map((row, index) => [...row, figures[index] ?? "–"]),
      }
    : table;

export function ratesFigure(
  title: string,
  label: string,
  rates: (readonly [string, Result.Estimate | undefined])[],
  nominal?: number,
): Figure | undefined {
  const rows = rates.flatMap(([label, share]) => (share ? [{ label, ...share }] : []));
  if (rows.length === 0) return undefined;
  return intervalsFigure({
    title,
    alt: rows.map((row) => `${row.label}: ${withInterval(row)}.`).join(" "),
    x: { label: `${label}, with its Monte Carlo interval` },
    rows,
    reference: nominal === undefined ? undefined : { value: nominal, label: `Nominal, ${plain(nominal)}` },
  });
}

interface RateCurves {
  title: string;
  x: Axis;
  y: Axis;
  at: ArrayLike<number> & Iterable<number>;
  series: (readonly [label: string | undefined, rates: Result.Estimate[]])[];
  nominal?: number;
  marked?: number;
}

/** Simulated rates as lines, each in a band of its Monte Carlo error. */
export function rateCurvesFigure({ at, series, nominal, marked, ...figure }: RateCurves): Figure {
  const highest = Math.max(nominal ?? 0, ...series.flatMap(([, rates]) => rates.map(({ upper }) => upper)));
  const ends = series.map(
    ([label, rates]) => `${label ?? figure.y.label}: ${rate(rates[0])} to ${rate(rates.at(-1))}.`,
  );
  const lines = curvesFigure({
    ...figure,
    alt: `From the left end to the right. ${ends.join(" ")}`,
    y: { domain: [0, highest * 1.04], ...figure.y },
    series: series.map(([label, rates]) => ({ label, curve: { x: at, y: rates.map(({ estimate }) => estimate) } })),
    horizontals: nominal === undefined ? [] : [nominal],
    verticals: marked === undefined ? [] : [marked],
  });
  const band = { x: (_: unknown, i: number) => at[i], y1: "lower", y2: "upper", fillOpacity: 0.15, clip: true };
  return {
    ...lines,
    marks: (plot, width) => [
      series.map(([, rates], index) => plot.areaY(rates, { ...band, fill: colourOf(index) })),
      lines.marks(plot, width),
    ],
  };
}

/** The start of a simulation's R code: its design as variables. */
export const rDesign = (
  { seed, studies }: { seed: number; studies: number },
  design: Record<string, RValue | undefined>,
) =>
  rLines(
    "# R draws other random numbers, so it agrees within Monte Carlo error.",
    `set.seed(${seed % 2 ** 31})`,
    ...Object.entries({ studies, ...design }).map(([name, value]) => value !== undefined && rAssign(name, value)),
  );
