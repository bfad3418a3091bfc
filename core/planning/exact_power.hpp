#pragma once
// The power of the exact tests of counts, summed over the outcomes that they reject. Nothing here checks its input.

#include "core/numerics/inference.hpp"

namespace credence {

/// A test rejects when P ≤ α. This allows for the rounding of a P that equals α, as 1/20 does 0.05.
inline constexpr double alphaAllowance = 1 + 1e-10;

struct ExactTest {
  double alpha = 0;
  Alternative alternative = Alternative::twoSided;
  /// Five decimals will do.
  bool rough = false;
};

struct ExactPower {
  double power = 0;
  /// The chance of an outcome at the edge of rejection.
  double tooth = 0;
  /// A conditional test's expected total, at which the counts below hold.
  Count total = 0;
  /// The least extreme counts that reject, on the sides where any do.
  std::optional<Count> lowerEnd;
  std::optional<Count> upperStart;
};

ExactPower binomialPower(Count trials, double p0, double p, ExactTest test);

/// The counts are the first group's successes.
ExactPower fisherPower(Count trialsX, double pX, Count trialsY, double pY, ExactTest test);

/// `onlyX` and `onlyY` are the chances of the two discordant pairs, and the counts are of the first kind.
ExactPower mcNemarPower(Count pairs, double onlyX, double onlyY, ExactTest test);

}  // namespace credence
