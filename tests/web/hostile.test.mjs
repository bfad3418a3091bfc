// Seeded edge and hostile values, through every call and every calculator. $ROUNDS and $SEED make a longer search.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { load } from "credence";
import { paces } from "../../wasm/api/generated/calls.ts";
import { formOf, present } from "../../web/calculators/evaluate.ts";
import { calculators } from "../../web/calculators/index.ts";
import * as marks from "../../web/plots/marks.ts";
import { exampleCalls, outcomeOf, shortened } from "../support/calculators.mjs";
import { seeded } from "../support/random.mjs";

const rounds = Number(process.env.ROUNDS ?? 30);
const seed = Number(process.env.SEED ?? 1);
/** Only turns a hang into a failure that names its input. */
const givenUpMs = 120_000;

const numbers = [0, -1, 1, 2, 0.5, 1e-9, 1 - 1e-15, 1e9, 1e15, 1e-300, 1e300, -1e300, 5e-324, Infinity, -Infinity];

function generator() {
  const { uniform } = seeded(seed);
  const pick = (list) => list[Math.floor(uniform() * list.length)];
  const lists = [
    () => [],
    (list) => list.slice(0, 1),
    (list) => list.slice(0, 2),
    (list) => list.map(() => list[0]),
    (list) => list.map(() => null),
    (list) => list.map((value) => value * 1e300),
    (list) => list.map((value) => value * 1e-300),
    (list) => list.map((value) => value + 1e15),
    (list) => list.map((value) => -value),
    (list) => list.with(0, pick(numbers)),
    (list) => list.with(-1, pick(numbers)),
  ];
  return { pick, spoil: (value) => (typeof value === "number" ? pick(numbers) : pick(lists)([...value])) };
}

const isList = (value) => (Array.isArray(value) || ArrayBuffer.isView(value)) && typeof value[0] === "number";

/** Each number and each list of numbers, as its parent and its key. */
const leavesOf = (part) =>
  Object.entries(part).flatMap(([key, value]) => {
    if (typeof value === "number" || isList(value)) return [[part, key]];
    return typeof value === "object" && value ? leavesOf(value) : [];
  });

const stats = await load({ workers: 1 });
const examples = await exampleCalls(shortened);

for (const call of Object.keys(paces)) {
  test(`${call} gives a result without NaN, or an error that names a field`, async () => {
    const { pick, spoil } = generator();
    const inputs = examples.filter((example) => example.call === call).map(({ input }) => input);
    assert.ok(inputs.length > 0, "No example makes this call.");
    // This one call hands the data back, with their missing values.
    const isFaulty = ([parent, key]) => call !== "rescale" && parent[key].some?.(Number.isNaN);
    const faults = [];
    for (let round = 0; round < rounds; round++) {
      const input = structuredClone(pick(inputs));
      const changes = Array.from({ length: 1 + (round % 2) }, () => pick(leavesOf(input)));
      for (const [parent, key] of new Map(changes.map((leaf) => [leaf[1], leaf])).values())
        parent[key] = spoil(parent[key]);
      const fault = await stats[call](input, { signal: AbortSignal.timeout(givenUpMs) }).then(
        (result) => leavesOf(result).find(isFaulty)?.[1].concat(" has NaN"),
        (error) => (error.field ? undefined : error.message),
      );
      if (fault) faults.push(`${fault}: ${inspect(input, { depth: 4, maxArrayLength: 4, breakLength: Infinity })}`);
    }
    assert.deepEqual(faults, []);
  });
}

for (const calculator of calculators) {
  test(`${calculator.id} shows a result without NaN, or an error at a field`, async () => {
    const { pick, spoil } = generator();
    const faults = [];
    for (let round = 0; round < rounds / 2; round++) {
      const { title, values } = pick(calculator.examples);
      const form = formOf(calculator, shortened(values));
      const fields = form.sections.flatMap((section) => section.fields);
      const { key, kind } = pick(fields.filter((field) => field.kind === "number" || field.kind === "list"));
      const spoilt = spoil(
        kind === "number"
          ? 1
          : form.values[key]
              .trim()
              .split(/[\s,]+/)
              .map(Number),
      );
      const text = [spoilt]
        .flat()
        .map((value) => String(value ?? "NA").replace("Infinity", "1e999"))
        .join(" ");
      const fault = await outcomeOf(calculator.id, { ...shortened(values), [key]: text })
        .then(({ view, errors }) => {
          if (errors) return errors.find(({ field }) => !field)?.reason;
          const figures = present(view.figures);
          for (const figure of figures) figure.marks(marks, 600);
          const words = [view.answer, present(view.notes), view.paragraph, view.tables, figures.map(({ alt }) => alt)];
          return /.{0,40}(NaN|Infinity|\[object).{0,40}/.exec(JSON.stringify(words))?.[0];
        })
        .catch((error) => error.stack);
      if (fault) faults.push(`${title}, ${key} = ${text.slice(0, 60)}: ${fault}`);
    }
    assert.deepEqual(faults, []);
  });
}
