// Each family's parameters: their fields, their names in words and their names in R.
import type { Input } from "../../../wasm/api/public.js";
import { type Field, is } from "../../form/fields.js";
import { plain } from "../../words/format.js";

export type Distribution = Input.Distribution;
type Family = NonNullable<Distribution["family"]>;
type Parameter = Exclude<keyof Distribution, "family">;

/** `r` is the stem of R's functions, and `parameters` maps ours to theirs. */
export const families: Record<Family, { label: string; r: string; parameters: { [key in Parameter]?: string } }> = {
  normal: { label: "Normal", r: "norm", parameters: { mean: "mean", sd: "sd" } },
  t: { label: "t", r: "t", parameters: { df: "df", ncp: "ncp" } },
  chiSquare: { label: "Chi-square", r: "chisq", parameters: { df: "df" } },
  f: { label: "F", r: "f", parameters: { df: "df1", df2: "df2" } },
  beta: { label: "Beta", r: "beta", parameters: { alpha: "shape1", beta: "shape2" } },
  gamma: { label: "Gamma", r: "gamma", parameters: { shape: "shape", rate: "rate" } },
  binomial: { label: "Binomial", r: "binom", parameters: { trials: "size", p: "prob" } },
};

const parameters: Record<Parameter, [label: string, initial: string]> = {
  mean: ["mean", "0"],
  sd: ["SD", "1"],
  df: ["df", "5"],
  df2: ["denominator df", "20"],
  ncp: ["non-centrality", "0"],
  alpha: ["α", "2"],
  beta: ["β", "5"],
  shape: ["shape", "2"],
  rate: ["rate", "1"],
  trials: ["trials", "10"],
  p: ["probability", "0.5"],
};

const eachParameter = Object.entries(parameters).map(([key, [name, initial]]) => {
  const owners = Object.entries(families).flatMap(([family, { parameters }]) => (key in parameters ? family : []));
  return { key, name, initial, when: is("family", ...owners) };
});

export const parameterFields = eachParameter.map(
  ({ name, ...field }): Field => ({
    kind: "number",
    label: name.replace(/^[a-z](?!f$)/, (first) => first.toUpperCase()),
    across: 2,
    ...field,
  }),
);

/** A list of further values for each parameter, as `others`. */
export const overlayFields = eachParameter.map(
  ({ key, name, when }): Field => ({
    kind: "list",
    key: `others.${key}`,
    label: `Other ${name}`,
    optional: true,
    local: true,
    owns: Array.from({ length: 12 }, (_, index) => `distributions.${index}.${key}`),
    across: 2,
    when,
  }),
);

/** The parameters that apply. A t distribution is central unless it says otherwise. */
export const parametersOf = (distribution: Distribution) =>
  (Object.keys(families[distribution.family ?? "normal"].parameters) as Parameter[])
    .map((key) => [key, distribution[key] ?? 0] as const)
    .filter(([key, value]) => key !== "ncp" || value !== 0);

export function nameOf(distribution: Distribution): string {
  const values = parametersOf(distribution).map(([key, value]) => `${parameters[key][0]} ${plain(value)}`);
  return `${families[distribution.family ?? "normal"].label} (${values.join(", ")})`;
}
