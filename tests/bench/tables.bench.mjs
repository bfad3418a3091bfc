import { readTable } from "credence";
import Papa from "papaparse";
import { seeded } from "../support/random.mjs";
import { heading, milliseconds, report } from "./measure.mjs";

const { normal } = seeded(1);
const csvOf = (rows) =>
  `subject,group,value\n${Array.from({ length: rows }, (_, row) => `${row + 1},${row % 2 ? "drug" : "placebo"},${(50 + 10 * normal()).toFixed(3)}`).join("\n")}\n`;

heading("Reading three columns", "Papa Parse, typed");
for (const rows of [100_000, 1_000_000]) {
  const bytes = Buffer.from(csvOf(rows));
  const peer = () => Papa.parse(new TextDecoder().decode(bytes), { dynamicTyping: true });
  report(`${rows.toLocaleString("en")} rows`, await milliseconds(() => readTable(bytes)), await milliseconds(peer));
}
