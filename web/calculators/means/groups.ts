// A sample as the t-tests take it and report it: values, or summary figures.
import type { Input, Result } from "../../../wasm/api/public.js";
import { nameOf } from "../../data/shape.js";
import { type Field, is, isNot, type Values } from "../../form/fields.js";
import type { Axis } from "../../plots/figure.js";
import { count, scaledTo } from "../../words/format.js";
import { r, rAssign } from "../../words/r-code.js";
import type { Handover, ResultTable } from "../calculator.js";

export type Sample = Input.TwoSampleTInput["x"];

export const isSummary = (sample: Sample): sample is Input.SummaryFigures => "n" in sample;

export const spreadField: Field = {
  kind: "choice",
  key: "spread",
  label: "The spread is given as",
  local: true,
  inline: true,
  options: [
    ["sd", "SD"],
    ["se", "Standard error"],
  ],
};

/** The n, mean and SD or SE at `key`. They follow `spreadField`. With a `role`, the labels carry that group's name. */
export function figureFields(key: string, role?: "x" | "y"): Field[] {
  const field = (figure: string, label: string): Field => ({
    kind: "number",
    key: `${key}.${figure}`,
    label: (values: Values) => (role ? `${label}, ${nameOf(values, role)}` : label),
    across: 3,
  });
  return [
    field("n", "n"),
    field("mean", "Mean"),
    { ...field("sd", "SD"), when: isNot("spread", "se") },
    { ...field("se", "SE"), when: is("spread", "se") },
  ];
}

export const dataAxis = (outcome: string, log = false): Axis => ({
  label: log ? `${outcome} (log scale)` : outcome,
  log,
});

const geometric = ({ geometricMean = 0, sd }: Result.Group) => scaledTo(geometricMean * sd)(geometricMean);

export function groupsTable(groups: [string, Result.Group][], title = "Groups"): ResultTable {
  const log = groups.some(([, group]) => group.geometricMean !== undefined);
  const format = scaledTo(Math.max(...groups.map(([, group]) => group.sd)));
  return {
    title,
    columns: ["", "n", ...(log ? ["Geometric mean", "Mean of logs", "SD of logs"] : ["Mean", "SD"])],
    rows: groups.map(([name, group]) => [
      name,
      count(group.n),
      ...(log ? [geometric(group)] : []),
      format(group.mean),
      format(group.sd),
    ]),
  };
}

/** "5.2 (SD 1.1, n = 9)", or on the log scale the geometric mean. */
export function groupInWords(group: Result.Group): string {
  const format = scaledTo(group.sd);
  const size = `n = ${count(group.n)}`;
  return group.geometricMean
    ? `${geometric(group)} (${size})`
    : `${format(group.mean)} (SD ${format(group.sd)}, ${size})`;
}

/** R's t.test takes no summary figures, so this makes values that have them. */
export const withSummary = ({ n, mean, sd }: { n: number; mean: number | string; sd: number | string }) =>
  r(`${mean} + ${sd} * as.vector(scale(seq_len(${n})))`);

export const assignSample = (key: string, sample: Sample, group: Result.Group, name: string) =>
  rAssign(key, isSummary(sample) ? withSummary(group) : sample, name);

export const toRanks = (calculator: string): Handover => ({
  label: "Rank-based analysis of these data",
  calculator,
  values: {},
  withData: true,
});

export const toBayes = (calculator: string, log = false, more: Values = {}): Handover => ({
  label: "Bayesian analysis of these data",
  calculator,
  values: { log: String(log), ...more },
  withData: true,
});
