// The words and R code that the AB/BA calculators share.
import type { Names } from "../../data/shape.js";
import type { TrialLists, TrialNames } from "../../data/trial-layouts.js";
import { count, counted, listed } from "../../words/format.js";
import { rAssign, rLines } from "../../words/r-code.js";

export const sequenceNames = ({ x, y }: Names) => [`${x} first`, `${y} first`] as const;

export const designSentence = (ab: number, ba: number, { x, y }: Names) =>
  `In a two-period crossover trial, ${counted(ab, "subject")} had ${x} and then ${y}, and ${count(ba)} had the reverse order.`;

const mostNamed = 12;

/** `dropped` holds places in the trial's lists. */
export function droppedNote(dropped: Float64Array, { subjectAt }: TrialNames): string | undefined {
  if (dropped.length === 0) return undefined;
  const named = Array.from(dropped.subarray(0, mostNamed)).flatMap((place) => subjectAt?.(place) ?? []);
  const list = named.length > 0 ? `: ${listed(named.length < dropped.length ? [...named, "others"] : named)}` : "";
  return `Left out ${counted(dropped.length, "subject")} without both periods${list}.`;
}

export const trialInR = ({ sequence, period1, period2 }: TrialLists, { x, y }: Names) =>
  rLines(
    rAssign("sequence", sequence, `1: ${x} first; 2: ${y} first`),
    rAssign("period1", period1),
    rAssign("period2", period2),
  );

export const jonesKenward = "Jones and Kenward (2015), Design and Analysis of Cross-Over Trials, 3rd edition.";
