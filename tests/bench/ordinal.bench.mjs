import { load } from "credence";
import { peerProgram } from "../support/cmdstan.mjs";
import { seeded } from "../support/random.mjs";
import { againstStan, heading, milliseconds, millisecondsInR, report, stats } from "./measure.mjs";

const { normal, normals } = seeded(7);

/** Pairs with a correlation of 0.5. */
function pairs(n, score = (value) => value) {
  const x = Float64Array.from(normals(n));
  return { x: x.map(score), y: x.map((value) => score(0.5 * value + 0.87 * normal() - 0.4)) };
}

const forR = ({ x, y }) => ({ x: [...x], y: [...y] });
const stacked =
  "suppressMessages(library(rms)); d <- data.frame(y = c(input$x, input$y), first = rep(1:0, each = length(input$x)))";

heading("Ordinal model", "rms");
const large = pairs(50_000);
report(
  "100,000 distinct values: ours with the sandwich, orm's fit alone",
  await milliseconds(() => stats.pairedOrdinal(large)),
  millisecondsInR("orm(y ~ first, data = d)", forR(large), stacked),
);
const small = pairs(25);
report(
  "25 pairs: a bootstrap of 2,000, against 2,000 fits",
  await milliseconds(() => stats.pairedOrdinalBootstrap(small)),
  2000 * millisecondsInR("orm(y ~ first, data = d)", forR(small), `${stacked}; orm(y ~ first, data = d)`),
);

heading("Rank tests", "R");
report(
  "Signed-rank with its interval, 50,000 pairs",
  await milliseconds(() => stats.signedRank(large)),
  millisecondsInR("wilcox.test(input$x, input$y, paired = TRUE, conf.int = TRUE)", forR(large)),
);

console.log("\n| Distinct values | Time | Memory | Bytes a value |\n|--:|--:|--:|--:|");
for (const n of [100_000, 300_000, 1_000_000]) {
  const fresh = await load({ workers: 0 });
  const input = pairs(n / 2);
  const time = await milliseconds(() => fresh.pairedOrdinal(input));
  const bytes = fresh.memoryBytes();
  console.log(
    `| ${n.toLocaleString("en")} | ${time.toFixed(0)} ms | ${(bytes / 1e6).toFixed(0)} MB | ${(bytes / n).toFixed(0)} |`,
  );
}

function bayesian(name, input) {
  const all = [...input.x, ...input.y];
  const levels = [...new Set(all)].sort((a, b) => a - b);
  const [J, K] = [input.x.length, levels.length];
  const data = {
    ...{ N: 2 * J, J, K, beta_sd: 2.5, tau_rate: 1, concentration: 1 / (0.8 + 0.35 * Math.max(K, 3)), glm: 1 },
    y: all.map((value) => levels.indexOf(value) + 1),
    subject: all.map((_, row) => (row % J) + 1),
    x: all.map((_, row) => (row < J ? 0.5 : -0.5)),
  };
  const stan = { program: peerProgram("paired_ordinal.stan"), data, parameters: ["beta", "tau"], seeds: [1] };
  return againstStan(name, "bayesPairedOrdinal", input, stan);
}

heading("Bayesian paired ordinal model", "CmdStan");
await bayesian(
  "50 pairs, seven levels",
  pairs(50, (value) => Math.min(3, Math.max(-3, Math.round(1.5 * value)))),
);
await bayesian("20 pairs, continuous", pairs(20));
