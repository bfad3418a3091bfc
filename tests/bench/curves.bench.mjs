// Calls that spend their time on curves and tables, against vectorised R that computes the same points.
import { seeded } from "../support/random.mjs";
import { heading, milliseconds, millisecondsInR, report, stats } from "./measure.mjs";

const { normals } = seeded(2);
const draws = { location: normals(4000, 103, 4), scale: normals(4000, 10, 1), nu: normals(4000, 15, 2) };
const x = [98, 105, 99, 106, 102, 97, 103, 132];
const sensitivity = true;

const cases = {
  distributionCurves: [
    { distributions: [...[2, 5, 50].map((df) => ({ family: "t", df })), { family: "normal" }] },
    `for (df in c(2, 5, 50, Inf)) {
       ends <- qt(c(0.001, 0.999), df); dt(seq(ends[1], ends[2], length.out = 183), df) }`,
  ],
  powerBinomial: [
    { p0: 0.2, p1: 0.35, power: 0.8, sensitivity },
    `power <- function(n, p) {
       null <- dbinom(0:n, n, 0.2); ordered <- sort(null)
       sum(dbinom(0:n, n, p)[cumsum(ordered)[findInterval(null * (1 + 1e-7), ordered)] <= 0.05]) }
     sapply(26:112, power, p = 0.35); sapply(seq(0.2, 0.5, length.out = 33), power, n = 66)`,
  ],
  precisionMean: [
    { design: "oneSample", margin: 1, sd: 10, sensitivity },
    `margin <- function(n, sd) qt(0.975, n - 1) * sd / sqrt(n)
     for (sd in c(8, 10, 12.5)) {
       margin(seq(57, 1548, length.out = 81), sd)
       for (aim in 2:6 / 4) uniroot(function(n) margin(n, sd) - aim, c(2, 1e4)) }
     n <- seq(269, 505, length.out = 41); pchisq((n - 1) / margin(n, 10)^2, n - 1)`,
  ],
  precisionProportion: [
    { p: 0.5, margin: 0.1, sensitivity },
    `wilson <- function(n, p) 1.96 * sqrt(n * p * (1 - p) + 0.96) / (n + 3.84)
     margin <- function(n, p) pmax(wilson(n, p), 1.96 * sqrt(p * (1 - p) / n))
     for (p in 2^(-3:-1)) {
       margin(seq(16, 388, length.out = 81), p)
       for (aim in 2:6 / 40) uniroot(function(n) margin(n, p) - aim, c(1, 1e4)) }
     sapply(seq(38, 158, 3), function(n) sum(dbinom(0:n, n, 0.5)[wilson(n, 0:n / n) <= 0.1]))`,
  ],
  precisionSd: [
    { mmoe: 1.2, sensitivity },
    `margin <- function(n) sqrt(pmax((n - 1) / qchisq(0.025, n - 1), qchisq(0.975, n - 1) / (n - 1)))
     margin(seq(12, 280, length.out = 81)); for (aim in 1 + 2:6 / 20) uniroot(function(n) margin(n) - aim, c(2, 1e4))`,
  ],
  binomialCoverage: [
    { trials: 10, p: 0.8 },
    `k <- 0:10; share <- k / 10; p <- 1:999 / 1000; mass <- outer(k, p, dbinom, size = 10)
     covered <- function(lower, upper) colSums(mass * (outer(lower, p, "<=") & outer(upper, p, ">=")))
     covered(qbeta(0.025, k, 11 - k), qbeta(0.975, k + 1, 10 - k))
     half <- 1.96 * sqrt(share * (1 - share) / 10); covered(share - half, share + half)
     half <- 1.96 * sqrt(k * (1 - share) + 0.96); covered((k + 1.92 - half) / 13.84, (k + 1.92 + half) / 13.84)`,
  ],
  predictiveCheck: [
    { x, ...draws },
    `with(input, {
       for (i in 1:20) location[i] + scale[i] * sort(rt(8, nu[i]))
       i <- 1:2000
       for (gap in list(97 - location[i], location[i] - 132)) mean(1 - pt(-gap / scale[i], nu[i])^8) })`,
  ],
  posteriorIndex: [
    { ...draws, location: normals(4000, 3, 4) },
    "posterior::summarise_draws(data.frame(index = with(input, pt(location / scale, nu))))",
  ],
};

heading("With curves and tables", "R");
for (const [call, [input, code]] of Object.entries(cases)) {
  const ours = await milliseconds(() => stats[call](input), 200);
  report(`\`${call}\``, ours, millisecondsInR(code, input, `invisible({ ${code} })`));
}
