import { load } from "credence";
import { sampleStan } from "../support/cmdstan.mjs";
import { valueInR } from "../support/r.mjs";

/** On one thread, as the peers are. */
export const stats = await load({ workers: 0 });

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of a call, once warm. */
export async function milliseconds(work, budget = 400) {
  const times = [];
  for (const end = performance.now() + budget; times.length < 3 || performance.now() < end;) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times.slice(times.length >> 1));
}

/** The milliseconds of an R expression, repeated for a third of a second. `setUp` is not timed. */
export const millisecondsInR = (expression, input, setUp = "") =>
  valueInR(
    `${setUp}
     work <- function() { ${expression} }
     timed <- function(count) system.time(for (i in seq_len(count)) work(), gcFirst = FALSE)[["elapsed"]]
     count <- 1
     while ((seconds <- timed(count)) < 0.3) count <- count * 3
     while (sink.number() > 0) sink()
     1000 * seconds / count`,
    input,
  );

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });

/** Prints one Markdown row: what was measured, our figure, the peer's, and how many times better ours is. */
export function report(name, ours, peer, unit = "ms") {
  const ratio = unit.endsWith("/s") ? ours / peer : peer / ours;
  console.log(`| ${name} | ${figure(ours)} ${unit} | ${figure(peer)} ${unit} | ${figure(ratio)}× |`);
}

export const heading = (title, peer) => console.log(`\n| ${title} | Credence | ${peer} | Ratio |\n|---|--:|--:|--:|`);

/** The least ESS per second of 4 × 1,000 draws: our whole call against CmdStan with its better metric. Medians over seeds. */
export async function againstStan(name, call, input, { program, data, parameters, seeds = [1, 2, 3] }) {
  await milliseconds(() => stats[call]({ ...input, draws: 1000 }), 200);
  const ours = [];
  for (let seed = 1; seed <= 7; seed++) {
    const start = performance.now();
    const { sampling } = await stats[call]({ ...input, chains: 4, draws: 1000, seed });
    ours.push((1000 * Math.min(sampling.essBulk, sampling.essTail)) / (performance.now() - start));
  }
  const rateWith = (metric) =>
    median(
      seeds
        .map((seed) => sampleStan(program, data, { parameters, metric, seed }))
        .map(({ ess, seconds }) => ess / seconds),
    );
  report(name, median(ours), Math.max(rateWith("diag_e"), rateWith("dense_e")), "ESS/s");
}
