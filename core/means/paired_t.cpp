#include "core/means/paired_t.hpp"

#include "core/means/one_sample_t.hpp"
#include "core/numerics/pairs.hpp"

namespace credence {
namespace {

double correlationOf(const CompletePairs& pairs, const Group& x, const Group& y) {
  const double perX = 1 / x.sd;
  const double perY = 1 / y.sd;
  double sum = 0;
  for (Count i = 0; i < x.n; ++i) sum += (pairs.x[i] - x.mean) * perX * ((pairs.y[i] - y.mean) * perY);
  return std::clamp(sum / (x.n - 1), -1.0, 1.0);
}

PairSummary summaryOfValues(const Numbers& first, const Numbers& second, bool log) {
  const CompletePairs pairs = completePairs(first, second, log);
  if (pairs.x.size() < 2) refuse("x", "Needs at least 2 complete pairs, but has ", pairs.x.size(), ".");
  Group x = groupOfObserved(pairs.x, log);
  Group y = groupOfObserved(pairs.y, log);
  // A difference inherits the rounding of its members, however small it is itself.
  const double magnitude = std::max(std::hypot(x.mean, x.sd), std::hypot(y.mean, y.sd));
  Group differences = groupOfObserved(differencesOf(pairs), log, magnitude);
  x.missing = y.missing = differences.missing = pairs.missing;
  return {differences, x, y, x.sd > 0 && y.sd > 0 ? std::optional(correlationOf(pairs, x, y)) : std::nullopt};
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
