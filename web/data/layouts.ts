// The ways in which a table can hold one sample, two groups or pairs. Each gives the lists `x` and `y`.
import { type Field, is, onlyWhen, type Values } from "../form/fields.js";
import { labelsOf } from "../table/codes.js";
import { holdsNumbers, profileOf } from "../table/profile.js";
import { everyRow, rowsLacking, rowsWhere, valuesAt } from "../table/slices.js";
import type { Column, Table } from "../table/table.js";
import { columnFields, pickedColumns, repeatsSubjects, suits } from "./columns.js";
import { Vocabulary } from "./labels.js";
import type { OutcomeKind } from "./outcomes.js";
import { nameField, type TableData } from "./shape.js";
import { matchSubjects } from "./subjects.js";

export interface Layout {
  fields: Field[];
  read(values: Values, table: Table): Promise<TableData<{ x: Float64Array; y?: Float64Array }>>;
}

const groups = new Vocabulary(["column.group"]);
const subjects = new Vocabulary(["column.subject"]);

/** A subject has several occasions, where a treatment column may only name the subject's arm. */
const suitsConditions = (column: Column) => suits.grouping(column) * (/occasion|visit|time/i.test(column.name) ? 2 : 1);

/** A bare code such as 1 means nothing in a sentence without its column's name. */
export const groupName = (column: Column, label = "") => (holdsNumbers(column) ? `${column.name} ${label}` : label);

/** The rows of the groups chosen at `keys`. */
async function splitByGroup(values: Values, table: Table, list: Float64Array, keys: string[]) {
  const [, column] = pickedColumns(values, table, ["column.value", "column.group"]);
  const read = await groups.read(values, table, column);
  const { codes } = read;
  const chosen = groups.chosenLevels(values, table, keys);
  const wanted = chosen.map((label) => labelsOf(read).indexOf(label));
  const lacking = (row: number) => codes[row] === -1 || (Number.isNaN(list[row]) && wanted.includes(codes[row] ?? -1));
  return {
    names: chosen.map((label) => groupName(column, label)),
    rows: await Promise.all(wanted.map((code) => rowsWhere(list.length, (row) => codes[row] === code))),
    leftOut: await rowsWhere(list.length, lacking),
  };
}

export function oneColumn(kind: OutcomeKind): Layout {
  const outcome = kind(["column.value"]);
  return {
    fields: [
      ...columnFields([{ key: "column.value", label: "Column", suits: outcome.suits, owns: ["x"] }]),
      ...outcome.fields,
      ...columnFields([{ key: "column.group", label: "Use only one group of", none: "No: use all rows" }]),
      groups.spellingField,
      ...groups.levelFields([{ key: "group.x", label: "Group" }]),
    ],
    async read(values, table) {
      const { lists, names } = await outcome.read(values, table);
      const [list] = lists as [Float64Array];
      const part = values["column.group"] ? await splitByGroup(values, table, list, ["group.x"]) : undefined;
      const rows = part?.rows[0] ?? (await everyRow(list.length));
      const heading = `${values["column.value"]}${part ? ` (${part.names[0]})` : ""}`;
      return {
        input: { x: part ? await valuesAt(list, rows) : list },
        names: { ...names, outcome: heading, x: part?.names[0] ?? heading },
        rows: { x: rows },
        leftOut: part?.leftOut ?? (await rowsLacking([list])),
      };
    },
  };
}

function twoColumns(kind: OutcomeKind, paired: boolean): Layout {
  const outcome = kind(["column.x", "column.y"]);
  const noun = paired ? "condition" : "group";
  // The blanks below a smaller group are not missing values.
  const used = async (list: Float64Array) => {
    const last = paired ? list.length - 1 : (await rowsWhere(list.length, (row) => !Number.isNaN(list[row]))).at(-1);
    return list.subarray(0, (last ?? -1) + 1);
  };
  return {
    fields: [
      ...columnFields([
        { key: "column.x", label: `First ${noun}`, suits: outcome.suits, owns: ["x"], across: 2 },
        { key: "column.y", label: `Second ${noun}`, suits: outcome.suits, owns: ["y"], across: 2 },
      ]),
      ...outcome.fields,
      nameField("outcome", "What was measured"),
    ],
    async read(values, table) {
      const { lists, names } = await outcome.read(values, table);
      const [x, y] = (await Promise.all(lists.map(used))) as [Float64Array, Float64Array];
      const rows = await everyRow(table.rowNumbers.length);
      return {
        input: { x, y },
        names: { ...names, x: values["column.x"], y: values["column.y"] },
        rows: { x: rows, y: rows },
        leftOut: await rowsLacking([x, y]),
      };
    },
  };
}

