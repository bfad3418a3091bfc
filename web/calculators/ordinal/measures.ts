// Odds ratios, and the means, quantiles and exceedance probabilities that follow from a fit: their fields and words.
import { InputError } from "../../../wasm/api/errors.js";
import type { Numbers, Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { type Field, is, onlyWhen, type Section } from "../../form/fields.js";
import {
  count,
  type Format,
  formatFor,
  type Limits,
  pEquals,
  percent,
  plain,
  range,
  ratioFormatFor,
  scaledTo,
  sentences,
  significant,
} from "../../words/format.js";
import type { ResultTable } from "../calculator.js";
import { confidence, direction, levelField, seedField } from "../common.js";

export interface BootstrapValues {
  bootstrap: { on: boolean; replicates?: number; seed?: number };
}

export const measureFields: Field[] = [
  {
    kind: "list",
    key: "thresholds",
    label: "The chance of reaching",
    hint: "Values of the outcome; labels count from 1. If empty, every level of a short scale, or the median.",
    optional: true,
  },
  { kind: "list", key: "quantiles", label: "Quantiles", hint: "0.5 is the median." },
  {
    kind: "choice",
    key: "quantileMethod",
    label: "A quantile is",
    options: [
      ["interpolated", "Interpolated between levels"],
      ["discrete", "One of the levels"],
    ],
  },
];

export const measuresSection: Section = {
  title: "Estimates and intervals",
  folded: true,
  fields: [
    ...measureFields,
    levelField,
    {
      kind: "toggle",
      key: "bootstrap.on",
      label: "Bootstrap intervals for means, quantiles and chances",
      local: true,
      initial: ({ source, x = "" }, table) =>
        String(source === "table" ? (table?.rowNumbers.length ?? 0) <= 5000 : x.length <= 25_000),
    },
    ...onlyWhen(is("bootstrap.on", "true"), [
      { kind: "number", key: "bootstrap.replicates", label: "Resamples", initial: "2000", across: 2 },
      { ...seedField, key: "bootstrap.seed", initial: "1" },
    ]).map((field) => ({ ...field, local: true, owns: [field.key.replace("bootstrap.", "")] })),
  ],
};

/** The result, or the reason why these data have none. Errors about anything but the data are thrown. */
export const unlessRefused = <T>(call: Promise<T>): Promise<T | string> =>
  call.catch((error) => {
    if (error instanceof InputError && /^(x|y|differences|scale)$/.test(error.field)) return error.reason;
    throw error;
  });

/** The result, if there was one. */
export const found = <T extends object>(result: T | string | undefined) =>
  typeof result === "string" ? undefined : result;

/** The core treats labels as having an order but no distances, so a table's scores go with their labels. */
export const withLabels = <T extends { x: Numbers; y: Numbers }>(input: T, { levels }: Names) =>
  levels ? { ...input, x: { labels: levels, codes: input.x }, y: { labels: levels, codes: input.y }, levels } : input;

export const levelName = ({ levels }: Names, value: number) => levels?.[value - 1] ?? plain(value);

export const limitsOf = ({ lower, upper }: Result.Derived): Limits | undefined =>
  lower === undefined || upper === undefined ? undefined : { lower, upper };

/** "1.20 (0.85 to 1.69)", or the estimate alone. */
export function withRange(value: Result.Derived | undefined, formatOf: (limits: Limits) => Format = formatFor): string {
  if (!value) return "–";
  const limits = limitsOf(value);
  if (!limits) return significant(value.estimate, 3);
  return `${formatOf(limits)(value.estimate)} (${range(limits, formatOf(limits))})`;
}

/** "2.10 (95% CI 1.10 to 4.01; P = 0.0245)". */
export function oddsRatioInWords({ oddsRatio, logOddsRatio: { p } }: Result.OrdinalContrast, level: number): string {
  const limits = limitsOf(oddsRatio);
  if (!limits || p === undefined) return `${significant(oddsRatio.estimate)}, with no interval`;
  const format = ratioFormatFor(limits);
  return `${format(oddsRatio.estimate)} (${confidence(level, limits, format)}; ${pEquals(p)})`;
}

export function tendency(contrast: Result.OrdinalContrast, level: number, { x, y, outcome }: Names): string {
  const { estimate } = contrast.logOddsRatio;
  const comparison = Math.abs(estimate) < 1e-9 ? `alike for ${x} and` : `${direction(estimate)} for ${x} than for`;
  return `In these data ${outcome} tends to be ${comparison} ${y}: the odds ratio of a higher value is ${oddsRatioInWords(contrast, level)}.`;
}

function measureName({ measure, at }: Omit<Result.MeasureComparison, "first">, names: Names): string {
  if (measure === "exceedance") return `Chance of ${levelName(names, at)} or higher`;
  if (measure === "mean") return names.levels ? "Mean place on the scale" : "Mean";
  return at === 0.5 ? "Median" : `${percent(at)} quantile`;
}

/** Each measure's estimates, with their limits on the row below. */
export function measuresTable(
  title: string,
  measures: Result.MeasureComparison[],
  names: Names,
  level: number,
): ResultTable {
  const rowsOf = (row: Result.MeasureComparison) => {
    const inWords = names.levels && row.measure === "quantile";
    const formatOf = (value: Result.Derived): Format => {
      if (inWords) return value === row.difference ? plain : (place) => levelName(names, Math.round(place));
      const limits = limitsOf(value);
      if (!limits) return (estimate) => significant(estimate, 4);
      // Where every resample agrees, the limits differ by rounding alone.
      const size = value === row.ratio ? 1 : Math.abs(row.first.estimate);
      if (limits.upper - limits.lower < 1e-11 * size) return scaledTo(size);
      return value === row.ratio ? ratioFormatFor(limits) : formatFor(limits);
    };
    const cells = [row.first, row.second, row.difference, row.ratio];
    const estimates = cells.map((value) => (value ? formatOf(value)(value.estimate) : "–"));
    const limits = cells.map((value) => (value && limitsOf(value) ? range(value as Limits, formatOf(value)) : ""));
    return [
      [measureName(row, names), ...estimates],
      ...(limits[0] ? [[`\u2003${percent(level)} interval`, ...limits]] : []),
    ];
  };
  return { title, columns: ["", names.x, names.y, "Difference", "Ratio"], rows: measures.flatMap(rowsOf) };
}

/** One contrast's measures, with the bootstrap's intervals once they are there. */
export function contrastTable(
  title: string,
  { measures }: Result.OrdinalContrast,
  names: Names,
  outcome: Result.OrdinalBootstrap | string | undefined,
  place = 0,
): ResultTable {
  const bootstrap = found(outcome);
  const contrast = bootstrap?.contrasts[place];
  if (!bootstrap || !contrast)
    return { ...measuresTable(title, measures, names, 0), note: outcome as string | undefined };
  const note = sentences(
    `${bootstrap.method}, from ${count(bootstrap.replicates)} resamples.`,
    `For the odds ratio it gives ${range(contrast.oddsRatio as Limits, significant)}.`,
    bootstrap.separated > 0 && `Resamples with separation, which count at their limit: ${count(bootstrap.separated)}.`,
    bootstrap.failed > 0 && `Resamples left out for lack of a category: ${count(bootstrap.failed)}.`,
  );
  return { ...measuresTable(title, contrast.measures, names, bootstrap.level), note };
}

/** For the paragraph. */
export function medianSentence(
  measures: Result.MeasureComparison[],
  names: Names,
  interval: string,
): string | undefined {
  const median = measures.find(({ at, measure }) => measure === "quantile" && at === 0.5);
  if (!median) return undefined;
  const limits = limitsOf(median.difference);
  const format = names.levels
    ? (value: number) => levelName(names, Math.round(value))
    : formatFor(limits ?? { lower: 0, upper: 0 });
  const difference =
    limits && !names.levels && `, a difference of ${format(median.difference.estimate)} (${interval} ${range(limits)})`;
  return `The model's median was ${format(median.first.estimate)} for ${names.x} and ${format(median.second.estimate)} for ${names.y}${difference || ""}.`;
}

export const fewSubjectsNote = ({ effectiveSubjects = Infinity }: Result.OrdinalEffect) =>
  effectiveSubjects < 9.5 &&
  `The odds ratio rests on about ${Math.round(effectiveSubjects)} subjects. With so few, the sandwich can give too narrow an interval and too small a P.`;

export const oddsReading =
  "An odds ratio of 2 says that, wherever you cut the scale, the odds of being above the cut are twice as high in the first condition. Only the order of the values counts, so taking logs, or coding death as 102 or 1002, changes neither it nor its P. Means do depend on the coding.";

export const checkReading =
  "The model assumes one odds ratio at every cut. Then the fitted curves follow the observed ones, and the logit curves are parallel, apart from noise at their ends. If the curves cross, one odds ratio is only an average: read the chances at the levels that matter.";
