#include "core/crossover/binary_models.hpp"

#include "core/crossover/margins.hpp"

namespace credence {
namespace {

SequenceEffect conditionalChange(const OutcomeCounts& n) {
  return {std::log(n[firstOnly] / n[secondOnly]), 1 / n[firstOnly] + 1 / n[secondOnly]};
}

/// The log odds of period 1 + `sign` × those of period 2. The variance sums each subject's squared influence.
SequenceEffect marginalEffect(const OutcomeCounts& n, double sign) {
  const PeriodMargins margins(n);
  const auto influence = [&](int period, bool success) {
    return success ? 1 / margins.successes[period] : -1 / margins.failures[period];
  };
  SequenceEffect effect{margins.logOdds(0) + sign * margins.logOdds(1)};
  for (int pair = 0; pair < 4; ++pair) {
    const double total = influence(0, pair >= firstOnly) + sign * influence(1, pair % 2 == 1);
    effect.variance += n[pair] * total * total;
  }
  return effect;
}

}  // namespace

// The patterns: A and B in period 1, then B and A after a success, then B and A after a failure.
TransitionPatterns::TransitionPatterns(const CrossoverCounts& counts) {
  const auto& [ab, ba] = counts;
  const PeriodMargins a(ab);
  const PeriodMargins b(ba);
  successes_ = {a.successes[0], b.successes[0], ab[both], ba[both], ab[secondOnly], ba[secondOnly]};
  failures_ = {a.failures[0], b.failures[0], ab[firstOnly], ba[firstOnly], ab[neither], ba[neither]};
}

BinaryDesign TransitionPatterns::design() const {
  static constexpr std::array<std::array<double, 6>, 4> columns{
      {{1, 1, 1, 1, 1, 1}, {1, 0, 0, 1, 0, 1}, {0, 0, 1, 1, 0, 0}, {0, 0, 0, 0, 1, 1}}};
  return {{columns.begin(), columns.end()}, successes_, failures_};
}

BinaryRegression fitTransition(const CrossoverCounts& counts) {
  return fitBinaryRegression(TransitionPatterns(counts).design());
}

CrossoverFit fitConditional(const CrossoverCounts& counts) {
  return effectsOfChanges(conditionalChange(counts.ab), conditionalChange(counts.ba));
}

CrossoverFit fitGee(const CrossoverCounts& counts) {
  CrossoverFit fit = effectsOfChanges(marginalEffect(counts.ab, -1), marginalEffect(counts.ba, -1));
  fit.sequence = combined(marginalEffect(counts.ab, 1), -1, marginalEffect(counts.ba, 1), 0.5);
  return fit;
}

}  // namespace credence
