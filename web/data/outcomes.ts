// How the picked columns become the numbers of an outcome.
import { FieldError } from "../form/field-error.js";
import { chosen, type Field, onlyWhen, type Values } from "../form/fields.js";
import { labelsOf } from "../table/codes.js";
import { holdsNumbers, profileOf } from "../table/profile.js";
import type { Column, Table } from "../table/table.js";
import { listed, quoted } from "../words/format.js";
import { namesSubjects, numbersOf, pickedColumns, type Suitability, suits } from "./columns.js";
import { scoresBy, Vocabulary } from "./labels.js";
import type { Names } from "./shape.js";

export interface Outcome {
  suits: Suitability;
  /** What else must be asked. They go below the pickers. */
  fields: Field[];
  /** A list for each picker, NaN where missing. */
  read(values: Values, table: Table): Promise<{ lists: Float64Array[]; names: Partial<Names> }>;
}

/** Takes the keys of the fields that pick the outcome's columns. */
export type OutcomeKind = (keys: readonly [string, ...string[]]) => Outcome;

export const numeric: OutcomeKind = (keys) => ({
  suits: suits.measurement,
  fields: [],
  async read(values, table) {
    const lists: Float64Array[] = [];
    for (const [index, column] of pickedColumns(values, table, keys).entries())
      lists.push(await numbersOf(table, column, keys[index] ?? ""));
    return { lists, names: {} };
  },
});

const scored = (words: Vocabulary, values: Values, table: Table, score: (label: string) => number) =>
  Promise.all(
    words.columns(values, table).map(async (column) => {
      const read = await words.read(values, table, column);
      const scores = labelsOf(read).map(score);
      return scoresBy(read, (code) => scores[code] as number);
    }),
  );

const knownScales = [
  "none|absent|minimal|slight|mild|moderate|marked|severe|very severe|extreme",
  "strongly disagree|disagree|somewhat disagree|neutral|somewhat agree|agree|strongly agree",
  "very poor|poor|fair|good|very good|excellent",
  "very low|low|medium|moderate|high|very high",
  "never|rarely|sometimes|often|always",
  "much worse|worse|same|unchanged|better|much better",
].map((scale) => scale.split("|"));

/** The order of labels that belong to a familiar scale. */
function familiarOrder(labels: string[]): string[] | undefined {
  const scale = knownScales.find((steps) => labels.every((label) => steps.includes(label.toLowerCase())));
  return scale && labels.toSorted((a, b) => scale.indexOf(a.toLowerCase()) - scale.indexOf(b.toLowerCase()));
}

export const naturally = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true });

/** Numbers as they are. Labels become 1, 2, … in the user's order, and are given as `names.levels`. */
export const ordinal: OutcomeKind = (keys) => {
  const words = new Vocabulary(keys);
  const isWords = (column: Column) => profileOf(column).texts > 0 && !holdsNumbers(column);
  const inWords = (values: Values, table: Table | undefined) => words.columns(values, table).some(isWords);
  const order: Field = {
    kind: "order",
    key: "order",
    label: "Order of the scale, lowest first",
    local: true,
    options(values, table) {
      const levels = words.levels(values, table);
      return (familiarOrder(levels) ?? levels.sort(naturally)).map((level) => [level, level]);
    },
  };
  return {
    suits(column) {
      if (!isWords(column)) return suits.measurement(column);
      return familiarOrder(profileOf(column).levels ?? ["?"]) ? 5 : Number(suits.grouping(column) === 3) * 2;
    },
    fields: onlyWhen(inWords, [words.spellingField, order]),
    async read(values, table) {
      pickedColumns(values, table, keys);
      if (!inWords(values, table)) return numeric(keys).read(values, table);
      const labels = words.checkedLevels(values, table).sort().join();
      const levels = chosen(values.order);
      const lists = await scored(words, values, table, (label) => levels.indexOf(label) + 1);
      if (familiarOrder(levels) || values["agreed.order"] === labels) return { lists, names: { levels } };
      const agree = { label: "This order is right", values: { "agreed.order": labels } };
      throw new FieldError("order", "Put the labels in order, lowest first.", [agree]);
    },
  };
};

const successWord = /^(1|y|yes|true|success|positive|present|ja|oui)$/i;

/** Under the coding 1 and 2, either could be the success. */
const likelySuccess = (levels: string[]) =>
  levels.includes("2") ? undefined : levels.find((level) => successWord.test(level));

/** 1 for the label that the user calls a success, which is given as `names.success`, and 0 for the other. */
export const binary: OutcomeKind = (keys) => {
  const words = new Vocabulary(keys);
  const success: Field = {
    kind: "choice",
    key: "success",
    label: "Which is the success",
    local: true,
    options: (values, table) => [["", "Choose…"], ...words.levels(values, table).map((one) => [one, one] as const)],
    initial: (values, table) => likelySuccess(words.levels(values, table)),
  };
  return {
    suits(column) {
      const { levels = [] } = profileOf(column);
      const distinct = new Set(levels.map((level) => level.toLowerCase())).size;
      if (distinct === 0 || distinct > 2 || namesSubjects(column)) return 0;
      return suits.grouping(column) === 4 ? 1 : likelySuccess(levels) ? 3 : 2;
    },
    fields: [words.spellingField, success],
    async read(values, table) {
      pickedColumns(values, table, keys);
      const failures = words.checkedLevels(values, table).filter((level) => level !== values.success);
      const lists = await scored(words, values, table, (label) => Number(label === values.success));
      if (!values.success) throw new FieldError("success", "Choose the label that counts as a success.");
      if (failures.length > 1 && values["agreed.failures"] !== failures.join()) {
        const agree = { label: "Count them all as failures", values: { "agreed.failures": failures.join() } };
        const others = listed([...failures.slice(0, 6).map(quoted), ...(failures.length > 6 ? ["more"] : [])]);
        throw new FieldError("success", `There is more than one other label: ${others}.`, [agree]);
      }
      return { lists, names: { success: values.success } };
    },
  };
};
