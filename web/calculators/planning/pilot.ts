// How an analysis sends its SD to the planning calculators. Its observed effect has no way in, on purpose:
// a study is planned for the difference that would matter, not for the one that a pilot happened to show.
import type { Names } from "../../data/shape.js";
import type { Limits } from "../../words/format.js";
import type { Handover } from "../calculator.js";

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

/** Five digits are more than any pilot knows, and still read well in a field. */
const typed = (value: number | undefined) => (value === undefined ? "" : String(Number(value.toPrecision(5))));

/** Spread these into a view's `next`. There are none if the SD is 0 or not finite. */
export function planFromPilot({ design, kind, sd, df, interval, log, names }: Pilot): Handover[] {
  if (!(sd > 0 && Number.isFinite(sd))) return [];
  const values = {
    design,
    log: String(Boolean(log)),
    sd: typed(sd),
    sdKind: kind,
    sdSource: df !== undefined ? "df" : interval ? "interval" : "assumed",
    sdDf: typed(df),
    "sdInterval.lower": typed(interval?.lower),
    "sdInterval.upper": typed(interval?.upper),
    ...Object.fromEntries(Object.entries(names ?? {}).map(([role, name]) => [`names.${role}`, name])),
  };
  return [{ label: "Plan a study with this SD", calculator: "power-t", values }];
}
