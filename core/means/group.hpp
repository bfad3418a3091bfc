#pragma once

#include <span>
#include <variant>

#include "core/api/input.hpp"

namespace credence {

inline constexpr Count largestSummarisedSample = 1'000'000'000;

struct SummaryFigures {
  Count n = required;
  double mean = required;
  /// One of these: the SD of the values, or the standard error of their mean.
  std::optional<double> sd;
  std::optional<double> se;
};
BOOST_DESCRIBE_STRUCT(SummaryFigures, (), (n, mean, sd, se))

using Sample = std::variant<Numbers, SummaryFigures>;

/// A sample as analysed: on the log scale if that was asked for.
struct Group {
  Count n = 0;
  Count missing = 0;
  double mean = 0;
  double sd = 0;
  double se = 0;
  std::optional<double> geometricMean;
};
BOOST_DESCRIBE_STRUCT(Group, (), (n, missing, mean, sd, se, geometricMean))

/// Refuses a sample of fewer than two values.
Group groupOf(std::string_view field, const Sample& sample, bool log);

/// Of two or more values that are already on the scale of the analysis. Their SD is 0 if it is no more than the
/// rounding of numbers of size `magnitude`, or of their own size. It allocates nothing, so with `meanContrast` or
/// `welchContrast`, then `pValueOf` and `limitsOf`, it is the t-test for simulations.
Group groupOfObserved(std::span<const double> values, bool log = false, double magnitude = 0);

/// The field at fault when a sample does not vary.
std::string spreadField(std::string_view field, const Sample& sample);

}  // namespace credence
