#include "core/planning/mean_design.hpp"

#include "core/api/deadline.hpp"
#include "core/numerics/distributions.hpp"

namespace credence {
namespace {

bool isRepeated(TDesign design) { return design == TDesign::paired || design == TDesign::crossover; }

double square(double value) { return value * value; }

double sdOfLogs(double cv) { return std::sqrt(std::log1p(cv * cv)); }

double sdFactorOf(const MeanDesignInput& input) {
  const double correlation = input.correlation.value_or(0);
  if (!(std::abs(correlation) < 1)) {
    refuse("correlation", "Must be between −1 and 1, both excluded, not ", correlation, ".");
  }
  if (!isRepeated(input.design)) {
    if (input.sdKind == SdKind::within) {
      refuse("sdKind", "An SD within subjects leaves out how subjects differ, so it fits only pairs or a crossover.");
    }
    if (input.correlation && (input.design == TDesign::oneSample || input.sd2)) {
      refuse("correlation", "Adjusting for baseline needs two groups with one SD.");
    }
    return std::sqrt(1 - correlation * correlation);
  }
  const bool paired = input.design == TDesign::paired;
  const SdKind kind = input.sdKind.value_or(paired ? SdKind::differences : SdKind::within);
  if (input.correlation.has_value() != (kind == SdKind::between)) {
    refuse("correlation", "An SD between subjects needs the correlation of a subject's two values; no other SD does.");
  }
  const double ofDifferences = kind == SdKind::differences ? 1 : std::sqrt(2 * (1 - correlation));
  // A crossover compares the sequences' half differences between periods.
  return paired ? ofDifferences : ofDifferences / 2;
}

std::optional<Interval> sdIntervalOf(const MeanDesignInput& input) {
  if (const auto limits = input.sdInterval) {
    if (input.sdDf) refuse("sdDf", "Give the SD's degrees of freedom or its interval, not both.");
    if (checkPositive("sdInterval.lower", limits->lower) > input.sd ||
        checkPositive("sdInterval.upper", limits->upper) < input.sd) {
      refuse("sdInterval", "Must include the SD, ", input.sd, ".");
    }
  }
  if (!input.sdDf) return input.sdInterval;
  if (!(*input.sdDf >= 1 && *input.sdDf <= 1e9)) refuse("sdDf", "Must be from 1 to 1e9, not ", *input.sdDf, ".");
  const auto scaled = [&](double factor) {
    if (!input.cv) return input.sd * factor;
    return std::min(largestMagnitude, std::sqrt(std::expm1(square(sdOfLogs(input.sd) * factor))));
  };
  const auto [lower, upper] = unitSdLimits(*input.sdDf);
  return Interval{scaled(lower), scaled(upper)};
}

/// The mean of f(B, 1 − B) for B ~ beta(a, b). On the logit scale the density is smooth and falls away at both ends,
/// so the trapezoid rule about squares its error each time that its step is halved.
double averageOverBeta(double a, double b, bool rough, const std::function<double(double, double)>& f) {
  const double negligible = rough ? 1e-4 : 1e-10;
  const double mode = a / (a + b);
  double sum = f(mode, 1 - mode);
  double weights = 1;
  const auto addNodes = [&](double first, double stride) {
    for (int i = 0;; ++i) {
      const double shift = first + i * stride;
      const double growth = mode * std::expm1(shift);
      const double weight = std::exp(a * shift - (a + b) * std::log1p(growth));
      if (!(weight > negligible)) return;
      checkDeadline();
      sum += weight * f((mode + growth) / (1 + growth), (1 - mode) / (1 + growth));
      weights += weight;
    }
  };
  double step = (rough ? 2.4 : 1.2) * std::sqrt(1 / a + 1 / b);
  for (int halvings = 0; halvings < 9; ++halvings) {
    const double before = sum / weights;
    const double first = halvings == 0 ? step : step / 2;
    addNodes(first, step);
    addNodes(-first, -step);
    if (halvings > 0 && std::abs(sum / weights - before) < (rough ? 3e-3 : 1e-6)) break;
    step = first;
  }
  return sum / weights;
}

/// From each group's part of the variance.
double satterthwaiteDf(double first, double second, const Study& study) {
  return square(first + second) / (square(first) / (study.n - 1) + square(second) / (study.n2 - 1));
}

}  // namespace

Interval unitSdLimits(double df, double tail) {
  return {std::sqrt(df / chiSquareUpperQuantile(tail, df)), std::sqrt(df / chiSquareQuantile(tail, df))};
}

MeanDesign::MeanDesign(const MeanDesignInput& input)
    : input_(input), adjusted_(input.correlation && !isRepeated(input.design)), sdFactor_(sdFactorOf(input)) {
  checkPositive("sd", input.sd);
  if (input.sd2 && input.design != TDesign::twoSample) refuse("sd2", "Only two separate groups have a second SD.");
  if (input.sd2) checkPositive("sd2", *input.sd2);
  if (input.cv && !input.log) refuse("cv", "A coefficient of variation needs the log scale.");
  sdInterval_ = sdIntervalOf(input);
}

Arms MeanDesign::arms() const { return {input_.design == TDesign::twoSample || input_.design == TDesign::crossover}; }

std::string_view MeanDesign::name() const {
  if (input_.sd2) return "Non-central t distribution, averaged over the ratio of the groups' variances";
  return adjusted_ ? "Non-central t distribution, averaged over the imbalance at baseline"
                   : "Non-central t distribution";
}

std::pair<double, double> MeanDesign::armErrors(const Study& study) const {
  const auto errorOf = [&](double sd, double n) {
    return n > 0 ? sdFactor_ * (input_.cv ? sdOfLogs(std::min(sd, largestMagnitude)) : sd) / std::sqrt(n) : 0;
  };
  return {errorOf(study.nuisance, study.n),
          errorOf(input_.sd2 ? study.nuisance / input_.sd * *input_.sd2 : study.nuisance, study.n2)};
}

double MeanDesign::se(const Study& study) const {
  const auto [first, second] = armErrors(study);
  return std::hypot(first, second);
}

TStatistic MeanDesign::typical(const Study& study, double tail) const {
  checkDeadline();
  const double error = se(study);
  double df = study.n2 > 0 ? study.n + study.n2 - (adjusted_ ? 3 : 2) : study.n - 1;
  if (input_.sd2) {
    const auto [first, second] = armErrors(study);
    df = satterthwaiteDf(square(first / error), square(second / error), study);
  }
  for (const Critical& known : recent_) {
    if (known.df == df && std::abs(known.tail - tail) <= 1e-15 * tail) return {error, df, known.value};
  }
  std::shift_right(recent_.begin(), recent_.end(), 1);
  recent_[0] = {df, tail, -tQuantile(tail, df)};
  return {error, df, recent_[0].value};
}

double MeanDesign::average(const Study& study, double tail, const std::function<double(TStatistic)>& f) const {
  const double df = study.n + study.n2 - 2;
  if (input_.sd2) {
    // The first group's share of the two chi-squares is beta, and independent of their sum.
    const auto errors = armErrors(study);
    const double error = se(study);
    return averageOverBeta((study.n - 1) / 2, (study.n2 - 1) / 2, study.rough, [&](double share, double rest) {
      const double first = square(errors.first / error) * share * df / (study.n - 1);
      const double second = square(errors.second / error) * rest * df / (study.n2 - 1);
      return f({error, df, -tQuantile(tail, satterthwaiteDf(first, second, study)) * std::sqrt(first + second)});
    });
  }
  const TStatistic balanced = typical(study, tail);
  if (!adjusted_) return f(balanced);
  // Imbalance multiplies the variance by 1 + t²/df, with t the baselines' own t statistic: that is 1 / (4B(1 − B)).
  return averageOverBeta(df / 2, df / 2, study.rough, [&](double share, double rest) {
    return f({balanced.se / (2 * std::sqrt(share * rest)), balanced.df, balanced.critical});
  });
}

Nuisances MeanDesign::nuisances() const {
  const double sd = input_.sd;
  const auto [lower, upper] = sdInterval_.value_or(Interval{0.8 * sd, 1.25 * sd});
  return {{lower, sd, upper}, {std::min(lower, sd / 2), std::max(upper, 2 * sd)}};
}

}  // namespace credence
