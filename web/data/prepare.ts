// What a form needs to know of a large table, worked out between frames before the form is laid out.
import { clashes, coded } from "../table/codes.js";
import { profiles } from "../table/profile.js";
import { inTurns, type Steps, sliceLength } from "../table/slices.js";
import type { Table } from "../table/table.js";
import { namesSubjects } from "./columns.js";

const prepared = new WeakSet<Table>();

export const isPrepared = (table: Table) =>
  prepared.has(table) || table.rowNumbers.length * table.columns.length <= 5 * sliceLength;

function* preparing(table: Table, signal?: AbortSignal): Steps<void> {
  for (const column of table.columns) {
    signal?.throwIfAborted();
    yield* profiles.steps(column);
    yield* clashes.steps(column);
    if (namesSubjects(column)) yield* coded.steps(column);
    yield;
  }
  prepared.add(table);
}

export const prepare = (table: Table, signal?: AbortSignal) => inTurns(preparing(table, signal));
