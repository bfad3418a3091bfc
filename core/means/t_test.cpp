#include "core/means/t_test.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

void checkRatioOption(std::string_view field, bool log, bool alsoAsDifference) {
  if (!log) refuse(field, "A fold change needs the log scale.");
  if (alsoAsDifference) refuse(field, "Give this as a fold change or as a difference of logs, not both.");
}

double nullValue(const TTestOptions& options) {
  if (!options.nullRatio) return checkFinite("mu", options.mu);
  checkRatioOption("nullRatio", options.log, options.mu != 0);
  return std::log(checkPositive("nullRatio", *options.nullRatio));
}

Interval checkBounds(std::string_view field, Interval bounds, double (*check)(std::string_view, double)) {
  check(text(field, ".lower"), bounds.lower);
  check(text(field, ".upper"), bounds.upper);
  if (bounds.upper <= bounds.lower) {
    refuse(text(field, ".upper"), "Must be above the lower bound, ", bounds.lower, ", not ", bounds.upper, ".");
  }
  return bounds;
}

std::optional<Interval> equivalenceBounds(const TTestOptions& options) {
  if (options.equivalenceRatio) {
    checkRatioOption("equivalenceRatio", options.log, options.equivalence.has_value());
    const auto [lower, upper] = checkBounds("equivalenceRatio", *options.equivalenceRatio, checkPositive);
    return Interval{std::log(lower), std::log(upper)};
  }
  if (options.equivalence) return checkBounds("equivalence", *options.equivalence, checkFinite);
  return std::nullopt;
}

Equivalence testEquivalence(const Contrast& contrast, Interval bounds, const TTestOptions& options) {
  if (options.level <= 0.5) refuse("level", "Must be above 0.5 for an equivalence test, not ", options.level, ".");
  const double pLower = tAbove((contrast.estimate - bounds.lower) / contrast.se, contrast.df);
  const double pUpper = tBelow((contrast.estimate - bounds.upper) / contrast.se, contrast.df);
  const Interval interval = limitsOf(contrast, 1 - options.level);
  Equivalence result{std::max(pLower, pUpper), pLower, pUpper, bounds, interval, 2 * options.level - 1};
  if (options.log) result.ratioInterval = {std::exp(interval.lower), std::exp(interval.upper)};
  return result;
}

/// The non-centrality under which a statistic above `t` has probability `tail`.
double lowerNoncentrality(double t, double df, double tail) {
  const double spread = std::hypot(1, t / std::sqrt(2 * df));
  const auto excess = [&](double ncp) { return noncentralTAbove(t, df, ncp) - tail; };
  return findCrossing(excess, {.guess = t + normalQuantile(tail) * spread, .step = spread / 8}).value_or(missing);
}

EffectSize effectSizeOf(const Contrast& contrast, double t, double tail, Alternative alternative) {
  const double perT = contrast.se / contrast.sd;
  const auto [lower, upper] =
      sided({lowerNoncentrality(t, contrast.df, tail), -lowerNoncentrality(-t, contrast.df, tail)}, alternative);
  return {{t * perT, lower * perT, upper * perT}, std::string(contrast.sdName), contrast.sd};
}

}  // namespace

double pValueOf(const Contrast& contrast, double mu, Alternative alternative) {
  return symmetricP((contrast.estimate - mu) / contrast.se, alternative,
                    [&](double t) { return tBelow(t, contrast.df); });
}

Interval limitsOf(const Contrast& contrast, double tail) {
  const double margin = -tQuantile(tail, contrast.df) * contrast.se;
  return {contrast.estimate - margin, contrast.estimate + margin};
}

TTest tTest(const Contrast& contrast, const TTestOptions& options) {
  const double tail = tailShare(1 - checkProbability("level", options.level), options.alternative);
  const auto [lower, upper] = sided(limitsOf(contrast, tail), options.alternative);

  TTest test{{contrast.estimate, lower, upper}, std::string(contrast.method), contrast.se};
  test.mu = nullValue(options);
  test.t = (contrast.estimate - test.mu) / contrast.se;
  if (std::abs(test.t) > largestMagnitude) {
    refuse("mu", "The estimate is more than ", largestMagnitude, " standard errors from ", test.mu, ".");
  }
  test.df = contrast.df;
  test.p = pValueOf(contrast, test.mu, options.alternative);
  test.alternative = options.alternative;
  test.level = options.level;
  if (options.log) test.ratio = {std::exp(test.estimate), std::exp(lower), std::exp(upper)};
  if (const auto bounds = equivalenceBounds(options)) test.equivalence = testEquivalence(contrast, *bounds, options);
  test.effectSize = effectSizeOf(contrast, test.t, tail, options.alternative);
  return test;
}

}  // namespace credence
