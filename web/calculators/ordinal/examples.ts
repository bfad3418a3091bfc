import type { Values } from "../../form/fields.js";
import { tableOf } from "../../table/table.js";
import type { Example } from "../calculator.js";
import { bbr } from "../common.js";
import { sleep } from "../means/sleep.js";

export const harrell = "Harrell, Ordinal Models for Paired Data.";

const numbers = (list: string) => list.split(" ").map(Number);

const severities = (digits: string) =>
  [...digits].map((digit) => ["none", "mild", "moderate", "severe", "very severe"][Number(digit) - 1] ?? null);

const ratings: Example = {
  title: "A rating scale in words, with half pairs",
  source: "Simulated ratings. The ordinal models keep subjects who have only one.",
  values: { "names.outcome": "pain" },
  table: tableOf({
    before: severities("41353321244354223423235-3354115312221454"),
    after: severities("4125232-1343512132211231223-2242142315-5"),
  }),
};

export const pairedExamples: [Example, ...Example[]] = [
  {
    title: "Skewed measurements",
    source: `${harrell} One study drawn from its log-normal design, with 25 pairs, correlation 0.5 and δ = 0.5.`,
    values: {
      ...{ "names.outcome": "concentration", "names.x": "treated", "names.y": "control" },
      x: "6.15 1.08 1.06 1.91 2.61 0.83 1.35 1.26 6.47 2.19 0.37 4.93 0.88 0.3 2.23 1.89 0.75 1.61 4.94 0.26 1.47 1.9 1.51 1.36 1.11",
      y: "1.61 1.27 0.64 0.84 0.78 0.5 2.38 0.26 0.27 9.2 1.33 0.62 0.09 0.37 5.26 1.46 0.54 0.48 0.68 0.55 1.11 1.9 0.81 1.86 2.29",
    },
  },
  { title: "Two sleeping drugs", source: bbr("5.13"), values: sleep },
  ratings,
];

// A simulated trial. Disability runs from 0 to 100; 101 is too sick to be assessed, and 102 is death.
const baseline = numbers(
  "52 71 51 90 39 25 33 28 79 60 54 80 37 58 54 26 57 65 42 32 43 43 55 35 15 29 82 36 58 67 49 54 39 33 30 43 44 57 45 44 65 44 32 26 43 32 58 21",
);
const visits = [
  "25 73 31 92 56 28 41 22 93 37 34 94 49 53 57 20 62 60 30 34 23 21 48 32 19 30 85 26 68 62 52 41 36 20 26 44 34 55 22 32 35 42 41 18 24 30 43 6",
  "33 71 39 85 41 15 29 18 86 21 46 76 50 49 49 14 58 47 36 31 45 28 62 20 24 16 70 16 80 46 43 36 44 27 31 37 49 56 19 24 59 29 51 21 22 23 51 0",
  "57 48 48 79 52 3 29 1 71 31 50 102 44 36 45 16 68 52 32 20 27 6 59 29 23 9 101 14 64 37 53 44 36 3 30 31 32 41 25 32 49 28 47 12 23 16 38 0",
].map(numbers);
const lastVisit = visits[2] as number[];
const arm = baseline.map((_, patient) => (patient % 2 === 1 ? "treated" : "control"));
const penalised = `${bbr("5.12.5")} Simulated data: 101 is too sick to be assessed, and 102 is death.`;
const adjusted: Values = { covariates: '["baseline"]', splined: '["baseline"]', thresholds: "50" };

export const disability: Example = {
  title: "Disability, with sickness and death as its worst levels",
  source: penalised,
  values: { thresholds: "50", "group.x": "treated", "group.y": "control" },
  table: tableOf({ arm, disability: lastVisit }),
};

export const modelExamples: [Example, ...Example[]] = [
  {
    title: "Three visits, adjusted for baseline",
    source: penalised,
    values: adjusted,
    table: tableOf({
      patient: visits.flatMap(() => arm.map((_, patient) => patient + 1)),
      arm: visits.flatMap(() => arm),
      week: visits.flatMap((_, visit) => arm.map(() => 4 * visit + 4)),
      disability: visits.flat(),
      baseline: visits.flatMap(() => baseline),
    }),
  },
  {
    title: "Parallel groups, adjusted for baseline",
    source: penalised,
    values: adjusted,
    table: tableOf({ arm, disability: lastVisit, baseline }),
  },
];
