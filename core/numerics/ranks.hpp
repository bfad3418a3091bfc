#pragma once
// Ranks with ties, and the exact null distributions of their sums. None of these take NaN.

#include <span>

#include "core/api/input.hpp"

namespace credence {

/// The distinct values of a sample.
struct Levels {
  /// In increasing order.
  Numbers values;
  Numbers counts;
  /// For each member of the sample, its place in `values`.
  std::vector<std::uint32_t> of;
};

/// Values tie if they differ by rounding alone: by under 1e-12 of both their size and the sample's range, or by no
/// more than the sum of their `noise`, which bounds the error of each computed value.
Levels levelsOf(std::span<const double> values, std::span<const double> noise = {});

/// The mid-rank of each level.
Numbers midranksOf(const Levels& levels);

/// The null distribution of a sum of mid-ranks: `mass[i]` is the probability of `least + i × step`.
struct RankDistribution {
  double least = 0;
  double step = 1;
  Numbers mass;

  [[nodiscard]] double atMost(double sum) const;
  [[nodiscard]] double atLeast(double sum) const;
};

/// The sum of those of the increasing `ranks` that fair coins pick, as far as the sum `upTo`. At most 1,000 ranks.
RankDistribution signedRankDistribution(std::span<const double> ranks, double upTo);

/// The sum of `size` of the increasing `ranks`, drawn without replacement.
RankDistribution rankSumDistribution(std::span<const double> ranks, Count size);

}  // namespace credence
