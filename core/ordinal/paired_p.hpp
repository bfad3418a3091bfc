#pragma once
// For simulations: the P-value of `pairedOrdinal` without its checks and summaries. The rank tests have theirs in
// rank_statistics.hpp, and `rankDifferenceOf` takes the same `Levels`, so one sort serves both.

#include "core/numerics/ranks.hpp"

namespace credence {

/// Two-sided, from the levels of all the x followed by all their partners y. Empty if there is a single level, the
/// conditions are separated, or the sandwich collapses to 0.
std::optional<double> pairedOrdinalP(const Levels& pooled);

}  // namespace credence
