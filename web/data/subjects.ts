import { FieldError } from "../form/field-error.js";
import { type Labelled, labelsOf } from "../table/codes.js";
import { eachRow, rowsWhere } from "../table/slices.js";
import type { Table } from "../table/table.js";
import { quoted } from "../words/format.js";

export interface Matched {
  /** Names the subject at a place among those with a row for at least one of the occasions. */
  subjectAt(place: number): string;
  /** For each occasion, each subject's row, or −1. */
  rows: Int32Array[];
  /** The rows that lack a subject or an occasion, and those of the subjects, by place, who are `lacking`. */
  leftOut(lacking: (place: number) => boolean): Promise<Int32Array>;
}

/** Lines up long data by subject, never by row order. A repeated subject is an error at the field `key`. */
export async function matchSubjects(
  table: Table,
  key: string,
  subject: Labelled,
  occasion: Labelled,
  wanted: readonly string[],
): Promise<Matched> {
  const rows = wanted.map(() => new Int32Array(subject.count).fill(-1));
  const rowsByCode = labelsOf(occasion).map((label) => rows[wanted.indexOf(label)]);
  const placeOf = new Int32Array(subject.count).fill(-1);
  const codeAt = new Int32Array(subject.count);
  let places = 0;
  await eachRow(subject.codes.length, (row) => {
    const who = subject.codes[row] as number;
    const when = occasion.codes[row] as number;
    const list = rowsByCode[when];
    if (!list || who < 0) return;
    if (placeOf[who] === -1) {
      codeAt[places] = who;
      placeOf[who] = places++;
    }
    const earlier = list[placeOf[who] as number] as number;
    if (earlier >= 0) {
      const both = `rows ${table.rowNumbers[earlier]} and ${table.rowNumbers[row]}`;
      throw new FieldError(
        key,
        `Subject ${quoted(subject.labelAt(who))} has ${quoted(occasion.labelAt(when))} twice: ${both}.`,
      );
    }
    list[placeOf[who] as number] = row;
  });
  const leftOut = (lacking: (place: number) => boolean) =>
    rowsWhere(subject.codes.length, (row) => {
      const who = subject.codes[row] as number;
      const when = occasion.codes[row] as number;
      return when < 0 || (rowsByCode[when] && (who < 0 || lacking(placeOf[who] as number)));
    });
  const subjectAt = (place: number) => subject.labelAt(codeAt[place] as number);
  return { subjectAt, rows: rows.map((list) => list.subarray(0, places)), leftOut };
}
