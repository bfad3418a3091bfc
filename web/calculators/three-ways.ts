// One estimate seen three ways: by its P-values, by its likelihood, and by a Bayes factor.
import type { Result } from "../../wasm/api/public.js";
import { curvesFigure } from "../plots/curves.js";
import { type Axis, extentOf, type Figure } from "../plots/figure.js";
import { type Format, percent, plain, pValue, range, significant, superscript } from "../words/format.js";
import type { ResultTable } from "./calculator.js";

export interface ThreeWays {
  support: Result.Support;
  factor: Result.BayesFactor;
}

interface Setting {
  x: Axis;
  format: Format;
  test: { p: number; level: number };
  /** Dragging the null value types it into the field `key`. */
  nullValue: { key: string; value: number };
  /** The prior's width, as on the sensitivity curve, with that axis's label and the prior in words. */
  prior: { width: number; label: string; words: string };
}

/** A ratio of evidence from its logarithm, since it may be beyond the range of doubles. */
export function fromLog(logValue: number): string {
  const power = Math.floor(logValue / Math.LN10 + 1e-3);
  if (Math.abs(power) < 5) return significant(Math.exp(logValue));
  const leading = Math.abs(power) < 1e4 ? `${Math.exp(logValue - power * Math.LN10).toFixed(2)} × ` : "about ";
  return `${leading}10${superscript(power)}`;
}

const odds = (logValue: number, favoured: string) =>
  `${fromLog(Math.abs(logValue))} to 1 for the ${logValue < 0 ? "null value" : favoured}`;

function sensitivityFigure({ logBf10, sensitivity }: Result.BayesFactor, prior: Setting["prior"]): Figure {
  const [least, most] = extentOf(sensitivity.y);
  const log = Math.max(-least, most) < 14;
  const height = log ? Math.exp : (logValue: number) => logValue / Math.LN10;
  return curvesFigure({
    title: "The Bayes factor, and how it depends on the prior",
    alt: `The Bayes factor is ${fromLog(logBf10)}. Narrower and wider priors give from ${fromLog(least)} to ${fromLog(most)}.`,
    x: { label: prior.label, log: true },
    y: {
      label: `${log ? "Bayes factor" : "Log₁₀ Bayes factor"}, alternative over null`,
      log,
      domain: extentOf([least, most, 0].map(height), 0.08, log),
    },
    series: [{ curve: { x: sensitivity.x, y: sensitivity.y.map(height) } }],
    horizontals: [height(0)],
    points: [{ x: prior.width, y: height(logBf10) }],
  });
}

export function threeWays({ support, factor }: ThreeWays, { x, format, test, nullValue, prior }: Setting) {
  const [within8, within32] = [range(support.support8, format), range(support.support32, format)];
  const { exactPValue } = support;
  const common = { x, handles: [nullValue] };
  const figures = [
    curvesFigure({
      ...common,
      title: "The P-value function",
      alt: `The P-value of every null value. Those above the dashed line form the ${percent(test.level)} interval.`,
      y: { label: `P; above the dashes lies the ${percent(test.level)} interval`, domain: [0, 1.03] },
      series: exactPValue
        ? [
            { curve: support.pValue, label: "z test (Wilson)" },
            { curve: exactPValue, label: "Exact (Clopper–Pearson)" },
          ]
        : [{ curve: support.pValue }],
      horizontals: [1 - test.level],
    }),
    curvesFigure({
      ...common,
      title: "The likelihood",
      alt: `The likelihood is at least 1/8 of its maximum from ${within8}, and at least 1/32 from ${within32}.`,
      y: { label: "Relative likelihood; 1/8 and 1/32 intervals shaded", domain: [0, 1.03] },
      series: [{ curve: support.likelihood, shade: [support.support8, support.support32] }],
      horizontals: [1 / 8, 1 / 32],
    }),
    sensitivityFigure(factor, prior),
  ].map((figure): Figure => ({ ...figure, height: 130, afterTables: true }));
  const table: ResultTable = {
    title: "One estimate, three ways",
    columns: ["", `With the null value ${plain(nullValue.value)}`],
    rows: [
      ["P-value", pValue(test.p)],
      ["Likelihood ratio", odds(support.logLikelihoodRatio, "estimate")],
      ["1/8 support interval", within8],
      ["1/32 support interval", within32],
      ["Bayes factor", odds(factor.logBf10, "alternative")],
    ],
    note: `The Bayes factor ${prior.words}. In the plots below, the upright line is the null value.`,
  };
  return { figures, table };
}

export const threeWaysReading =
  "The P-value function shows every confidence interval at once: cut it at height 0.05 for the 95% one. A support interval holds the values that explain the data at least 1/8, or 1/32, as well as the estimate does. The Bayes factor says how much better the alternative predicted the data than the null value did; it depends on the prior, so look at its curve.";
