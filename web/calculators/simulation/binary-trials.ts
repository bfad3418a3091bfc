// What both of the binary crossover simulations share.
import type { Result } from "../../../wasm/api/public.js";
import { FieldError } from "../../form/field-error.js";
import type { Field } from "../../form/fields.js";
import { curvesFigure, type Series } from "../../plots/curves.js";
import { muted } from "../../plots/figure.js";
import { count, significant } from "../../words/format.js";
import { unbroken } from "./lab.js";

export const kurosawa =
  "Kurosawa, Shimokawa and Miyaoka (2017), Biostatistics and Biometrics Open Access Journal 3, 555622.";

export const publishedSizes = "40 60 80 100 200";

export interface Sizes {
  sizes: (number | null)[];
}

export const sizesField: Field = {
  kind: "list",
  key: "sizes",
  label: "Subjects in the trial, N",
  hint: "Up to six sizes. Half of the subjects get each sequence.",
  local: true,
  owns: ["n"],
};

export const sizeLabel = (n = 0) => unbroken(`N = ${count(n)}`);

const mostSizes = 6;

export function sizesOf({ sizes }: Sizes): number[] {
  const distinct = [...new Set(sizes.filter((n) => n !== null))].sort((a, b) => a - b);
  if (distinct.length >= 1 && distinct.length <= mostSizes) return distinct;
  throw new FieldError("sizes", `Needs 1 to ${mostSizes} sizes, but has ${distinct.length}.`);
}

/** Normal quantile plots, with the line that a standard normal statistic would follow. */
export function quantilesFigure(title: string, label: string, plots: (readonly [string, Result.Curve | undefined])[]) {
  const series = plots.flatMap(([label, curve]): Series[] => (curve?.x.length ? [{ label, curve }] : []));
  const ends = series.map(({ label, curve: { y } }) => {
    return `${label}: ${significant(y[0] ?? 0)} to ${significant(y[y.length - 1] ?? 0)}.`;
  });
  const diagonal = { curve: { x: [-3.5, 3.5], y: [-3.5, 3.5] }, colour: muted, dash: "", thin: true };
  const axes = { x: { label: "Standard normal quantile" }, y: { label }, height: 260 };
  const alt = `The range of the quantiles. ${ends.join(" ")}`;
  return series.length > 0 && curvesFigure({ title, alt, ...axes, series: [...series, diagonal] });
}

/** A data frame of the trial: two rows for each subject, with `a` for treatment A and `ab` for that sequence. */
export const rTrial = `trial <- function(n) transform(
  data.frame(id = rep(1:n, each = 2), period = 0:1, ab = rep(as.numeric(1:n <= ceiling(n / 2)), each = 2)),
  a = abs(ab - period))
transition <- function(d) {
  last <- c(0, head(d$y, -1))
  glm(y ~ a + I(period * last) + I(period * (1 - last)), binomial, d)
}`;
