#pragma once
// The tests of a binary AB/BA trial that need no model. `greater` means that A gives more successes.

#include "core/crossover/binary_models.hpp"
#include "core/numerics/inference.hpp"

namespace credence {

inline constexpr Count mostExactDiscordant = 100'000;
inline constexpr Count mostExactPrescottSubjects = 20'000;

struct CrossoverTest {
  double p = 1;
  /// Otherwise the normal approximation, with a continuity correction.
  bool exact = true;
  /// The number of subjects that the test uses, and the most for which it is exact.
  Count n = 0;
  Count limit = 0;
  /// Mainland-Gart: the within-subject odds ratio with exact limits. It is 0 or infinite if a cell is empty.
  std::optional<Estimate> oddsRatio;
};
BOOST_DESCRIBE_STRUCT(CrossoverTest, (), (p, exact, n, limit, oddsRatio))

/// Fisher's test of which period was the better, by sequence, among the subjects whose outcomes differ (Gart 1969).
CrossoverTest mainlandGart(const CrossoverCounts& counts, Alternative alternative, double level);

/// The permutation test of period 1 − period 2 between sequences, with every subject (Prescott 1981).
CrossoverTest prescott(const CrossoverCounts& counts, Alternative alternative);

}  // namespace credence
