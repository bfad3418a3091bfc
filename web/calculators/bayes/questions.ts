// The probability of any threshold or range, or of two at once, from the draws that are already there.
import { InputError } from "../../../wasm/api/errors.js";
import type { Result, Stats } from "../../../wasm/api/public.js";
import { type Dynamic, type Field, is, type Option, onlyWhen, resolve, type Section } from "../../form/fields.js";
import { plain, probability, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";

/** A quantity that can be asked about. `key` is its name among the result's draws. */
export interface Askable {
  key: string;
  label: Dynamic<string>;
  when?: Dynamic<boolean>;
}

export interface Condition {
  key: string;
  above?: number | undefined;
  below?: number | undefined;
}

type Typed = { of?: string } & Record<string, unknown>;

/** The local values of `questionSection`. Each quantity keeps its own limits, so none is read in another's units. */
export interface QuestionValues {
  ask?: Typed;
  also?: Typed;
}

export interface Question {
  /** The chosen quantity, with whatever limits were given. */
  first: Condition;
  /** The conditions that have a limit, and each one's own probability. */
  parts: (Condition & Result.PosteriorProbability)[];
  /** Of all of them at once; absent if no limit was given. */
  whole?: Result.PosteriorProbability;
}

function conditionFields(role: "ask" | "also", label: string, askables: readonly Askable[], none: Option[]): Field[] {
  const limit = { kind: "number", local: true, optional: true, across: 2 } as const;
  return [
    {
      kind: "choice",
      key: `${role}.of`,
      label,
      local: true,
      options: (values, table) => [
        ...none,
        ...askables
          .filter(({ when }) => resolve(when ?? true, values, table))
          .map(({ key, label }): Option => [key, resolve(label, values, table)]),
      ],
    },
    ...askables.flatMap(({ key }) =>
      onlyWhen(is(`${role}.of`, key), [
        { ...limit, key: `${role}.${key}.above`, label: "is above" },
        { ...limit, key: `${role}.${key}.below`, label: "and below" },
      ]),
    ),
  ];
}

/** The first quantity that applies is chosen to begin with. */
export const questionSection = (askables: readonly Askable[]): Section => ({
  title: "Ask the posterior",
  fields: [
    ...conditionFields("ask", "The probability that", askables, []),
    ...(askables.length > 1 ? conditionFields("also", "and, at the same time,", askables, [["", "nothing more"]]) : []),
  ],
});

export async function askPosterior(
  stats: Stats,
  local: QuestionValues,
  fit: { draws: object; sampling: Result.SamplingReport },
): Promise<Question> {
  const typed = (role: "ask" | "also"): Condition => {
    const key = local[role]?.of ?? "";
    return { key, ...(local[role]?.[key] as object | undefined) };
  };
  const chanceOf = (conditions: Condition[]) =>
    stats.posteriorProbability({
      chains: fit.sampling.chains,
      conditions: conditions.map(({ key, ...limits }) => ({ ...limits, draws: Reflect.get(fit.draws, key) })),
    });
  const parts: Question["parts"] = [];
  for (const role of ["ask", "also"] as const) {
    const condition = typed(role);
    if (condition.above === undefined && condition.below === undefined) continue;
    const chance = await chanceOf([condition]).catch((error) => {
      throw error instanceof InputError ? new InputError(`${role}.${condition.key}.below`, error.reason) : error;
    });
    parts.push({ ...condition, ...chance });
  }
  const whole =
    parts.length > 1 ? await chanceOf(parts.map(({ key, above, below }) => ({ key, above, below }))) : parts[0];
  return { first: typed("ask"), parts, whole };
}

/** A share of draws. Closer than this to 0 or 1 it rests on a few dozen of them. */
export const sampledProbability = (share: number) => probability(share, 0.001);

function limitsInWords({ above, below }: Condition): string {
  if (above === undefined) return `below ${plain(below as number)}`;
  return below === undefined ? `above ${plain(above)}` : `between ${plain(above)} and ${plain(below)}`;
}

/** `nameOf` gives a quantity as it reads in a sentence, such as "the odds ratio". */
export function questionSentence({ parts, whole }: Question, nameOf: (key: string) => string): string | undefined {
  if (!whole) return undefined;
  const statement = parts.map((part) => `${nameOf(part.key)} is ${limitsInWords(part)}`).join(" and ");
  const asides = [
    whole.mcse > 0 && `Monte Carlo error ${significant(whole.mcse, 1)}`,
    parts.length > 1 && `separately, ${parts.map((part) => sampledProbability(part.probability)).join(" and ")}`,
  ].filter(Boolean);
  const aside = asides.length > 0 ? ` (${asides.join("; ")})` : "";
  return `The probability that ${statement} is ${sampledProbability(whole.probability)}${aside}.`;
}

/** `inR` gives the R expression for a quantity's draws. */
export function questionInR({ parts }: Question, inR: (key: string) => string): string {
  const tests = parts.flatMap(({ key, above, below }) => [
    ...(above === undefined ? [] : [`${inR(key)} > ${above}`]),
    ...(below === undefined ? [] : [`${inR(key)} < ${below}`]),
  ]);
  return rLines(tests.length > 0 && `mean(${tests.join(" & ")})`);
}
