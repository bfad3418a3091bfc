#include "core/crossover/contrasts.hpp"

#include <numbers>

#include "core/means/two_sample_t.hpp"

namespace credence {

SequenceSummary summariseSequence(const Numbers& period1, const Numbers& period2, bool log) {
  SequenceSummary summary{groupOfObserved(period1, log), groupOfObserved(period2, log)};
  // A difference inherits the rounding of its members, however small it is itself.
  const double magnitude = std::max(std::hypot(summary.period1.mean, summary.period1.sd),
                                    std::hypot(summary.period2.mean, summary.period2.sd));
  Numbers combined(period1.size());
  std::ranges::transform(period1, period2, combined.begin(), std::minus{});
  summary.difference = groupOfObserved(combined, log, magnitude);
  std::ranges::transform(period1, period2, combined.begin(), std::plus{});
  summary.total = groupOfObserved(combined, log, magnitude);
  return summary;
}

CrossoverContrasts crossoverContrasts(const SequenceSummary& ab, const SequenceSummary& ba) {
  const Contrast changes = pooledContrast(ab.difference, ba.difference);
  const Contrast treatment{"Period-adjusted crossover t-test", changes.estimate / 2, changes.se / 2, changes.df,
                           changes.sd / std::numbers::sqrt2,   "within-subject SD"};
  Contrast period = treatment;
  period.estimate = (ab.difference.mean + ba.difference.mean) / 2;
  return {treatment, period, pooledContrast(ab.total, ba.total), pooledContrast(ab.period1, ba.period1)};
}

// A total's variance is a difference's plus four times that between subjects.
double betweenSubjectSd(const CrossoverContrasts& contrasts) {
  const double ofTotals = contrasts.carryover.sd;
  const double ofDifferences = contrasts.treatment.sd * std::numbers::sqrt2;
  return std::sqrt(std::max(0.0, ofTotals - ofDifferences)) * std::sqrt(ofTotals + ofDifferences) / 2;
}

}  // namespace credence
