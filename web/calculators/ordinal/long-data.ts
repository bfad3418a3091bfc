// A table with a row for each measurement, and the choice of the model's terms.
import { InputError } from "../../../wasm/api/errors.js";
import type { Input } from "../../../wasm/api/public.js";
import { columnFields, pickedColumn, pickedColumns, repeatsSubjects, suits } from "../../data/columns.js";
import { type Factor, factorOf, numbered, numbersIn, predictorOf, Vocabulary } from "../../data/labels.js";
import { ordinal } from "../../data/outcomes.js";
import { type DataShape, sourceField, whileTable } from "../../data/shape.js";
import { chosen, type Field, type Option, type Section, type Values } from "../../form/fields.js";
import { typedNumber } from "../../form/typed-numbers.js";
import { holdsNumbers, profileOf } from "../../table/profile.js";
import { everyRow, rowsLacking } from "../../table/slices.js";
import type { Column, Table } from "../../table/table.js";

export type LongInput = Omit<Input.OrdinalModelInput, "y" | "predictors" | "cluster" | "compare" | "by"> & {
  compare?: string;
  by?: string;
  y: Float64Array;
  predictors: Record<string, Float64Array | Factor>;
  cluster?: Float64Array;
};

type Rule<T> = (values: Values, table: Table | undefined) => T;

const keys = { y: "column.value", subject: "column.subject", compare: "column.group", by: "column.visit" } as const;
const outcome = ordinal([keys.y]);
const subjects = new Vocabulary([keys.subject]);
const groups = new Vocabulary([keys.compare]);
const visits = new Vocabulary([keys.by]);

const namesVisits = ({ name }: Column) =>
  /visit|occasion|time\b|timepoint|week|month|day|period|session|wave/i.test(name);
const hasFewLevels = (column: Column) => (profileOf(column).levels?.length ?? Infinity) <= 12;
const namesCovariate = ({ name }: Column) => /^(age|sex|gender|dose|site|cent(re|er))$|baseline/i.test(name);
const suitsOutcome = (column: Column) =>
  Math.min(outcome.suits(column), (namesVisits(column) && hasFewLevels(column)) || namesCovariate(column) ? 1 : 5);
const asOptions = (columns: Column[]) => columns.map(({ name }): Option => [name, name]);

const named = (names: (string | undefined)[], table: Table | undefined) =>
  [...new Set(names)].flatMap((name) => table?.columns.find((column) => column.name === name) ?? []);
const mainPredictors: Rule<Column[]> = (values, table) => named([values[keys.compare], values[keys.by]], table);
const covariates: Rule<Column[]> = (values, table) => named(chosen(values.covariates), table);
const predictors: Rule<Column[]> = (values, table) => [...mainPredictors(values, table), ...covariates(values, table)];
const numeric: Rule<Column[]> = (values, table) => predictors(values, table).filter(holdsNumbers);
const continuous: Rule<Column[]> = (values, table) =>
  numeric(values, table).filter(({ name }) => !chosen(values.coded).includes(name));
const splined: Rule<Column[]> = (values, table) =>
  continuous(values, table).filter(({ name }) => chosen(values.splined).includes(name));

/** Every two predictors, but for the first two where they have a switch of their own. */
const furtherPairs: Rule<Option[]> = (values, table) =>
  predictors(values, table)
    .flatMap(({ name }, place, all) =>
      all.slice(0, place).map((other): Option => [JSON.stringify([other.name, name]), `${other.name} × ${name}`]),
    )
    .slice(values[keys.by] ? 1 : 0);

/** A choice of several, shown if there is anything to choose. */
const several = (key: string, label: string, options: Rule<Option[]>, more: Partial<Field> = {}) =>
  ({
    kind: "several",
    key,
    label,
    local: true,
    options,
    when: (values, table) => options(values, table).length > 0,
    ...more,
  }) as Field;

const dataFields: Field[] = [
  ...columnFields([
    { key: keys.y, label: "Outcome", suits: suitsOutcome, owns: ["y", "levels"], across: 2 },
    {
      key: keys.subject,
      label: "Subject",
      suits: (column) => Number(repeatsSubjects(column, 0.9)),
      none: "None: one row each",
      owns: ["cluster"],
      across: 2,
    },
    {
      key: keys.compare,
      label: "Compare",
      suits: (column) => Math.min(suits.grouping(column), namesVisits(column) ? 1 : 4),
      owns: ["predictors", "compare"],
      across: 2,
    },
    {
      key: keys.by,
      label: "At each visit",
      suits: (column) => Number(namesVisits(column) && hasFewLevels(column)),
      none: "None",
      owns: ["by"],
      across: 2,
    },
  ]),
  ...outcome.fields,
  ...[subjects, groups, visits].map(({ spellingField }) => spellingField),
  {
    kind: "choice",
    key: "against",
    label: "Against",
    local: true,
    when: (values, table) =>
      mainPredictors(values, table)
        .slice(0, 1)
        .some((column) => !holdsNumbers(column) || hasFewLevels(column)),
    options: (values, table) => groups.levels(values, table).map((level) => [level, level]),
    initial: (values, table) =>
      groups.levels(values, table).find((level) => /^(control|placebo|before|pre)/i.test(level)),
  },
  several("covariates", "Adjust for", (values, table) =>
    asOptions(table?.columns.filter(({ name }) => !Object.values(keys).some((key) => values[key] === name)) ?? []),
  ),
];

