#include "core/means/paired_t.hpp"

#include "core/means/one_sample_t.hpp"
#include "core/numerics/pairs.hpp"

namespace credence {
namespace {

PairSummary summaryOfComplete(const Numbers& first, const Numbers& second, bool log, Count missingPairs) {
  if (first.size() < 2) refuse("x", "Needs at least 2 complete pairs, but has ", first.size(), ".");
  Group x = groupOfObserved(first, log);
  Group y = groupOfObserved(second, log);
  // A difference inherits the rounding of its members, however small it is itself.
  const double magnitude = std::max(std::hypot(x.mean, x.sd), std::hypot(y.mean, y.sd));
  Group differences = groupOfObserved(differencesOf(first, second), log, magnitude);
  x.missing = y.missing = differences.missing = missingPairs;
  if (x.sd == 0 || y.sd == 0) return {differences, x, y};
  return {differences, x, y, correlationOf(first, second, {x.mean, x.sd}, {y.mean, y.sd})};
}

PairSummary summaryOfValues(const Numbers& x, const Numbers& y, bool log) {
  if (!log && x.size() == y.size() && allUsable(x) && allUsable(y)) return summaryOfComplete(x, y, false, 0);
  const CompletePairs pairs = completePairs(x, y, log);
  return summaryOfComplete(pairs.x, pairs.y, log, pairs.missing);
}

PairSummary summaryOfFigures(const Group& x, const Group& y, double correlation) {
  if (x.n != y.n) refuse("y.n", "Pairs need the same number of each member: ", x.n, ", not ", y.n, ".");
  if (std::abs(correlation) > 1) refuse("correlation", "Must be between −1 and 1, not ", correlation, ".");
  // In this form nothing cancels when the correlation is near 1.
  const double sd = std::hypot(x.sd - y.sd, std::sqrt(2 * (1 - correlation) * x.sd) * std::sqrt(y.sd));
  return {{.n = x.n, .mean = x.mean - y.mean, .sd = sd, .se = sd / std::sqrt(x.n)}, x, y, correlation};
}

PairSummary summaryOf(const PairedTInput& input) {
  if (input.differences) {
    if (input.x || input.y || input.correlation)
      refuse("differences", "Give the pairs or their differences, not both.");
    if (input.log) refuse("log", "The log scale needs both members of each pair, not their differences.");
    return {groupOf("differences", *input.differences, false)};
  }
  const auto* x = std::get_if<Numbers>(&given("x", input.x));
  const auto* y = std::get_if<Numbers>(&given("y", input.y));
  if (!x != !y) refuse("y", "Give both members as values, or both as summary figures.");
  if (x) {
    if (input.correlation) refuse("correlation", "The values determine their own correlation. Leave this out.");
    return summaryOfValues(*x, *y, input.log);
  }
  const Group first = groupOf("x", *input.x, input.log);
  const Group second = groupOf("y", *input.y, input.log);
  return summaryOfFigures(first, second, given("correlation", input.correlation));
}

}  // namespace

PairedT pairedT(const PairedTInput& input) {
  const PairSummary summary = summaryOf(input);
  const Group& differences = summary.differences;
  if (differences.se == 0) {
    refuse(input.differences         ? spreadField("differences", *input.differences)
           : input.correlation == 1. ? "correlation"
                                     : spreadField("x", *input.x),
           "Every pair differs by the same amount, so there is no standard error.");
  }
  Contrast contrast = meanContrast(differences);
  contrast.method = "Paired t-test";
  contrast.sdName = "SD of the differences";
  return {tTest(contrast, input), summary, differences.n, differences.missing};
}

}  // namespace credence
