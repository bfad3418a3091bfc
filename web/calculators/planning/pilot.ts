// How an analysis sends its SD to the planning calculators. Its observed effect has no way in, on purpose:
// a study is planned for the difference that would matter, not for the one that a pilot happened to show.
import { type Names, nameOf } from "../../data/shape.js";
import type { Values } from "../../form/fields.js";
import type { Limits } from "../../words/format.js";
import type { Handover } from "../calculator.js";
import type { MeanDesign } from "./mean-design.js";

export interface Pilot {
  /** The design to plan: usually the pilot's own. */
  design: "oneSample" | "twoSample" | "paired" | "crossover";
  /** Between subjects of one group, of each subject's differences, or within a subject (a crossover's residual SD). */
  kind: "between" | "differences" | "within";
  /** Of the natural logarithms if `log` is set. */
  sd: number;
  /** The SD's degrees of freedom, from which the plan finds its interval. */
  df?: number | undefined;
  /** The SD's 95% interval, where it has no degrees of freedom, as from a posterior. */
  interval?: Limits | undefined;
  log?: boolean | undefined;
  names?: Names;
}

/** A design and its SD, as the fields of the calculators that plan for means. It drops names that nobody chose. */
export function designValues(input: MeanDesign & { dropout?: number }, names: Partial<Names> = {}): Values {
  const { design, sd, sdKind, sd2, correlation, sdDf, sdInterval, log, cv, dropout } = input;
  const chosen = (["x", "y", "outcome"] as const).filter((role) => names[role] !== nameOf({}, role));
  const values = {
    ...{ design, sd, sdKind, sd2, correlation, sdDf, log, cv, dropout },
    sdSource: sdDf ? "df" : sdInterval ? "interval" : "assumed",
    "sdInterval.lower": sdInterval?.lower,
    "sdInterval.upper": sdInterval?.upper,
    ...Object.fromEntries(chosen.map((role) => [`names.${role}`, names[role]])),
  };
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => (value == null ? [] : [[key, `${value}`]])),
  );
}

/** Five digits are more than any pilot knows, and still read well in a field. */
const rounded = (value: number) => Number(value.toPrecision(5));

/** Spread these into a view's `next`. There are none if the SD is 0 or not finite. */
export function planFromPilot({ design, kind, sd, df, interval, log, names }: Pilot): Handover[] {
  if (!(sd > 0 && Number.isFinite(sd))) return [];
  const sdInterval = interval && { lower: rounded(interval.lower), upper: rounded(interval.upper) };
  const values = designValues({ design, sdKind: kind, sd: rounded(sd), sdDf: df, sdInterval, log }, names);
  return [
    { label: "Plan a study with this SD", calculator: "power-t", values },
    { label: "Plan for a margin of error", calculator: "precision-mean", values },
  ];
}
