#pragma once
// The statistics and P-values of the rank tests, of values that are all present and finite. Nothing here refuses.

#include <span>

#include "core/numerics/inference.hpp"
#include "core/numerics/ranks.hpp"

namespace credence {

struct RankStatistic {
  double statistic = 0;
  double p = 1;
  /// Otherwise the normal approximation, with corrections for ties and continuity.
  bool exact = true;
};
BOOST_DESCRIBE_STRUCT(RankStatistic, (), (statistic, p, exact))

/// `statistic` is the sum of the ranks of the positive differences.
struct SignedRanks : RankStatistic {
  Count positive = 0;
  Count negative = 0;
};
BOOST_DESCRIBE_STRUCT(SignedRanks, (RankStatistic), (positive, negative))

/// Wilcoxon's test of x − y − mu, or of x − mu if `y` is empty.
SignedRanks signedRankOf(std::span<const double> x, std::span<const double> y,
                         Alternative alternative = Alternative::twoSided, double mu = 0);

/// Kornbrot's test, from the levels of all the x followed by all the y.
SignedRanks rankDifferenceOf(const Levels& pooled, Alternative alternative = Alternative::twoSided);

/// Mann and Whitney's U, from the levels of the `sizeX` values of x followed by those of y.
RankStatistic rankSumOf(const Levels& pooled, Count sizeX, Alternative alternative = Alternative::twoSided);

}  // namespace credence
