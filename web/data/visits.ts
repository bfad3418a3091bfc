// Tables with a row for each subject and period: the columns that say who, when and on which treatment.
import type { Values } from "../form/fields.js";
import type { Column, Table } from "../table/table.js";
import { headed, type Picker, type Suitability, suits } from "./columns.js";
import { Vocabulary } from "./labels.js";
import { naturally } from "./outcomes.js";

export const subjects = new Vocabulary(["column.subject"]);
export const periods = new Vocabulary(["column.period"]);
export const treatments = new Vocabulary(["column.treatment"]);

export const sequenceHeading = /seq|order|folge/i;

/** The columns that trial files carry beside the outcome. */
const isBookkeeping = ({ name }: Column) =>
  sequenceHeading.test(name) || /base|^(sex|gender|age|cent(re|er)|site)$/i.test(name);

export const asOutcome =
  (suitability: Suitability): Suitability =>
  (column) =>
    Math.min(suitability(column), isBookkeeping(column) ? 1 : Number.POSITIVE_INFINITY);

const headedLabels =
  (heading: RegExp, otherwise: Suitability = () => 0): Suitability =>
  (column) =>
    heading.test(column.name) ? 10 + suits.grouping(column) : isBookkeeping(column) ? 0 : otherwise(column);

export const visitPickers = (treatment: Partial<Picker> = {}): Picker[] => [
  {
    key: "column.subject",
    label: "Subjects",
    suits: headed(/^(u?subj|pat(ient)?[ _.-]?(id|n))/i, suits.subject),
    across: 2,
  },
  {
    key: "column.period",
    label: "Periods",
    suits: headedLabels(/period|^per$|^prd$|visit|phase|occasion|session|^(time|week|day|month)$/i),
    across: 2,
  },
  {
    key: "column.treatment",
    label: "Treatments",
    suits: headedLabels(/treat|trt|^(tmt|tx|rx)$|drug|formulation|condition|therapy|behandlung|diet/i, suits.grouping),
    across: 2,
    ...treatment,
  },
];

export const isControl = (label: string) => /^(placebo|control|sham|standard|ref|r$|p$|0$)/i.test(label);

/** In natural order, but with a control last, so that the others are compared with it. */
export const treatmentLevels = (values: Values, table: Table | undefined) =>
  treatments.levels(values, table).sort((a, b) => Number(isControl(a)) - Number(isControl(b)) || naturally(a, b));

export function periodLevels(values: Values, table: Table | undefined): string[] {
  const levels = periods.levels(values, table);
  return levels.every((level) => /\d|^(first|second|third|I+)\b/i.test(level)) ? levels.sort(naturally) : levels;
}
