// Every call on its first example, and on that example's lists repeated: ten times, then to 10,000 rows and more.
import { load } from "credence";
import { exampleCalls } from "../support/calculators.mjs";
import { seeded } from "../support/random.mjs";
import { figure } from "./measure.mjs";

const { normal } = seeded(1);
const slowestMs = 1500;
const dataKeys =
  /^(x|y|differences|outcome|response|values|first|second|subject|id|cluster|visit|treatment|period|sequence)$/;
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** Repeats a list with a little noise where it is continuous, and with new names where it names subjects. */
function repeated(list, key, times) {
  const whole = Array.from(list).every((value) => Number.isInteger(value) && value < 20);
  const copy = (value, turn) => {
    if (/subject|^id|cluster/.test(key)) return typeof value === "number" ? value + turn * 1e4 : `${value} ${turn}`;
    return typeof value !== "number" || whole || turn === 0 ? value : value * (1 + 0.02 * normal());
  };
  const all = Array.from({ length: list.length * times }, (_, i) =>
    copy(list[i % list.length], Math.floor(i / list.length)),
  );
  return all.every((value) => typeof value === "number") ? Float64Array.from(all) : all;
}

const rowsOf = (input) =>
  Math.max(0, ...Object.entries(input).map(([key, value]) => (isList(value) && dataKeys.test(key) ? value.length : 0)));

function enlarged(part, times, rows, inData = false) {
  return Object.fromEntries(
    Object.entries(part).map(([key, value]) => {
      if (isList(value))
        return [key, dataKeys.test(key) || value.length === rows ? repeated(value, key, times) : value];
      return [key, typeof value === "object" && value && !inData ? enlarged(value, times, rows, true) : value];
    }),
  );
}

/** A fresh module for each, so that its memory is this call's own. */
async function measure(call, input) {
  const stats = await load({ workers: 0 });
  let best = Number.POSITIVE_INFINITY;
  const end = performance.now() + 150;
  for (let turn = 0; turn < 1 || performance.now() < end || (turn < 3 && best < 400); turn++) {
    const start = performance.now();
    await stats[call](input);
    best = Math.min(best, performance.now() - start);
  }
  return { ms: best, bytes: stats.memoryBytes() };
}

const firsts = new Map();
for (const { call, input } of await exampleCalls((values) => values, 3)) {
  if (!firsts.has(call) || (rowsOf(firsts.get(call)) === 0 && rowsOf(input) > 0)) firsts.set(call, input);
}

console.log("\n| Call, ms | Example | × 10 | 10,000 rows | 100,000 | 1,000,000 | Worst growth: time, memory |");
console.log("|---|--:|--:|--:|--:|--:|--:|");
for (const [call, input] of firsts) {
  const rows = rowsOf(input);
  const runs = [await measure(call, input)];
  for (const times of rows ? [10, 1e4 / rows, 1e5 / rows, 1e6 / rows] : []) {
    if (!(runs.at(-1).ms < slowestMs)) break;
    const larger = enlarged(input, Math.floor(times), rows);
    runs.push(await measure(call, larger).catch((error) => ({ refused: error.field })));
  }
  const steps = runs
    .slice(3)
    .flatMap((run, i) => (run.ms ? [[run.ms / runs[i + 2].ms, run.bytes / runs[i + 2].bytes]] : []));
  const worst = (which) => `${figure(Math.max(...steps.map((step) => step[which])))}×`;
  const cells = [0, 1, 2, 3, 4].map((i) => (runs[i]?.ms ? figure(runs[i].ms) : runs[i] ? "refused" : ""));
  console.log(`| \`${call}\` | ${cells.join(" | ")} | ${steps.length > 0 ? `${worst(0)}, ${worst(1)}` : ""} |`);
}