async function pairBySubject(values: Values, table: Table, list: Float64Array, keys: string[]) {
  const [, group, subject] = pickedColumns(values, table, ["column.value", "column.group", "column.subject"]);
  const occasions = await groups.read(values, table, group);
  const chosen = groups.chosenLevels(values, table, keys);
  const who = await subjects.read(values, table, subject);
  const matched = await matchSubjects(table, "column.subject", who, occasions, chosen);
  const [x, y] = matched.rows as [Int32Array, Int32Array];
  const absent = (row = -1) => row < 0 || Number.isNaN(list[row]);
  return {
    names: chosen.map((label) => groupName(group, label)),
    rows: [x, y],
    leftOut: await matched.leftOut((place) => absent(x[place]) || absent(y[place])),
  };
}

function rowPerValue(kind: OutcomeKind, paired: boolean): Layout {
  const outcome = kind(["column.value"]);
  const noun = paired ? "condition" : "group";
  return {
    fields: [
      ...columnFields([
        { key: "column.value", label: "Values", suits: outcome.suits, owns: ["x", "y"], across: 2 },
        {
          key: "column.group",
          label: paired ? "Conditions" : "Groups",
          suits: paired ? suitsConditions : suits.grouping,
          across: 2,
        },
        ...(paired ? [{ key: "column.subject", label: "Subjects", suits: suits.subject }] : []),
      ]),
      ...(paired ? [subjects.spellingField] : []),
      groups.spellingField,
      ...groups.levelFields([
        { key: "group.x", label: `First ${noun}`, across: 2 },
        { key: "group.y", label: `Second ${noun}`, across: 2 },
      ]),
      ...outcome.fields,
    ],
    async read(values, table) {
      const { lists, names } = await outcome.read(values, table);
      const [list] = lists as [Float64Array];
      const split = await (paired ? pairBySubject : splitByGroup)(values, table, list, ["group.x", "group.y"]);
      const [x, y] = split.rows as [Int32Array, Int32Array];
      return {
        input: { x: await valuesAt(list, x), y: await valuesAt(list, y) },
        names: { ...names, x: split.names[0], y: split.names[1], outcome: values["column.value"] },
        rows: { x, y },
        leftOut: split.leftOut,
      };
    },
  };
}

function looksLong({ columns }: Table, kind: OutcomeKind, paired: boolean): boolean {
  if (paired && columns.some((column) => repeatsSubjects(column))) return true;
  const scores = columns.map(kind(["column.x"]).suits);
  const best = Math.max(...scores);
  const outcomes = columns.filter((_, index) => scores[index] === best);
  const others = columns.filter((column) => !outcomes.includes(column));
  if (outcomes.length === 1) return others.some((column) => suits.grouping(column) > 0);
  return !paired && others.some((column) => suits.grouping(column) > 2 || profileOf(column).levels?.length === 2);
}

/** Two groups or pairs, in a wide or a long table. */
export function wideOrLong(kind: OutcomeKind, paired: boolean): Layout {
  const layouts = { wide: twoColumns(kind, paired), long: rowPerValue(kind, paired) };
  return {
    fields: [
      {
        kind: "choice",
        key: "layout",
        label: "The table has",
        local: true,
        options: [
          ["wide", `A column for each ${paired ? "condition" : "group"}`],
          ["long", `One column of values, one of ${paired ? "conditions" : "groups"}`],
        ],
        initial: (_, table) => (table && looksLong(table, kind, paired) ? "long" : "wide"),
      },
      ...onlyWhen(is("layout", "wide"), layouts.wide.fields),
      ...onlyWhen(is("layout", "long"), layouts.long.fields),
    ],
    read: (values, table) => layouts[values.layout === "long" ? "long" : "wide"].read(values, table),
  };
}
