import { atOnce, inTurns, type Steps } from "./slices.js";
import type { Column } from "./table.js";

/** Something worked out once for each column. Whoever asks goes on from where others have got to. */
export class ColumnFact<T> {
  private readonly begun = new WeakMap<Column, { steps: Steps<T>; last?: IteratorResult<void, T> }>();

  constructor(private readonly work: (column: Column) => Steps<T>) {}

  *steps(column: Column): Steps<T> {
    const progress = this.begun.get(column) ?? { steps: this.work(column) };
    this.begun.set(column, progress);
    while (!progress.last?.done) {
      progress.last = progress.steps.next();
      if (!progress.last.done) yield;
    }
    return progress.last.value;
  }

  /** For a form, which cannot wait. `prepare` sees to it that nothing long is left to do. */
  readonly now = (column: Column): T => atOnce(this.steps(column));

  readonly soon = (column: Column): Promise<T> => inTurns(this.steps(column));
}
