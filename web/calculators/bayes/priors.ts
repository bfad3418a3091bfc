// A prior as form fields, in words and in Stan.
import type { Result, Stats } from "../../../wasm/api/public.js";
import { type Dynamic, type Field, is, type NumberField, type Option, onlyWhen, resolve } from "../../form/fields.js";
import { plain } from "../../words/format.js";

type Prior = Result.Prior;
type Family = Prior["family"];
type Parameter = "location" | "scale" | "df" | "shape" | "rate";

/** Parameters are in Stan's order. */
const families: Record<Family, { name: string; stan: string; parameters: Parameter[] }> = {
  normal: { name: "normal", stan: "normal", parameters: ["location", "scale"] },
  studentT: { name: "Student t", stan: "student_t", parameters: ["df", "location", "scale"] },
  cauchy: { name: "Cauchy", stan: "cauchy", parameters: ["location", "scale"] },
  gamma: { name: "gamma", stan: "gamma", parameters: ["shape", "rate"] },
  exponential: { name: "exponential", stan: "exponential", parameters: ["rate"] },
  flat: { name: "flat", stan: "", parameters: [] },
};

const parameters: Record<Parameter, { label: string; initial: string }> = {
  location: { label: "Centre", initial: "0" },
  scale: { label: "Scale", initial: "1" },
  df: { label: "df", initial: "3" },
  shape: { label: "Shape", initial: "2" },
  rate: { label: "Rate", initial: "0.1" },
};

export const locationFamilies = ["normal", "studentT", "cauchy"] as const;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export interface PriorOptions {
  /** Offers to set the width by a statement about the value, or about its exponential. Needs `resolvePrior` in the core. */
  statement?: Dynamic<"value" | "ratio">;
  /** Offers, first, to set the width in SDs of the data. Needs the same. */
  inSds?: boolean;
  scaleSlider?: NumberField["slider"];
  /** What the choice of the default is called. */
  standard?: string;
}

function widthFields(key: string, { statement, inSds }: PriorOptions): Field[] {
  const about =
    (kind: string): Dynamic<boolean> =>
    (values, table) =>
      resolve(statement, values, table) === kind;
  const ways: Option[] = [
    ["parameters", "A number"],
    ["statement", "A statement"],
  ];
  if (inSds) ways.unshift(["sds", "The data's SD"]);
  const limit = { kind: "number", initial: "1.5" } as const;
  return [
    { kind: "choice", key: `${key}.by`, label: "Set its width by", local: true, options: ways },
    {
      kind: "number",
      key: `${key}.sds`,
      label: "Scale, in SDs of the data",
      hint: "10 is weak; 0.5 is sceptical.",
      initial: "10",
      slider: { min: 0.05, max: 10, step: 0.05 },
      when: is(`${key}.by`, "sds"),
    },
    ...onlyWhen(is(`${key}.by`, "statement"), [
      {
        kind: "number",
        key: `${key}.chance`,
        label: "There is this chance",
        initial: "0.15",
        slider: { min: 0.01, max: 0.49, step: 0.01 },
      },
      { ...limit, key: `${key}.above`, label: "that it is above", when: about("value") },
      { ...limit, key: `${key}.aboveRatio`, label: "that, without the log, it is above", when: about("ratio") },
    ]),
  ];
}

/** Choosing the default leaves the prior out of the input, so the core supplies it. */
export function priorFields(
  key: string,
  label: Dynamic<string>,
  allowed: readonly Family[],
  more: PriorOptions = {},
): Field[] {
  const familyKey = `${key}.family`;
  const options = allowed.map((family): Option => [family, capitalised(families[family].name)]);
  const field = (name: Parameter): Field => ({
    kind: "number",
    key: `${key}.${name}`,
    across: 2,
    when: is(familyKey, ...allowed.filter((family) => families[family].parameters.includes(name))),
    ...parameters[name],
    ...(name === "scale" && more.scaleSlider && { slider: more.scaleSlider, across: undefined }),
  });
  const widths = [field("scale"), field("rate")];
  const isProper = is(familyKey, ...allowed.filter((family) => family !== "flat"));
  return [
    { kind: "choice", key: familyKey, label, options: [["", more.standard ?? "Default (weak)"], ...options] },
    field("location"),
    field("df"),
    field("shape"),
    ...(more.statement
      ? onlyWhen(isProper, [...widthFields(key, more), ...onlyWhen(is(`${key}.by`, "parameters"), widths)])
      : widths),
  ];
}

/** The prior's density across a posterior's plot; none if it is flat. `ratio` if that plot is of the exponential. */
export async function priorOver(
  stats: Stats,
  prior: Prior | undefined,
  { density: { x } }: Result.Posterior,
  more: { least?: number; ratio?: boolean } = {},
): Promise<Result.Curve | undefined> {
  if (!prior || prior.family === "flat" || x.length === 0) return undefined;
  return stats.priorCurve({ prior, from: x[0] as number, to: x.at(-1) as number, ...more });
}

export function priorInWords(prior: Prior | undefined): string {
  const { name, parameters } = families[prior?.family ?? "flat"];
  const values = parameters.map((parameter) => plain(Number(prior?.[parameter]?.toPrecision(4))));
  return values.length > 0 ? `${name}(${values.join(", ")})` : name;
}

/** A flat prior needs no statement. */
export function priorInStan(name: string, prior: Prior | undefined): string | undefined {
  const { stan, parameters } = families[prior?.family ?? "flat"];
  return stan ? `  ${name} ~ ${stan}(${parameters.map((parameter) => prior?.[parameter]).join(", ")});` : undefined;
}
