// How often a subject of one group has a higher value than a subject of the other.
import type { Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { type Limits, percent, range, scaledTo } from "../../words/format.js";
import { rComment, rLines } from "../../words/r-code.js";
import type { ResultTable } from "../calculator.js";

const format = scaledTo(0.1);

const row = (label: string, estimate?: number, limits?: Partial<Limits>) =>
  estimate === undefined ? [] : [[label, format(estimate), range(limits as Limits, format)]];

export const indexTable = (
  index: Result.ProbabilityIndex,
  level: number,
  { x, y, outcome }: Names,
  pooled = false,
): ResultTable => ({
  title: "Probability index",
  columns: ["", "Estimate", `${percent(level)} CI`],
  rows: [
    ...row("Over all pairs", index.estimate, index),
    ...row("Somers' D", index.somersD, index.somersDInterval),
    ...row(`If normal, with ${pooled ? "equal" : "unequal"} SDs`, index.normalTheory, index.normalTheoryInterval),
  ],
  note: `The chance that ${outcome} is higher for a random subject of ${x} than for one of ${y}, with ties counting half.`,
});

/** Follows the code that assigns `x` and `y`. */
export const indexCode = (index: Result.ProbabilityIndex, d: string) =>
  rLines(
    rComment("The probability index"),
    index.estimate !== undefined &&
      '(index <- mean(outer(x, y, ">") + outer(x, y, "==") / 2, na.rm = TRUE)); 2 * index - 1',
    `pnorm(${d} / sqrt(2))`,
  );
