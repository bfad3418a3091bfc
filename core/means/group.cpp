#include "core/means/group.hpp"

#include "core/numerics/sample.hpp"

namespace credence {
namespace {

constexpr Count largestSummarisedSample = 1'000'000'000;

Group groupOfFigures(std::string_view field, const SummaryFigures& figures, bool log) {
  if (log) refuse("log", "The log scale needs the values themselves: a mean and an SD do not determine their logs.");
  checkCount(text(field, ".n"), figures.n, 2, largestSummarisedSample);
  checkFinite(text(field, ".mean"), figures.mean);
  if (checkFinite(text(field, ".sd"), figures.sd) < 0)
    refuse(text(field, ".sd"), "Must be 0 or more, not ", figures.sd, ".");
  return {.n = figures.n, .mean = figures.mean, .sd = figures.sd};
}

Group groupOfValues(std::string_view field, const Numbers& values, bool log) {
  const Numbers kept = observed(field, values, log);
  if (kept.size() < 2) refuse(field, "Needs at least 2 values, but has ", kept.size(), ".");
  const auto [mean, sd] = momentsOf(kept);
  // A logarithm inherits the relative error of its argument as an absolute one.
  const bool constant = isRoundingNoise(sd, log ? std::max(1.0, std::abs(mean)) : mean);
  return {.n = std::ssize(kept),
          .missing = std::ssize(values) - std::ssize(kept),
          .mean = mean,
          .sd = constant ? 0 : sd,
          .geometricMean = log ? std::optional(std::exp(mean)) : std::nullopt};
}

}  // namespace

Group groupOf(std::string_view field, const Sample& sample, bool log) {
  const auto* values = std::get_if<Numbers>(&sample);
  Group group =
      values ? groupOfValues(field, *values, log) : groupOfFigures(field, std::get<SummaryFigures>(sample), log);
  group.se = group.sd / std::sqrt(group.n);
  return group;
}

}  // namespace credence
