// A prior as form fields, in words and in Stan.
import type { Result } from "../../../wasm/api/public.js";
import { type Field, is, type Option } from "../../form/fields.js";
import { plain } from "../../words/format.js";

type Prior = Result.Prior;
type Family = Prior["family"];
type Parameter = Exclude<keyof Prior, "family">;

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

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Choosing the default leaves the prior out of the input, so the core supplies it. */
export function priorFields(key: string, label: string, allowed: readonly Family[]): Field[] {
  const familyKey = `${key}.family`;
  const options = allowed.map((family): Option => [family, capitalised(families[family].name)]);
  const parameterFields = Object.entries(parameters).map(([name, field]): Field => {
    const users = allowed.filter((family) => families[family].parameters.includes(name as Parameter));
    return { kind: "number", key: `${key}.${name}`, across: 3, when: is(familyKey, ...users), ...field };
  });
  return [{ kind: "choice", key: familyKey, label, options: [["", "Default (weak)"], ...options] }, ...parameterFields];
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
