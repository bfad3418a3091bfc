// The ways in which a table can hold an AB/BA trial. Each gives every subject's sequence and two periods.
import { FieldError } from "../form/field-error.js";
import { type Field, is, onlyWhen, type Values } from "../form/fields.js";
import { labelsOf } from "../table/codes.js";
import { readerOf } from "../table/packed.js";
import { everyRow, numbersBy, rowsLacking, valuesAt } from "../table/slices.js";
import type { Table } from "../table/table.js";
import { listed, quoted } from "../words/format.js";
import { columnFields, headed, namesSubjects, pickedColumns, repeatsSubjects, suits } from "./columns.js";
import { scoresBy, Vocabulary } from "./labels.js";
import { groupName } from "./layouts.js";
import { naturally, type OutcomeKind } from "./outcomes.js";
import { type Names, nameField, type TableData } from "./shape.js";
import { matchSubjects } from "./subjects.js";
import * as visits from "./visits.js";

/** A sequence is 1 where the first treatment came first, 2 where it came second, and NaN where that is unknown. */
export interface TrialLists {
  sequence: Float64Array;
  period1: Float64Array;
  period2: Float64Array;
}

export interface TrialNames extends Names {
  /** Names the subject at a place in the lists, where the table has such names. */
  subjectAt?(place: number): string | undefined;
}

interface TrialLayout {
  fields: Field[];
  read(values: Values, table: Table): Promise<TableData<TrialLists> & { names: Partial<TrialNames> }>;
}

/** Level fields that start on the labels in this order. */
const startingOn = (order: (values: Values, table: Table | undefined) => string[], fields: Field[]): Field[] =>
  fields.map((field, index) => ({
    ...field,
    initial: (values, table) =>
      order(values, table).find((level) => index === 0 || level !== values[fields[0]?.key ?? ""]),
  }));

function chosenPeriods(values: Values, table: Table): string[] {
  const chosen = visits.periods.chosenLevels(values, table, ["period.first", "period.second"]);
  const all = visits.periods.levels(values, table);
  if (all.length === 2 || values["agreed.periods"] === all.join()) return chosen;
  const agree = { label: "Use these two periods only", values: { "agreed.periods": all.join() } };
  throw new FieldError("period.second", `This analysis takes two periods, but the table has ${all.length}.`, [agree]);
}