export const modelSection: Section = {
  title: "Model",
  fields: whileTable([
    {
      kind: "toggle",
      key: "varying",
      label: (values) => `Let the effect differ by visit (${values[keys.compare]} × ${values[keys.by]})`,
      local: true,
      initial: "true",
      owns: ["interactions"],
      when: (values) => Boolean(values[keys.by]),
    },
    several("coded", "Numbers that are categories", (values, table) => asOptions(numeric(values, table)), {
      initial: (values, table) =>
        JSON.stringify(
          mainPredictors(values, table)
            .filter(hasFewLevels)
            .map(({ name }) => name),
        ),
    }),
    several("splined", "Let the effect curve, by a spline", (values, table) => asOptions(continuous(values, table)), {
      owns: ["splines"],
    }),
    {
      kind: "choice",
      key: "knots",
      label: "Knots",
      local: true,
      inline: true,
      initial: "4",
      options: ["3", "4", "5", "6", "7"].map((knots) => [knots, knots]),
      when: (values, table) => splined(values, table).length > 0,
    },
    several("crossed", "Other interactions", furtherPairs, { owns: ["interactions"] }),
    {
      kind: "choice",
      key: "held",
      label: "Give estimates at a chosen value of",
      local: true,
      options: (values, table) => [["", "None: medians and first categories"], ...asOptions(covariates(values, table))],
      when: (values, table) => covariates(values, table).length > 0,
    },
    {
      kind: "text",
      key: "heldAt",
      label: "That value",
      local: true,
      owns: ["reference"],
      when: (values, table) => covariates(values, table).some(({ name }) => name === values.held),
    },
  ]),
};

async function predictorValues(values: Values, table: Table, column: Column) {
  const key = [keys.compare, keys.by].find((key) => values[key] === column.name);
  if (!key || holdsNumbers(column)) return predictorOf(table, column, key ?? "covariates");
  return factorOf(await (key === keys.by ? visits : groups).read(values, table, column));
}

function referencesOf(values: Values, table: Table): Record<string, string | number> {
  const compared = pickedColumn(values, table, keys.compare) as Column;
  const held = covariates(values, table).find(({ name }) => name === values.held);
  const entry = (column: Column, key: string) => {
    const text = values[key]?.trim() ?? "";
    return [column.name, holdsNumbers(column) ? typedNumber(key, text) : text];
  };
  return Object.fromEntries([
    ...(groups.levels(values, table).includes(values.against ?? "") &&
    (hasFewLevels(compared) || !holdsNumbers(compared))
      ? [entry(compared, "against")]
      : []),
    ...(held && values.heldAt?.trim() ? [entry(held, "heldAt")] : []),
  ]);
}

/** The core blames a predictor by its name, which says which field chose it. */
export function atItsPicker(error: unknown, { compare, by }: LongInput): unknown {
  if (!(error instanceof InputError && error.field.startsWith("predictors."))) return error;
  const name = error.field.slice("predictors.".length);
  return new InputError(name === compare ? keys.compare : name === by ? keys.by : "covariates", error.reason);
}

export const longData: DataShape = {
  fields: [sourceField([]), ...whileTable(dataFields)],
  async fromTable(values, table) {
    pickedColumns(values, table, [keys.y, keys.compare, ...[keys.subject, keys.by].filter((key) => values[key])]);
    const { lists, names } = await outcome.read(values, table);
    const subject = pickedColumn(values, table, keys.subject);
    const [compare, by] = mainPredictors(values, table).map(({ name }) => name);
    const offered = furtherPairs(values, table).map(([pair]) => pair);
    const read: [string, Float64Array | Factor][] = [];
    for (const column of predictors(values, table))
      read.push([column.name, await predictorValues(values, table, column)]);
    const input: LongInput = {
      y: lists[0] as Float64Array,
      predictors: Object.fromEntries(read),
      cluster: subject && (await numbered(await subjects.read(values, table, subject))),
      categorical: numeric(values, table).flatMap(({ name }) => (chosen(values.coded).includes(name) ? name : [])),
      splines: Object.fromEntries(splined(values, table).map(({ name }) => [name, Number(values.knots)])),
      interactions: [
        ...(compare && by && values.varying === "true" ? [[compare, by]] : []),
        ...chosen(values.crossed)
          .filter((pair) => offered.includes(pair))
          .map(chosen),
      ],
      reference: referencesOf(values, table),
      compare,
      by,
    };
    const used = [input.y, input.cluster ?? input.y, ...Object.values(input.predictors)];
    return {
      input,
      names: { ...names, outcome: values[keys.y] },
      rows: { y: await everyRow(input.y.length) },
      leftOut: await rowsLacking(used.map(numbersIn)),
    };
  },
};
