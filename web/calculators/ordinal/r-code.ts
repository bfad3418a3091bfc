// R code for the ordinal models. The data frame `d` has the outcome `y`, and the subject `id` where there is one.
import type { Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { type RValue, rAssign, rComment, rLines, rValue } from "../../words/r-code.js";

interface Described {
  measures: Result.MeasureComparison[];
  discrete: boolean;
}

export const describedBy = (measures: Described["measures"], input: { quantileMethod?: string }, names: Names) => ({
  measures,
  discrete: input.quantileMethod === "discrete" || names.levels !== undefined,
});

export const levelsComment = ({ levels }: Names) => levels && rComment(`From 1 upwards: ${levels.join(", ")}`);

export const twoLists = (input: { x: RValue; y: RValue }, names: Names) =>
  rLines(levelsComment(names), rAssign("x", input.x, names.x), rAssign("y", input.y, names.y));

/** Defines `measures(values, above)`, whose quantiles are those of rms::Quantile. */
export function measuresInR({ measures, discrete }: Described): string {
  const places = (kind: string) => rValue(measures.filter(({ measure }) => measure === kind).map(({ at }) => at));
  const interpolation = `
    if (length(values) > 2) {
      share <- (above[2] - above[-1]) / (above[2] - min(above))
      steps <- c(values[1], head(values, -1) + share * diff(values), max(values))
      return(approx(c(above, 0), steps, 1 - q, ties = min)$y)
    }`;
  return `measures <- function(values, above) {
  quantileAt <- function(q) {${discrete ? "" : interpolation}
    values[sum(above > 1 - q + 1e-9)]
  }
  c(mean = sum(values * -diff(c(above, 0))),
    quantile = unlist(lapply(${places("quantile")}, quantileAt)),
    chance = unlist(lapply(${places("exceedance")}, function(t) max(0, above[values >= t]))))
}`;
}

export interface OrdinalCode extends Described {
  terms: string;
  clustered: boolean;
  level: number;
  /** For each contrast, a data frame with its two conditions as rows. */
  contrasts: string[];
  bootstrap: boolean;
}

export function ordinalInR(code: OrdinalCode): string {
  const { terms, clustered, level, contrasts } = code;
  const drawn = clustered
    ? "unlist(sample(split(seq_len(nrow(d)), d$id), replace = TRUE))"
    : "sample(nrow(d), replace = TRUE)";
  return rLines(
    "library(rms)",
    "d <- droplevels(na.omit(d))",
    `fitTo <- function(d) {
  # orm would round the values, so it gets their order
  values <- sort(unique(d$y))
  d$y <- match(d$y, values)
  fit <- orm(y ~ ${terms}, data = d, x = TRUE, y = TRUE, maxit = 100, eps = 1e-8)
  fit$values <- values
  fit
}`,
    `fit <- ${clustered ? "robcov(fitTo(d), d$id)" : "fitTo(d)"}`,
    "anova(fit)",
    measuresInR(code),
    `compare <- function(fit, rows) {
  intercepts <- coef(fit)[seq_len(fit$non.slopes)]
  shifts <- predict(fit, rows, type = "x") %*% coef(fit)[-seq_along(intercepts)]
  m <- sapply(shifts, function(shift) measures(fit$values, c(1, unname(plogis(intercepts + shift)))))
  cbind(first = m[, 1], second = m[, 2], difference = m[, 1] - m[, 2], ratio = m[, 1] / m[, 2])
}
contrasts <- list(
  ${contrasts.join(",\n  ")})
for (rows in contrasts) {
  w <- -drop(diff(predict(fit, rows, type = "x")))
  estimate <- sum(w * tail(coef(fit), length(w)))
  se <- sqrt(drop(w %*% vcov(fit, intercepts = "none") %*% w))
  limits <- estimate + qnorm((1 + c(-1, 1) * ${level}) / 2) * se
  print(c(oddsRatio = exp(estimate), limit = exp(limits), p = 2 * pnorm(-abs(estimate / se))))
  print(compare(fit, rows))
}`,
    code.bootstrap &&
      `# Bootstrap intervals of the last contrast. More resamples make them steadier.
resample <- function() tryCatch(compare(fitTo(d[${drawn}, ]), rows), error = function(e) NULL)
resamples <- simplify2array(Filter(length, replicate(200, resample(), simplify = FALSE)))
apply(resamples, 1:2, quantile, (1 + c(-1, 1) * ${level}) / 2, na.rm = TRUE)`,
  );
}

/** The model of the lists `x` and `y`. */
export const twoConditionsInR = (code: Omit<OrdinalCode, "terms" | "contrasts">) =>
  rLines(
    `d <- data.frame(y = c(x, y), first = rep(1:0, c(length(x), length(y)))${code.clustered ? ", id = seq_along(x)" : ""})`,
    ordinalInR({ ...code, terms: "first", contrasts: ["data.frame(first = 1:0)"] }),
  );
