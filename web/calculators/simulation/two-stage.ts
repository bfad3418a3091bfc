// What both simulations of a pre-test show.
import type { Result } from "../../../wasm/api/public.js";
import { plain, sentences } from "../../words/format.js";
import type { ResultTable } from "../calculator.js";
import * as lab from "./lab.js";

export const pretestAlphaField = lab.numberField("pretestAlpha", "Alpha of the pre-test");

/** `usual` and `fallback` name the two tests between which the pre-test chooses. */
export function twoStageView(result: Result.TwoStageStudies, usual: string, fallback: string, alpha = 0, delta = 0) {
  const { size, power } = result;
  const strategies = [
    [`Always ${usual}`, "usual"],
    [`Always ${fallback}`, "fallback"],
    ["Two-stage", "twoStage"],
  ] as const;
  const rows = [...strategies, [`Sent to ${usual}`, "whenKept"], [`Sent to ${fallback}`, "whenSwitched"]] as const;
  const table: ResultTable = {
    title: "Rejection rates",
    columns: ["", "False positives", "Power"],
    rows: rows.map(([label, key]) => [label, lab.withInterval(size[key]), lab.withInterval(power[key])]),
    note: `The last two rows divide the two-stage studies by the test that they were sent to. ${lab.intervalNote}`,
  };
  return {
    strategies,
    table,
    finding: `the two-stage procedure had a false-positive rate of ${lab.withNamedInterval(size.twoStage)} at α = ${plain(alpha)}, against ${lab.rate(size.usual)} for the ${usual} test alone and ${lab.rate(size.fallback)} for the ${fallback} test alone.`,
    notes: sentences(
      `The share of studies that the pre-test sent to the ${fallback} test was ${lab.rate(size.switched)}${size.whenSwitched ? `, and among them its false-positive rate was ${lab.rate(size.whenSwitched)}` : ""}.`,
      size.whenKept &&
        `Among those that passed, the ${usual} test had a false-positive rate of ${lab.rate(size.whenKept)}.`,
    ),
    sizeFigure: lab.ratesFigure(
      "False positives: rejections when there is no effect",
      "False-positive rate",
      rows.map(([label, key]) => [label, size[key]]),
      alpha,
    ),
    powerFigure: lab.ratesFigure(
      `Power for a difference of ${plain(delta)}`,
      "Power",
      strategies.map(([label, key]) => [label, power[key]]),
    ),
  };
}

/** Ends R code that has defined `study(delta)`, which returns the P of the pre-test, the usual test and the other. */
export const rTwoStage = `rates <- function(delta) {
  p <- replicate(studies, study(delta))
  switched <- p[1, ] < pretestAlpha
  c(usual = mean(p[2, ] < alpha), fallback = mean(p[3, ] < alpha),
    twoStage = mean(ifelse(switched, p[3, ], p[2, ]) < alpha), switched = mean(switched))
}
rbind(size = rates(0), power = rates(delta))`;
