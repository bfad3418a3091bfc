import { heading, milliseconds, millisecondsInR, report, stats } from "./measure.mjs";

heading("Planning", "R");

for (const [delta, sd] of [
  [1.3, 1],
  [5, 17.5],
  [0.01, 1],
]) {
  const input = { delta, sd, power: 0.9 };
  const { n } = await stats.powerT(input);
  // One call is too short for the clock.
  const hundred = async () => {
    for (let i = 0; i < 100; i++) await stats.powerT(input);
  };
  const peer = millisecondsInR(`power.t.test(delta = ${delta}, sd = ${sd}, power = 0.9)`);
  report(`n for a t-test (${n} in each group)`, 10 * (await milliseconds(hundred)), 1000 * peer, "µs");
}

// R's side is the plan, its table and its three curves for the pooled test: it has no exact Welch or adjusted power.
const wholePlan = millisecondsInR(`
  n <- ceiling(power.t.test(delta = 5, sd = 17.5, power = 0.9)$n)
  for (delta in 5 * seq(0.5, 1.5, 0.25)) for (sd in 17.5 * c(0.8, 1, 1.25)) {
    power.t.test(delta = delta, sd = sd, power = 0.9); power.t.test(n, delta, sd)
  }
  along <- seq(0.05, 2, length.out = 33)
  power.t.test(n * along, 5, 17.5); power.t.test(n, 5 * along, 17.5); power.t.test(n, 5, 17.5 * along)`);
for (const [name, more] of Object.entries({ pooled: {}, "Welch's": { sd2: 25 }, adjusted: { correlation: 0.5 } })) {
  const plan = () => stats.powerT({ delta: 5, sd: 17.5, power: 0.9, sensitivity: true, ...more });
  report(`A t plan with curves and table, ${name}`, await milliseconds(plan), wholePlan);
}

const rejects = "rejects <- function(p) cumsum(sort(p))[findInterval(p * (1 + 1e-7), sort(p))] <= 0.05";
const exactPlans = [
  ["powerBinomial", { p0: 0.5, p1: 0.523 }, "sum(dbinom(0:n, n, 0.523)[rejects(dbinom(0:n, n, 0.5))])"],
  [
    "powerTwoProportions",
    { p1: 0.533, p2: 0.5 },
    `sum(sapply(round(1.033 * n) + -350:350, function(m) {
       x <- m %/% 2 + -300:300
       sum((dbinom(x, n, 0.533) * dbinom(m - x, n, 0.5))[rejects(dhyper(x, n, n, m))]) }))`,
  ],
  [
    "powerMcNemar",
    { delta: 0.033, discordant: 0.5 },
    `sum(sapply(n %/% 2 + -250:250, function(m)
       dbinom(m, n, 0.5) * sum(dbinom(0:m, m, 0.533)[rejects(dbinom(0:m, m, 0.5))])))`,
  ],
];
for (const [call, assumptions, power] of exactPlans) {
  const { n } = await stats[call]({ ...assumptions, power: 0.9 });
  const peer = millisecondsInR(power, undefined, `${rejects}; n <- ${n}`);
  const ours = await milliseconds(() => stats[call]({ ...assumptions, solveFor: "power", n }), 200);
  report(`${call}: the power of ${n}`, ours, peer);
}
