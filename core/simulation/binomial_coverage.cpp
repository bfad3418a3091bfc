#include "core/simulation/binomial_coverage.hpp"

#include <array>

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"
#include "core/proportions/intervals.hpp"

namespace credence {
namespace {

constexpr Count mostTrials = 1'000'000;
constexpr int steps = 1000;

using Limits = Interval (*)(Count successes, Count trials, double tail);

/// Neighbouring values of p ask for the limits of the same few counts.
class RecentLimits {
 public:
  RecentLimits(Limits limits, Count trials, double tail) : limits_(limits), trials_(trials), tail_(tail) {}

  Interval operator()(Count successes) {
    auto& known = recent_[successes % recent_.size()];
    if (!known || known->first != successes) known = {successes, limits_(successes, trials_, tail_)};
    return known->second;
  }

 private:
  Limits limits_;
  Count trials_;
  double tail_;
  std::array<std::optional<std::pair<Count, Interval>>, 64> recent_;
};

/// The counts whose interval covers p are consecutive, so two searches find them. No interval misses p from above at
/// a count of 0, or from below at a count of n.
IntervalCoverage coverageAt(double p, Count n, double tail, RecentLimits& limits) {
  const auto guess = [&](double below) {
    const double count = n * p + normalQuantile(below) * std::sqrt(n * p * (1 - p));
    return static_cast<Count>(std::clamp<double>(std::ceil(count), 0, n));
  };
  const auto reaches = [&](Count k) { return limits(k).upper >= p; };
  const auto overshoots = [&](Count k) { return limits(k).lower > p; };
  const Count first = firstCount(reaches, guess(tail), 0, n).value_or(n);
  const auto beyond = firstCount(overshoots, guess(1 - tail), 0, n);
  const double tooHigh = beyond ? binomialAtLeast(*beyond, n, p) : 0;
  const double tooLow = first > 0 ? binomialAtMost(first - 1, n, p) : 0;
  return {std::max(0.0, 1 - tooHigh - tooLow), tooHigh, tooLow};
}

IntervalCoverage coverageOf(const BinomialCoverageInput& input, Limits method) {
  const double tail = (1 - input.level) / 2;
  RecentLimits limits(method, input.trials, tail);
  IntervalCoverage result = coverageAt(input.p, input.trials, tail, limits);
  for (int i = 1; i < steps; ++i) {
    const double p = static_cast<double>(i) / steps;
    // All three intervals treat successes and failures alike.
    const double coverage =
        2 * i > steps ? result.byP.y[steps - i - 1] : coverageAt(p, input.trials, tail, limits).coverage;
    result.byP.x.push_back(p);
    result.byP.y.push_back(coverage);
    result.mean += coverage / (steps - 1);
    result.least = std::min(result.least, coverage);
  }
  return result;
}

}  // namespace

BinomialCoverage binomialCoverage(const BinomialCoverageInput& input) {
  checkCount("trials", input.trials, 1, mostTrials);
  checkProbability("p", input.p);
  checkProbability("level", input.level);
  const auto wilson = [](Count successes, Count trials, double tail) { return wilsonLimits(successes, trials, tail); };
  return {"Exact coverage of binomial intervals", coverageOf(input, wilson), coverageOf(input, clopperPearsonLimits),
          coverageOf(input, waldLimits)};
}

}  // namespace credence
