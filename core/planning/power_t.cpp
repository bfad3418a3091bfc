#include "core/planning/power_t.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

constexpr double smallestAlpha = 1e-100;

/// A study whose sizes may be fractional, as they are while solving. One group has an n2 of 0.
struct Study {
  double n = 0;
  double n2 = 0;
  double effect = 0;  // in SDs
  double alpha = 0;
  Alternative alternative = Alternative::twoSided;

  [[nodiscard]] double df() const { return n2 > 0 ? n + n2 - 2 : n - 1; }
  [[nodiscard]] double ncpPerEffect() const { return std::sqrt(n2 > 0 ? n * n2 / (n + n2) : n); }
  [[nodiscard]] double criticalT() const { return -tQuantile(tailShare(alpha, alternative), df()); }

  [[nodiscard]] double power() const {
    const double critical = criticalT();
    const double ncp = effect * ncpPerEffect();
    const double above = alternative == Alternative::less ? 0 : noncentralTAbove(critical, df(), ncp);
    const double below = alternative == Alternative::greater ? 0 : noncentralTBelow(-critical, df(), ncp);
    return std::min(1.0, above + below);
  }

  /// The non-centrality that gives this power if the SD is known: where the solvers start.
  [[nodiscard]] double normalNcp(double target) const {
    return normalQuantile(target) - normalQuantile(tailShare(alpha, alternative));
  }
};

/// Rounds up, except where the product is whole in decimal: 1.1 × 50 is 55, not 55.00000000000001.
double wholeUp(double size) { return std::ceil(size * (1 - 1e-14)); }

double secondSize(const PowerTInput& input, double n) {
  if (input.design != TDesign::twoSample) return 0;
  return input.n2 ? static_cast<double>(*input.n2) : input.ratio * n;
}

Study withN(Study study, const PowerTInput& input, Count n) {
  study.n = n;
  study.n2 = wholeUp(secondSize(input, n));
  return study;
}

/// The smallest n that leaves at least two subjects in each group.
Count smallestN(const PowerTInput& input) {
  if (input.ratio >= 1) return 2;
  const auto enough = [&](Count n) { return wholeUp(secondSize(input, n)) >= 2; };
  return *firstCount(enough, 1 / input.ratio, 2, largestPlannedN);
}

void checkAllocation(const PowerTInput& input) {
  if (input.design != TDesign::twoSample && (input.n2 || input.ratio != 1)) {
    refuse(input.n2 ? "n2" : "ratio", "Only a two-sample design has a second group.");
  }
  if (input.n2 && input.ratio != 1) refuse("ratio", "Give the second group's size or the ratio, not both.");
  if (input.n2) checkCount("n2", *input.n2, 2, largestPlannedN);
  if (!(input.ratio >= 1e-3 && input.ratio <= 1e3))
    refuse("ratio", "Must be from 0.001 to 1000, not ", input.ratio, ".");
}

/// The study as far as the input fixes it.
Study givenStudy(const PowerTInput& input) {
  checkAllocation(input);
  checkPositive("sd", input.sd);
  Study study{.alternative = input.alternative};
  if (input.solveFor != SolveFor::alpha) {
    study.alpha = checkProbability("alpha", input.alpha);
    if (study.alpha < smallestAlpha) refuse("alpha", "Must be at least ", smallestAlpha, ", not ", study.alpha, ".");
  }
  if (input.solveFor != SolveFor::delta) study.effect = checkFinite("delta", given("delta", input.delta)) / input.sd;
  if (input.solveFor == SolveFor::n) return study;
  return withN(study, input, checkCount("n", given("n", input.n), smallestN(input), largestPlannedN));
}

double targetPower(const PowerTInput& input) {
  const double target = checkProbability("power", given("power", input.power));
  // Closer to 1, the target is within the non-central t's own error.
  if (target > 1 - 1e-9) refuse("power", "Must be at most 0.999999999, not ", target, ".");
  if (input.solveFor != SolveFor::alpha && target <= input.alpha) {
    refuse("power", "Must be above α, ", input.alpha, ", which a test has with no effect at all; not ", target, ".");
  }
  return target;
}

void checkDetectable(const PowerTInput& input) {
  const double delta = *input.delta;
  if (delta == 0) refuse("delta", "Must not be 0: no study can detect a difference that is not there.");
  if (input.alternative == (delta > 0 ? Alternative::less : Alternative::greater)) {
    refuse("delta", "Must be ", delta > 0 ? "below" : "above", " 0, the side that this one-sided test looks at, not ",
           delta, ".");
  }
}

