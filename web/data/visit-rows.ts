// A table with a row for each subject and period, any number of periods, a binary outcome and covariates.
import { chosen, type Field, type Option, type Values } from "../form/fields.js";
import { labelsOf } from "../table/codes.js";
import { holdsNumbers } from "../table/profile.js";
import { everyRow, rowsLacking } from "../table/slices.js";
import type { Column, Table } from "../table/table.js";
import { columnFields, numbersOf, pickedColumn, pickedColumns } from "./columns.js";
import { type Factor, factorOf, numbered, numbersIn, predictorOf, scoresBy } from "./labels.js";
import { binary } from "./outcomes.js";
import { type DataShape, sourceField, whileTable } from "./shape.js";
import { asOutcome, periodLevels, periods, subjects, treatmentLevels, treatments, visitPickers } from "./visits.js";

const outcome = binary(["column.value"]);
const roles = ["column.subject", "column.period", "column.value", "column.treatment"] as const;

const periodsInWords = (values: Values, table: Table | undefined) =>
  periods.columns(values, table).some((column) => !holdsNumbers(column));

const asOptions = (labels: string[]) => labels.map((label): Option => [label, label]);

const fields: Field[] = [
  ...columnFields([
    ...visitPickers({ none: "None", owns: ["treatment"] }).map((picker) => ({
      owns: [picker.key.replace("column.", "")],
      ...picker,
    })),
    { key: "column.value", label: "Outcome", suits: asOutcome(outcome.suits), owns: ["y"], across: 2 },
  ]),
  ...[subjects, periods, treatments].map((vocabulary) => vocabulary.spellingField),
  ...outcome.fields,
  {
    kind: "choice",
    key: "reference",
    label: "Compare the other treatments with",
    when: (values, table) => treatmentLevels(values, table).length > 0,
    options: (values, table) => asOptions(treatmentLevels(values, table)),
    initial: (values, table) => treatmentLevels(values, table).at(-1),
  },
  {
    kind: "order",
    key: "periodOrder",
    label: "Order of the periods",
    local: true,
    when: periodsInWords,
    options: (values, table) => asOptions(periodLevels(values, table)),
  },
  {
    kind: "several",
    key: "covariateColumns",
    label: "Covariates",
    local: true,
    owns: ["covariates"],
    options: (values, table) =>
      asOptions(
        (table?.columns ?? []).map(({ name }) => name).filter((name) => roles.every((key) => values[key] !== name)),
      ),
  },
];

async function periodNumbers(values: Values, table: Table, column: Column): Promise<Float64Array> {
  if (holdsNumbers(column)) return numbersOf(table, column, "column.period");
  periods.checkedLevels(values, table);
  const read = await periods.read(values, table, column);
  const order = chosen(values.periodOrder);
  const places = labelsOf(read).map((label) => order.indexOf(label) + 1);
  return scoresBy(read, (code) => places[code] as number);
}

export const visitRows: DataShape = {
  fields: [sourceField([]), ...whileTable(fields)],
  async fromTable(values, table) {
    const [subject, period] = pickedColumns(values, table, values["column.treatment"] ? roles : roles.slice(0, 3)) as [
      Column,
      Column,
    ];
    const treatment = pickedColumn(values, table, "column.treatment");
    const { lists, names } = await outcome.read(values, table);
    const covariates: [string, Float64Array | Factor][] = [];
    for (const column of table.columns.filter(({ name }) => chosen(values.covariateColumns).includes(name)))
      covariates.push([column.name, await predictorOf(table, column, "covariateColumns")]);
    const input = {
      subject: await numbered(await subjects.read(values, table, subject)),
      period: await periodNumbers(values, table, period),
      y: lists[0] as Float64Array,
      ...(treatment && { treatment: await factorOf(await treatments.read(values, table, treatment)) }),
    };
    const rows = await everyRow(input.y.length);
    return {
      input: { ...input, covariates: Object.fromEntries(covariates) },
      names: { ...names, outcome: values["column.value"] },
      rows: { period: rows, ...Object.fromEntries(covariates.map(([name]) => [`covariates.${name}`, rows])) },
      leftOut: await rowsLacking([...Object.values(input), ...covariates.map(([, list]) => list)].map(numbersIn)),
    };
  },
};
