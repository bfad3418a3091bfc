// Columns read as labels: groups, subjects, and outcomes in words.
import { FieldError } from "../form/field-error.js";
import type { Field, Option, Values } from "../form/fields.js";
import { clashes, clashesAmong, coded, coding, type Labelled, labelsOf, listedLabels } from "../table/codes.js";
import { holdsNumbers, mostLevels, profileOf } from "../table/profile.js";
import { atOnce, inTurns, numbersBy } from "../table/slices.js";
import type { Column, Table } from "../table/table.js";
import { listed, quoted } from "../words/format.js";
import { numbersOf, pickedColumn } from "./columns.js";

/** Labels as the core takes them, with codes from 1. */
export interface Factor {
  labels: string[];
  codes: Float64Array;
}

/** Each row's score, NaN where it is missing. */
export const scoresBy = ({ codes }: Labelled, scoreOf: (code: number) => number) =>
  numbersBy(codes.length, (row) => ((codes[row] as number) < 0 ? Number.NaN : scoreOf(codes[row] as number)));

export const numbered = (read: Labelled) => scoresBy(read, (code) => code + 1);

export const factorOf = async (read: Labelled): Promise<Factor> => ({
  labels: labelsOf(read),
  codes: await numbered(read),
});

/** A column of numbers as numbers, and any other as labels. */
export const predictorOf = async (table: Table, column: Column, key: string) =>
  holdsNumbers(column) ? numbersOf(table, column, key) : factorOf(await coded.soon(column));

export const numbersIn = (list: Float64Array | Factor) => ("codes" in list ? list.codes : list);

/** Reads labels from the columns picked at `keys`, which share one vocabulary. */
export class Vocabulary {
  private readonly spellingKey: string;

  constructor(private readonly keys: readonly [string, ...string[]]) {
    this.spellingKey = `spelling.${keys[0]}`;
  }

  columns(values: Values, table: Table | undefined): Column[] {
    return this.keys.flatMap((key) => pickedColumn(values, table, key) ?? []);
  }

  private clashes(values: Values, table: Table | undefined): string[][] {
    const columns = this.columns(values, table);
    if (columns.length === 1) return clashes.now(columns[0] as Column);
    return atOnce(
      clashesAmong(listedLabels([...new Set(columns.flatMap((column) => profileOf(column).levels ?? []))])),
    );
  }

  /** Each answer holds the labels that it is about, so that it never carries over to other data. */
  private answers(values: Values, table: Table | undefined): [Option, Option] {
    const about = this.clashes(values, table).slice(0, 5).join();
    return [
      [`merge ${about}`, "Merge them"],
      [`apart ${about}`, "Keep them apart"],
    ];
  }

  /** Asks about labels that differ only in case. It is shown only where there are some. */
  get spellingField(): Field {
    return {
      kind: "choice",
      key: this.spellingKey,
      label: "Labels that differ only in case",
      local: true,
      when: (values, table) => this.clashes(values, table).length > 0,
      options: (values, table) => [["", "Choose…"], ...this.answers(values, table)],
    };
  }

  private respeller(values: Values, table: Table | undefined): (label: string) => string {
    const merged = values[this.spellingKey]?.startsWith("merge") ? this.clashes(values, table) : [];
    const first = new Map(merged.flatMap((same) => same.map((label) => [label, same[0]])));
    return (label) => first.get(label) ?? label;
  }

  /** The distinct labels: numbers in rising order, words as they appear. None if there are too many to choose from. */
  levels(values: Values, table: Table | undefined): string[] {
    const columns = this.columns(values, table);
    const lists = columns.map((column) => profileOf(column).levels);
    if (lists.includes(undefined)) return [];
    const levels = [...new Set((lists.flat() as string[]).map(this.respeller(values, table)))];
    return columns.every(holdsNumbers) ? levels.sort((a, b) => Number(a) - Number(b)) : levels;
  }

  /** As `levels`, but it refuses columns that have too many, or none. */
  checkedLevels(values: Values, table: Table): string[] {
    const levels = this.levels(values, table);
    if (levels.length > 0) return levels;
    const crowded = this.columns(values, table).find((column) => !profileOf(column).levels);
    const reason = crowded && `${quoted(crowded.name)} has more than ${mostLevels} different values.`;
    throw new FieldError(this.keys[0], reason ?? "The column is empty.");
  }

  async read(values: Values, table: Table, column: Column): Promise<Labelled> {
    const [clash] = this.clashes(values, table);
    if (!clash) return coded.soon(column);
    if (!values[this.spellingKey]) {
      const remedies = this.answers(values, table).map(([answer, label]) => ({
        label,
        values: { [this.spellingKey]: answer },
      }));
      throw new FieldError(this.spellingKey, `Are ${listed(clash.map(quoted))} the same?`, remedies);
    }
    const { codes, labelAt } = await coded.soon(column);
    const respell = this.respeller(values, table);
    return inTurns(coding(codes.length, (row) => (codes[row] === -1 ? null : respell(labelAt(codes[row] as number)))));
  }

  /** Choices of one label each, which start on the first labels. */
  levelFields(fields: readonly { key: string; label: string; across?: 2 | 3 }[]): Field[] {
    return fields.map((field, index) => ({
      ...field,
      kind: "choice",
      local: true,
      when: (values, table) => this.levels(values, table).length > 0,
      options: (values, table) => this.levels(values, table).map((level) => [level, level]),
      hint: (values, table) => {
        const others = this.levels(values, table).filter((level) => fields.every(({ key }) => values[key] !== level));
        const names = [...others.slice(0, 5).map(quoted), ...(others.length > 5 ? ["more"] : [])];
        return index === fields.length - 1 && others.length > 0 ? `Not used: ${listed(names)}.` : undefined;
      },
      initial: (values, table) =>
        this.levels(values, table).find((level) => !fields.slice(0, index).some(({ key }) => values[key] === level)),
    }));
  }

  /** The labels chosen in the `levelFields` at these keys, which must all differ. */
  chosenLevels(values: Values, table: Table, keys: readonly string[]): string[] {
    const levels = this.checkedLevels(values, table);
    if (levels.length < keys.length) {
      throw new FieldError(this.keys[0], `Needs ${keys.length} labels, but has only ${listed(levels.map(quoted))}.`);
    }
    const chosen = keys.map((key) => values[key] ?? "");
    const repeat = chosen.findIndex((level, index) => chosen.indexOf(level) < index);
    if (repeat < 0) return chosen;
    throw new FieldError(keys[repeat] ?? "", `${quoted(chosen[repeat] ?? "")} is already in use. Choose another.`);
  }
}