function rowPerPeriod(kind: OutcomeKind): TrialLayout {
  const outcome = kind(["column.value"]);
  const { subjects, periods, treatments } = visits;
  return {
    fields: [
      ...columnFields([
        ...visits.visitPickers({ owns: ["sequence"] }),
        {
          key: "column.value",
          label: "Outcome",
          suits: visits.asOutcome(outcome.suits),
          owns: ["period1", "period2"],
          across: 2,
        },
      ]),
      ...[subjects, periods, treatments].map((vocabulary) => vocabulary.spellingField),
      ...startingOn(
        visits.treatmentLevels,
        treatments.levelFields([
          { key: "treatment.x", label: "Compare", across: 2 },
          { key: "treatment.y", label: "with", across: 2 },
        ]),
      ),
      ...startingOn(
        visits.periodLevels,
        periods.levelFields([
          { key: "period.first", label: "First period", across: 2 },
          { key: "period.second", label: "Second period", across: 2 },
        ]),
      ),
      ...outcome.fields,
    ],
    async read(values, table) {
      const keys = ["column.subject", "column.period", "column.treatment", "column.value"] as const;
      const [subject, period, treatment] = pickedColumns(values, table, keys);
      const { lists, names } = await outcome.read(values, table);
      const [list] = lists as [Float64Array];
      const [who, when] = [await subjects.read(values, table, subject), await periods.read(values, table, period)];
      const given = await treatments.read(values, table, treatment);
      const matched = await matchSubjects(table, "column.subject", who, when, chosenPeriods(values, table));
      const compared = treatments.chosenLevels(values, table, ["treatment.x", "treatment.y"]);
      const [first, second] = matched.rows as [Int32Array, Int32Array];
      const places = labelsOf(given).map((label) => compared.indexOf(label) + 1);
      const refusal = (problem: string) => new FieldError("column.treatment", problem);
      /** 1 or 2, or 0 if the row or its treatment is missing. */
      const treatmentIn = (row: number) => {
        const code = given.codes[row] ?? -1;
        if (places[code] !== 0) return places[code] ?? 0;
        throw refusal(
          `Row ${table.rowNumbers[row]} has a third treatment, ${quoted(given.labelAt(code))}. This analysis is of two.`,
        );
      };
      const sequence = await numbersBy(first.length, (i) => {
        const [one, two] = [treatmentIn(first[i] as number), treatmentIn(second[i] as number)];
        if (one && one === two)
          throw refusal(
            `Subject ${quoted(matched.subjectAt(i))} has ${quoted(compared[one - 1] ?? "")} in both periods.`,
          );
        return one || (two ? 3 - two : Number.NaN);
      });
      const [period1, period2] = [await valuesAt(list, first), await valuesAt(list, second)];
      const [x, y] = compared.map((label) => groupName(treatment, label));
      return {
        input: { sequence, period1, period2 },
        names: { ...names, x, y, outcome: values["column.value"], subjectAt: matched.subjectAt },
        rows: { period1: first, period2: second },
        leftOut: await matched.leftOut((i) => [sequence, period1, period2].some((one) => Number.isNaN(one[i]))),
      };
    },
  };
}

const sequences = new Vocabulary(["column.sequence"]);

/** The treatment with which a sequence such as "FS", "Drug-Placebo" or "Drug first" starts, if its label says. */
function startOf(label: string, heading = ""): string | undefined {
  if (/^\p{L}{2}$/u.test(label)) return label[0];
  const start = /^(.+?)(?: first$|\s*(?:->|[-–/,>→]|\bthen\b)\s*\S)/i.exec(label)?.[1];
  return start ?? (/first|start|1$/i.test(heading) ? label : undefined);
}

/** The treatments' names as the sequences give them, the chosen sequence's first. */
function namesInSequences(values: Values, table: Table | undefined): string[] {
  const chosen = values["sequence.first"] ?? "";
  const labels = [chosen, sequences.levels(values, table).find((level) => level !== chosen) ?? ""];
  const [x, y] = labels.map((label) => startOf(label, values["column.sequence"]));
  return x && y && x !== y ? [x, y] : ["A", "B"];
}

function likelyFirstSequence(values: Values, table: Table | undefined, firstColumn = ""): string[] {
  const rank = (label: string) => {
    const start = (startOf(label, values["column.sequence"]) ?? label).toLowerCase();
    return firstColumn.toLowerCase().startsWith(start) ? -1 : Number(visits.isControl(start));
  };
  return sequences.levels(values, table).sort((a, b) => rank(a) - rank(b) || naturally(a, b));
}

