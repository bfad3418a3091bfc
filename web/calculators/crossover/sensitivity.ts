// How the treatment effect moves with the prior on carryover.
import type { Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { curvesFigure } from "../../plots/curves.js";
import { colourOf, extentOf, type Figure } from "../../plots/figure.js";
import { type Format, percent, range, significant } from "../../words/format.js";
import { sampledProbability } from "../bayes/questions.js";
import type { ResultTable } from "../calculator.js";

type Sweep = Result.CarryoverSensitivity;
type Fit = Result.BayesCrossover;

const priorLabel = ({ bounded }: Fit) => `Prior SD of ${bounded ? "κ" : "the carryover"}`;

export function sensitivityFigures(sweep: Sweep, fit: Fit, label: string, { x: name }: Names): Figure[] {
  const { priorSd: x, median, lower, upper } = sweep;
  const log = Boolean(fit.ratio);
  const none = Number(log);
  const colour = colourOf(0);
  const span = (values: Float64Array, format: Format) =>
    `from ${format(values[0] ?? 0)} at a prior SD of ${significant(x[0] ?? 0)} to ${format(values.at(-1) ?? 0)} at ${significant(x.at(-1) ?? 0)}`;
  const across = {
    x: { label: `${priorLabel(fit)} (log scale)`, log: true },
    handles: fit.priorSd > 0 ? [{ key: fit.bounded ? "kappaSd" : "carryoverSd", value: fit.priorSd }] : [],
  };
  return [
    curvesFigure({
      ...across,
      title: "How the effect moves with the prior on carryover",
      alt: `The median goes ${span(median, significant)}.`,
      y: { label, log, domain: extentOf([...lower, ...upper, none], 0.05, log) },
      series: [
        { curve: { x, y: median }, label: "Median" },
        { curve: { x, y: lower }, label: `${percent(fit.level)} interval`, colour, dash: "7 4" },
        { curve: { x, y: upper }, colour, dash: "7 4" },
      ],
      horizontals: [none],
    }),
    curvesFigure({
      ...across,
      title: "How the probability moves",
      alt: `The probability that ${name} is ${fit.probabilityAbove >= 0.5 ? "higher" : "lower"} goes ${span(favoured(sweep, fit), sampledProbability)}.`,
      height: 130,
      y: { label: probabilityLabel(fit, name), domain: [Math.min(0.5, ...favoured(sweep, fit)), 1.005] },
      series: [{ curve: { x, y: favoured(sweep, fit) } }],
    }),
  ];
}

/** The probability of the direction that the answer states. */
const favoured = ({ probabilityAbove }: Sweep, fit: Fit) =>
  fit.probabilityAbove >= 0.5 ? probabilityAbove : probabilityAbove.map((above) => 1 - above);

const probabilityLabel = (fit: Fit, name: string) =>
  `P(${fit.probabilityAbove >= 0.5 ? "higher" : "lower"} with ${name})`;

export const sensitivityTable = (sweep: Sweep, fit: Fit, format: Format, { x }: Names): ResultTable => ({
  title: "The effect under other priors on carryover",
  folded: true,
  columns: [priorLabel(fit), "Median", `${percent(fit.level)} interval`, probabilityLabel(fit, x)],
  rows: Array.from(favoured(sweep, fit), (probability, i) => {
    const [sd = 0, median = 0, lower = 0, upper = 0] = [sweep.priorSd, sweep.median, sweep.lower, sweep.upper].map(
      (list) => list[i],
    );
    return [significant(sd), format(median), range({ lower, upper }, format), sampledProbability(probability)];
  }),
});