std::optional<double> fractionalN(Study study, const PowerTInput& input, double target) {
  const double needed = std::pow(study.normalNcp(target) / study.effect, 2);
  const double guess = (input.design == TDesign::twoSample ? needed * (1 + 1 / input.ratio) : needed) + 1;
  const auto surplus = [&](double n) {
    study.n = n;
    study.n2 = secondSize(input, n);
    return study.power() - target;
  };
  const double most = largestPlannedN;
  return findCrossing(surplus, {std::min(guess, most), 1, static_cast<double>(smallestN(input)), most});
}

Study solveN(const Study& study, const PowerTInput& input, double target, double guess) {
  const auto reaches = [&](Count n) { return withN(study, input, n).power() >= target; };
  const auto n = firstCount(reaches, std::ceil(guess), smallestN(input), largestPlannedN);
  if (n) return withN(study, input, *n);
  if (input.n2)
    refuse("n2", "With ", *input.n2, " in this group, no size of the other reaches a power of ", target, ".");
  refuse("delta", "A difference of ", *input.delta, " is too small beside an SD of ", input.sd, ": it needs more than ",
         largestPlannedN, " subjects.");
}

Study solveEffect(Study study, double target) {
  const double sign = study.alternative == Alternative::less ? -1 : 1;
  const auto effectOf = [&](double ncp) { return sign * ncp / study.ncpPerEffect(); };
  const auto surplus = [&](double ncp) {
    study.effect = effectOf(ncp);
    return study.power() - target;
  };
  const auto ncp = findCrossing(surplus, {.guess = study.normalNcp(target), .step = 0.1, .least = 0});
  if (!ncp) refuse("power", "No difference gives this study a power of ", target, ".");
  study.effect = effectOf(*ncp);
  return study;
}

Study solveAlpha(Study study, double target) {
  const auto surplus = [&](double logAlpha) {
    study.alpha = std::exp(logAlpha);
    return study.power() - target;
  };
  const auto logAlpha = findCrossing(surplus, {std::log(0.05), 1, std::log(smallestAlpha), std::log(target)});
  if (!logAlpha) refuse("power", "This study has a power above ", target, " at every α down to ", smallestAlpha, ".");
  study.alpha = std::exp(*logAlpha);
  return study;
}

struct Solution {
  Study study;
  std::optional<double> nFractional;
};

Solution solve(const PowerTInput& input) {
  const Study study = givenStudy(input);
  if (input.solveFor == SolveFor::power) return {study};
  const double target = targetPower(input);
  if (input.solveFor == SolveFor::delta) return {solveEffect(study, target)};
  checkDetectable(input);
  if (input.solveFor == SolveFor::alpha) return {solveAlpha(study, target)};
  const auto fractional = fractionalN(study, input, target);
  return {solveN(study, input, target, fractional.value_or(2)), fractional};
}

}  // namespace

PowerT powerT(const PowerTInput& input) {
  const auto [study, nFractional] = solve(input);
  return {.method = "Non-central t distribution",
          .n = static_cast<Count>(study.n),
          .n2 = study.n2 > 0 ? std::optional(static_cast<Count>(study.n2)) : std::nullopt,
          .total = static_cast<Count>(study.n + study.n2),
          .nFractional = nFractional,
          .delta = input.solveFor == SolveFor::delta ? study.effect * input.sd : *input.delta,
          .sd = input.sd,
          .power = study.power(),
          .alpha = study.alpha,
          .alternative = study.alternative,
          .df = study.df(),
          .ncp = study.effect * study.ncpPerEffect(),
          .criticalT = study.criticalT()};
}

PowerCurves powerTCurves(const PowerTInput& input) {
  constexpr int points = 61;
  Study study = solve(input).study;
  PowerCurves curves;
  const Count first = smallestN(input);
  for (const Count n : spreadCounts(first, std::max<Count>(first + 8, 2 * study.n), points)) {
    curves.byN.x.push_back(n);
    curves.byN.y.push_back(withN(study, input, n).power());
  }
  const double furthest = study.effect == 0 ? solveEffect(study, (19 + study.alpha) / 20).effect : 2 * study.effect;
  curves.byDelta = sampleCurve(0, furthest * input.sd, points, [&](double delta) {
    study.effect = delta / input.sd;
    return study.power();
  });
  return curves;
}

}  // namespace credence
