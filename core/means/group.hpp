#pragma once

#include <variant>

#include "core/api/input.hpp"

namespace credence {

struct SummaryFigures {
  Count n = required;
  double mean = required;
  double sd = required;
};
BOOST_DESCRIBE_STRUCT(SummaryFigures, (), (n, mean, sd))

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

}  // namespace credence
