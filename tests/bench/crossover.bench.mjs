import { peerProgram } from "../support/cmdstan.mjs";
import { seeded } from "../support/random.mjs";
import { againstStan, heading, milliseconds, millisecondsInR, report, stats } from "./measure.mjs";

const { normal, normals, uniform } = seeded(8);

function trial(n) {
  const subjects = normals(n, 20, 2);
  const sequence = subjects.map((_, i) => 1 + (i % 2));
  const inPeriod = (period) => subjects.map((level, i) => level + Number(sequence[i] === period) + normal());
  return { sequence, period1: inPeriod(1), period2: inPeriod(2) };
}

const against = async (name, call, input, expression, setUp) =>
  report(name, await milliseconds(() => stats[call](input)), millisecondsInR(expression, input, setUp));

heading("Crossover trials", "R");
for (const n of [24, 10_000]) {
  await against(
    `Continuous, n = ${n}`,
    "crossover",
    trial(n),
    `t.test(half[ab], half[!ab], var.equal = TRUE); t.test(half[ab], -half[!ab], var.equal = TRUE)
     t.test(total[ab], total[!ab], var.equal = TRUE); t.test(ifelse(ab, half, -half))
     wilcox.test(half[ab], half[!ab], conf.int = TRUE)`,
    "ab <- input$sequence == 1; half <- (input$period1 - input$period2) / 2; total <- input$period1 + input$period2",
  );
}

// Ours includes the exact and likelihood-ratio tests; R's has the four models only.
const counts = (times) => ({ ab: [17, 5, 11, 19].map((n) => n * times), ba: [15, 10, 6, 17].map((n) => n * times) });
for (const times of [1, 20]) {
  await against(
    `Binary, n = ${100 * times}`,
    "binaryCrossover",
    counts(times),
    `glm(y ~ a + I(period * last) + I(period * (1 - last)), binomial, d); clogit(y ~ a + period + strata(id), d)
     geeglm(y ~ a + period + first, binomial, d, id = id); glmer(y ~ a + period + first + (1 | id), d, binomial, nAGQ = 25)`,
    `suppressMessages({ library(survival); library(geepack); library(lme4) })
     cell <- rep(rep(0:7, c(input$ab, input$ba)), each = 2)
     d <- data.frame(id = (seq_along(cell) + 1) %/% 2, period = 0:1, first = cell < 4, last = cell %/% 2 %% 2)
     d$a <- d$first != d$period; d$y <- ifelse(d$period == 1, cell %% 2, d$last)`,
  );
}

for (const n of [400, 100_000]) {
  const column = (cell) => Array.from({ length: n }, (_, row) => cell(row));
  const coin = () => Number(uniform() < 0.4);
  const [subject, period] = [column((row) => row >> 2), column((row) => row % 4)];
  await against(
    `Transition model with a covariate, ${n} rows`,
    "transitionModel",
    { subject, period, y: column(coin), treatment: column(coin), covariates: { x: normals(n) } },
    `for (terms in c(y ~ a + x + success + failure, y ~ x + success + failure, y ~ a + x, y ~ a + x + later)) glm(terms, binomial)`,
    `y <- input$y; a <- input$treatment; x <- input$covariates$x; later <- input$period > 0
     success <- later * c(0, head(y, -1)); failure <- later - success`,
  );
}

heading("Bayesian crossover", "CmdStan");
for (const n of [12, 1000]) {
  const { sequence, period1, period2 } = trial(n);
  const values = [...period1, ...period2];
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const spread = Math.hypot(...values.map((value) => value - mean)) / Math.sqrt(values.length - 1);
  await againstStan(
    `n = ${n}`,
    "bayesCrossover",
    { sequence, period1, period2, carryoverSd: 0.5 },
    {
      program: peerProgram("crossover.stan"),
      data: { n, side: sequence.map((code) => 1.5 - code), period1, period2, spread, carryover_sd: 0.5 },
      parameters: ["treatment", "period", "carryover", "within_sd", "between_sd"],
      seeds: [1],
    },
  );
}