/** A row for each subject, whose two columns are the periods or the treatments. */
function rowPerSubject(kind: OutcomeKind, byTreatment: boolean): TrialLayout {
  const keys = ["column.x", "column.y"] as const;
  const outcome = kind(keys);
  const suitsOutcome = visits.asOutcome(outcome.suits);
  const [labelX, labelY] = byTreatment ? ["Compare", "with"] : ["Period 1", "Period 2"];
  const treatmentName = (key: string, label: string, index: number): Field => ({
    kind: "text",
    key,
    label,
    local: true,
    across: 2,
    initial: (values, table) => namesInSequences(values, table)[index],
  });
  const [firstSequence] = startingOn(
    (values, table) => likelyFirstSequence(values, table, byTreatment ? values["column.x"] : ""),
    sequences.levelFields([{ key: "sequence.first", label: "Sequence that starts with the first treatment" }]),
  ) as [Field];
  return {
    fields: [
      ...columnFields([
        {
          key: "column.sequence",
          label: "Sequences",
          suits: headed(visits.sequenceHeading, suits.grouping),
          owns: ["sequence"],
        },
        { key: keys[0], label: labelX, suits: suitsOutcome, owns: ["period1"], across: 2 },
        { key: keys[1], label: labelY, suits: suitsOutcome, owns: ["period2"], across: 2 },
      ]),
      sequences.spellingField,
      byTreatment
        ? { ...firstSequence, label: (values) => `Sequence that starts with ${values["column.x"]}` }
        : firstSequence,
      ...(byTreatment
        ? []
        : [treatmentName("named.x", "First treatment", 0), treatmentName("named.y", "Second treatment", 1)]),
      ...outcome.fields,
      nameField("outcome", "What was measured"),
    ],
    async read(values, table) {
      const [column] = pickedColumns(values, table, ["column.sequence", ...keys]);
      const read = await sequences.read(values, table, column);
      const labels = labelsOf({ ...read, count: Math.min(read.count, 5) });
      if (labels.length !== 2) {
        const some = listed([...labels.slice(0, 4).map(quoted), ...(labels.length > 4 ? ["more"] : [])]);
        throw new FieldError("column.sequence", `Needs two sequences, but has ${some || "none"}.`);
      }
      const { lists, names } = await outcome.read(values, table);
      const [x, y] = lists as [Float64Array, Float64Array];
      const first = labels.indexOf(values["sequence.first"] ?? "");
      const sequence = await scoresBy(read, (code) => (code === first ? 1 : 2));
      const inPeriod = (own: Float64Array, other: Float64Array) =>
        byTreatment ? numbersBy(own.length, (row) => (sequence[row] === 2 ? other : own)[row] as number) : own;
      const [nameX, nameY] = (byTreatment ? keys : ["named.x", "named.y"]).map((key) => values[key]?.trim());
      const subject = table.columns.find(namesSubjects);
      const rows = await everyRow(x.length);
      return {
        input: { sequence, period1: await inPeriod(x, y), period2: await inPeriod(y, x) },
        names: {
          ...names,
          x: nameX || "A",
          y: nameY || "B",
          subjectAt: (row) => subject && readerOf(subject)(row)?.toString(),
        },
        rows: { period1: rows, period2: rows },
        leftOut: await rowsLacking([sequence, x, y]),
      };
    },
  };
}

function likelyLayout({ columns }: Table): string {
  const isPeriod = /period|visit|phase|week|session|^(per|p|y|t|resp\w*|outcome)[ _.-]?[12]$|^(first|second)$/i;
  const periodColumns = columns.filter(({ name }) => isPeriod.test(name));
  if (columns.some((column) => repeatsSubjects(column))) return "long";
  if (periodColumns.length === 1 && periodColumns.some((column) => suits.grouping(column) > 0)) return "long";
  return periodColumns.length >= 2 ? "periods" : "treatments";
}

export function trialLayout(kind: OutcomeKind): TrialLayout {
  const layouts: Record<string, TrialLayout> = {
    long: rowPerPeriod(kind),
    periods: rowPerSubject(kind, false),
    treatments: rowPerSubject(kind, true),
  };
  return {
    fields: [
      {
        kind: "choice",
        key: "trialLayout",
        label: "The table has",
        local: true,
        options: [
          ["long", "A row for each subject and period"],
          ["periods", "A column for each period"],
          ["treatments", "A column for each treatment"],
        ],
        initial: (_, table) => table && likelyLayout(table),
      },
      ...Object.entries(layouts).flatMap(([name, { fields }]) => onlyWhen(is("trialLayout", name), fields)),
    ],
    read: (values, table) => (layouts[values.trialLayout ?? ""] as TrialLayout).read(values, table),
  };
}
