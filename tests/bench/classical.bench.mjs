import { seeded } from "../support/random.mjs";
import { heading, milliseconds, millisecondsInR, report, stats } from "./measure.mjs";

const { normals } = seeded(4);

async function compare(name, call, input, expression, setUp = "") {
  report(name, await milliseconds(() => stats[call](input), 200), millisecondsInR(expression, undefined, setUp));
}

const describeInR = `s <- sort(x); n <- length(s); m <- median(s); quantile(s); sd(s); mean(abs(s - mean(s)))
  mean(abs(s - m)); mad(s, m); sum(s * (2 * seq_len(n) - n - 1)); hist(s, plot = FALSE)`;

for (const n of [20, 1e6]) {
  heading(`${n.toLocaleString("en")} values`, "R");
  const x = Float64Array.from(normals(n));
  const halves = { x: x.slice(0, n / 2), y: x.slice(n / 2) };
  const setUp = `x <- rnorm(${n}); a <- rnorm(${n / 2}); b <- rnorm(${n / 2})`;
  await compare("One-sample t", "oneSampleT", { x }, "t.test(x)", setUp);
  await compare("Two-sample t", "twoSampleT", halves, "t.test(a, b)", setUp);
  await compare("Paired t", "pairedT", halves, "t.test(a, b, paired = TRUE)", setUp);
  await compare("Describe", "describe", { x }, describeInR, setUp);
  await compare("Probability index", "probabilityIndex", halves, "mean(rank(c(a, b))[seq_along(a)])", setUp);
}

heading("Counts and figures", "R");
const table = (a, m, b, n) => ({ x: { successes: a, trials: m }, y: { successes: b, trials: n } });
await compare("Binomial test", "binomialTest", { successes: 13, trials: 45 }, "binom.test(13, 45)");
await compare("Two proportions", "twoProportions", table(13, 45, 9, 15), "fisher.test(matrix(c(13, 32, 9, 6), 2))");
await compare(
  "Two proportions, 100,000 each",
  "twoProportions",
  table(30100, 1e5, 29800, 1e5),
  "fisher.test(matrix(c(30100, 69900, 29800, 70200), 2))",
);
await compare(
  "Paired proportions",
  "pairedProportions",
  { both: 12, onlyX: 18, onlyY: 6, neither: 3 },
  "binom.test(18, 24); PropCIs::scoreci.mp(6, 18, 39, 0.95)",
);
await compare(
  "Bayes factor",
  "bayesFactorT",
  { t: 2.3, n: 14, n2: 17 },
  "ttest.tstat(2.3, 14, 17)",
  "suppressMessages(library(BayesFactor))",
);
await compare(
  "Beta prior",
  "betaPrior",
  { mean: 0.25, cut: 0.45, probabilityAbove: 0.01 },
  "uniroot(function(w) pbeta(0.45, w / 4, 3 * w / 4) - 0.99, c(1, 1e4), tol = 1e-10)",
);
await compare(
  "Beta posterior, with its curves",
  "betaBinomial",
  { successes: 13, trials: 45, alpha: 2, beta: 3 },
  "qbeta(c(0.025, 0.5, 0.975), 15, 35); p <- ppoints(170); dbeta(p, 2, 3); dbeta(p, 14, 33); dbeta(p, 15, 35)",
);
await compare(
  "Non-central t quantile",
  "distribution",
  { family: "t", df: 12, ncp: 2, upperTail: 0.1 },
  "qt(0.9, 12, 2)",
);
