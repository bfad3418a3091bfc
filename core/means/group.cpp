#include "core/means/group.hpp"

#include <algorithm>

#include "core/numerics/sample.hpp"

namespace credence {
namespace {

Group groupOfFigures(std::string_view field, const SummaryFigures& figures, bool log) {
  if (log) refuse("log", "The log scale needs the values themselves: a mean and an SD do not determine their logs.");
  checkCount(text(field, ".n"), figures.n, 2, largestSummarisedSample);
  checkFinite(text(field, ".mean"), figures.mean);
  if (figures.sd && figures.se) refuse(text(field, ".se"), "Give the SD or the standard error, not both.");
  const std::string at = spreadField(field, figures);
  const double spread = checkFinite(at, given(at, figures.se ? figures.se : figures.sd));
  if (spread < 0) refuse(at, "Must be 0 or more, not ", spread, ".");
  if (spread > 0) checkPositive(at, spread);
  const double root = std::sqrt(figures.n);
  return {.n = figures.n,
          .mean = figures.mean,
          .sd = figures.se ? spread * root : spread,
          .se = figures.se ? spread : spread / root};
}

}  // namespace

Group groupOfObserved(std::span<const double> values, bool log, double magnitude) {
  auto [mean, sd] = momentsOf(values);
  // A logarithm inherits the relative error of its argument as an absolute one.
  if (isRoundingNoise(sd, std::max({magnitude, std::abs(mean), log ? 1.0 : 0.0}))) sd = 0;
  return {.n = std::ssize(values),
          .mean = mean,
          .sd = sd,
          .se = sd / std::sqrt(values.size()),
          .geometricMean = log ? std::optional(std::exp(mean)) : std::nullopt};
}

Group groupOf(std::string_view field, const Sample& sample, bool log) {
  const auto* values = std::get_if<Numbers>(&sample);
  if (!values) return groupOfFigures(field, std::get<SummaryFigures>(sample), log);
  Numbers copy;
  const Numbers& kept = !log && allUsable(*values) ? * values : copy = observed(field, *values, log);
  if (kept.size() < 2) refuse(field, "Needs at least 2 values, but has ", kept.size(), ".");
  Group group = groupOfObserved(kept, log);
  group.missing = std::ssize(*values) - group.n;
  return group;
}

std::string spreadField(std::string_view field, const Sample& sample) {
  const auto* figures = std::get_if<SummaryFigures>(&sample);
  return text(field, !figures ? "" : figures->se ? ".se" : ".sd");
}

}  // namespace credence
