#pragma once

#include "core/numerics/inference.hpp"

namespace credence {

inline constexpr Count mostTrials = 1'000'000'000;

struct Tally {
  Count successes = required;
  Count trials = required;

  [[nodiscard]] Count failures() const { return trials - successes; }
  [[nodiscard]] double share() const { return static_cast<double>(successes) / trials; }
};
BOOST_DESCRIBE_STRUCT(Tally, (), (successes, trials))

/// `prefix` is the path of the tally with its dot, such as "x.".
void checkTally(std::string_view prefix, Tally tally, Count leastTrials = 1);

/// A parameter of a beta prior.
double checkShape(std::string_view field, double value, double least = 1e-6);

/// The probability beyond each limit of an interval that has the estimate inside it.
double tailOf(double level, Alternative alternative);

}  // namespace credence
