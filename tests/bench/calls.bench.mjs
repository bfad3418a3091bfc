// Every call on its first example, on ten times that, on 10,000 rows and more, and at its stated limit.
import { load } from "credence";
import { exampleCalls } from "../support/calculators.mjs";
import { figure } from "./measure.mjs";
import { rowsOf, sizingOf } from "./sizes.mjs";

const slowestMs = 1500;
const patienceMs = 10_000;

async function timed(stats, call, input, options) {
  const start = performance.now();
  await stats[call](input, options);
  return performance.now() - start;
}

/**
 * A fresh module for each size, so that its memory is that size's own. The sizes take turns, so that a change in the
 * machine's pace falls on all. Each turn is on other data, because a processor learns the branches of a small sort.
 */
async function measure(call, makers) {
  const runs = [];
  for (const make of makers) {
    if (runs.at(-1)?.ms > slowestMs) break;
    const [stats, input] = [await load({ workers: 0 }), make()];
    const ms = await timed(stats, call, input);
    runs.push({ stats, ms, inputs: ms < 10 && rowsOf(input) > 5000 ? Array.from({ length: 8 }, make) : [input] });
  }
  for (let round = 0; round < 4; round++) {
    for (const run of runs.filter(({ ms }) => ms * round < 3 * slowestMs && ms < patienceMs / 2)) {
      let [total, count] = [0, 0];
      while (total < 25) total += await timed(run.stats, call, run.inputs[count++ % run.inputs.length]);
      run.ms = Math.min(run.ms, total / count);
    }
  }
  return runs.map(({ stats, ms }) => ({ ms, bytes: stats.memoryBytes() }));
}

/** On a worker, so that it can be stopped. */
async function atLimit(call, example, { usual, limit, times }) {
  const [stats, input] = [await load({ workers: 1 }), times(Math.floor(limit / usual))];
  await stats[call](example);
  const ms = await timed(stats, call, input, { signal: AbortSignal.timeout(patienceMs) }).then(figure, (error) => {
    if (error.name !== "TimeoutError") return `“${error.message}”`;
    return `> ${figure(patienceMs)}`;
  });
  return `${ms} at ${figure(limit)}`;
}

const firsts = new Map();
for (const { call, input } of await exampleCalls((values) => ({ ...values, draws: "1000" }), 3)) {
  if (!firsts.has(call) || (rowsOf(firsts.get(call)) === 0 && rowsOf(input) > 0)) firsts.set(call, input);
}

console.log("\n| Call, ms | Example | × 10 | 10,000 rows | 100,000 | 1,000,000 | Growth: time, memory | Limit |");
console.log("|---|--:|--:|--:|--:|--:|--:|--:|");
for (const [call, input] of [...firsts].filter(([call]) => call.match(process.env.CALL ?? ""))) {
  const sizing = sizingOf(call, input);
  const rows = rowsOf(input) > 0 ? [1e4, 1e5, 1e6].filter((count) => count <= sizing.limit) : [];
  const multiples = sizing ? [10, ...rows.map((count) => Math.floor(count / sizing.usual))] : [];
  const runs = await measure(call, [() => input, ...multiples.map((k) => () => sizing.times(k))]);
  const growth = (key) =>
    Math.max(
      ...runs.slice(3).map((run, i) => (run[key] / runs[i + 2][key]) * ((10 * multiples[i + 1]) / multiples[i + 2])),
    );
  const cells = [0, 1, 2, 3, 4].map((i) => (runs[i] ? figure(runs[i].ms) : ""));
  const worst = runs.length > 3 ? `${figure(growth("ms"))}×, ${figure(growth("bytes"))}×` : "";
  console.log(
    `| \`${call}\` | ${cells.join(" | ")} | ${worst} | ${sizing ? await atLimit(call, input, sizing) : ""} |`,
  );
}
