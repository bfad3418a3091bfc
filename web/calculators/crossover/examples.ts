// The data of the worked examples.
import { tableOf } from "../../table/table.js";

export const sleep = {
  ...{ "names.outcome": "sleep (hours)", "names.x": "Drug 1", "names.y": "Drug 2" },
  ...{ "ab.period1": "8.7 6.4 7.8 6.8 7.9", "ab.period2": "9.9 8.8 9.1 8.1 7.9" },
  ...{ "ba.period1": "12.4 13.5 9.6 12.6 11.4", "ba.period2": "11.4 11.7 8.8 8 10" },
};

const subjects = Array.from({ length: 10 }, (_, i) => i + 1);

export const sleepTable = tableOf({
  Subject: subjects,
  Order: subjects.map((subject) => (subject <= 5 ? "Drug 1 first" : "Drug 2 first")),
  "Drug 1": [8.7, 6.4, 7.8, 6.8, 7.9, 11.4, 11.7, 8.8, 8, 10],
  "Drug 2": [9.9, 8.8, 9.1, 8.1, 7.9, 12.4, 13.5, 9.6, 12.6, 11.4],
});

export const kurosawa = "Kurosawa, Shimokawa and Miyaoka (2017), Biostatistics and Biometrics 3, 555622.";

type Counts = Record<string, number[]>;

/** Each centre's subjects by sequence, and by their outcomes read as a binary number. */
export const cerebrovascular = {
  1: { AB: [6, 2, 1, 7], BA: [4, 2, 3, 8] },
  2: { AB: [6, 0, 6, 22], BA: [9, 4, 2, 18] },
  pooled: { AB: [12, 2, 7, 29], BA: [13, 6, 5, 26] },
};

export const countValues = ({ AB, BA }: { AB: number[]; BA: number[] }) => ({
  ...{ "names.outcome": "success", "names.x": "A", "names.y": "B" },
  ...Object.fromEntries(
    AB.flatMap((n, i) => [
      [`ab.${i}`, String(n)],
      [`ba.${i}`, String(BA[i])],
    ]),
  ),
});

/** A row for each subject and period. */
export function visitsTable(centres: Counts[]) {
  const people = centres.flatMap((counts, centre) =>
    Object.entries(counts).flatMap(([sequence, cells]) =>
      cells.flatMap((n, outcomes) => Array.from({ length: n }, () => ({ centre, sequence, outcomes }))),
    ),
  );
  const rows = people.flatMap(({ centre, sequence, outcomes }, subject) =>
    Array.from(sequence, (treatment, period) => ({
      subject: subject + 1,
      centre: `centre ${centre + 1}`,
      period: period + 1,
      treatment,
      response: (outcomes >> (sequence.length - 1 - period)) & 1,
    })),
  );
  const keys = [
    "subject",
    ...(centres.length > 1 ? (["centre"] as const) : []),
    "period",
    "treatment",
    "response",
  ] as const;
  return tableOf(Object.fromEntries(keys.map((key) => [key, rows.map((row) => row[key])])));
}

/** Invented. */
export const threePeriods = {
  ABC: [3, 1, 1, 1, 3, 2, 3, 6],
  BCA: [4, 3, 1, 2, 2, 2, 1, 5],
  CAB: [4, 1, 3, 5, 1, 0, 2, 4],
};
