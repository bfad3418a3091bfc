// What the pages for pairs and for parallel groups share.
import type { Input, Numbers, Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { count, formatFor, percent, range, sentences } from "../../words/format.js";
import type { Run } from "../calculator.js";
import {
  type BootstrapValues,
  contrastTable,
  found,
  medianSentence,
  oddsRatioInWords,
  unlessRefused,
  withLabels,
} from "./measures.js";
import { describedBy, twoConditionsInR } from "./r-code.js";

export type Lists = Omit<Input.TwoConditionsInput, "x" | "y"> & { x: Numbers; y: Numbers };

export interface Fitted {
  /** Or why there is none. */
  model: Result.TwoConditions | string;
  bootstrap?: Result.OrdinalBootstrap | string;
}

/** Adds the bootstrap, and shows the rest meanwhile if that will take a moment. */
export async function withBootstrap<Whole extends Fitted>(
  call: "pairedOrdinalBootstrap" | "twoGroupOrdinalBootstrap",
  { stats, input, local, names, options }: Run<Lists, BootstrapValues>,
  whole: Whole,
  show: (early: Whole) => void,
): Promise<Whole> {
  const { on, ...settings } = local.bootstrap;
  if (!on || !found(whole.model)) return whole;
  if (input.x.length > 100) show(whole);
  return {
    ...whole,
    bootstrap: await unlessRefused(stats[call]({ ...withLabels(input, names), ...settings }, options)),
  };
}

export const fittedTable = ({ model, bootstrap }: Fitted, names: Names) =>
  typeof model !== "string" && contrastTable("From the ordinal model", model, names, bootstrap);

export const refusalNote = ({ model }: Fitted) => typeof model === "string" && `There is no ordinal model. ${model}`;

export function modelSentences({ model, bootstrap }: Fitted, names: Names): string | false {
  if (typeof model === "string") return false;
  const [x, y] = model.conditions.map(({ n }) => count(n));
  const sandwich = model.subjects
    ? `, with cluster sandwich standard errors over ${count(model.subjects)} subjects`
    : "";
  return sentences(
    `We compared ${names.outcome} for ${names.x} (n = ${x}) and ${names.y} (n = ${y}) by a proportional odds model${sandwich}.`,
    `The odds ratio of a higher value for ${names.x} was ${oddsRatioInWords(model, model.level)}.`,
    medianSentence((found(bootstrap)?.contrasts[0] ?? model).measures, names, `${percent(model.level)} bootstrap CI`),
  );
}

export const modelInR = ({ model, bootstrap }: Fitted, input: Lists, names: Names) =>
  typeof model !== "string" &&
  twoConditionsInR({
    ...describedBy(model.measures, input, names),
    clustered: model.subjects !== undefined,
    level: model.level,
    bootstrap: found(bootstrap) !== undefined,
  });

export const shiftInWords = (shift: Result.Shift) => `${formatFor(shift)(shift.estimate)} (${range(shift)})`;

/** Ranks are whole, so a Hodges-Lehmann interval covers a little more than was asked. */
export const coverageNote = ({ achievedLevel }: Result.Shift) =>
  achievedLevel < 1
    ? `The Hodges-Lehmann interval covers at least ${percent(Math.floor(1000 * achievedLevel) / 1000)}.`
    : "There are too few values for a finite Hodges-Lehmann interval.";

export const exactness = ({ exact }: { exact: boolean }) => (exact ? "exact" : "normal approximation");
