#include "core/ordinal/rank_statistics.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/lanes.hpp"
#include "core/ordinal/hodges_lehmann.hpp"

namespace credence {
namespace {

/// Every member's mid-rank, in increasing order.
Numbers everyRank(const Levels& levels, const Numbers& midranks) {
  Numbers ranks(levels.of.size());
  auto next = ranks.begin();
  for (std::size_t k = 0; k < midranks.size(); ++k) {
    next = std::fill_n(next, static_cast<std::size_t>(levels.counts[k]), midranks[k]);
  }
  return ranks;
}

double squaresAbout(double centre, const Levels& levels, const Numbers& midranks) {
  double sum = 0;
  for (std::size_t k = 0; k < midranks.size(); ++k) {
    sum += levels.counts[k] * (midranks[k] - centre) * (midranks[k] - centre);
  }
  return sum;
}

double approximateP(double excess, double variance, Alternative alternative) {
  if (variance == 0) return 1;
  return symmetricP(excess, alternative, [&](double at) { return normalBelow((at + 0.5) / std::sqrt(variance)); });
}

}  // namespace

SignedRanks signedRankOf(std::span<const double> x, std::span<const double> y, Alternative alternative, double mu) {
  // One block holds the sizes of the positive differences, then of the negative ones, and then the noise of each.
  Numbers block(2 * x.size());
  const std::span sizes = std::span(block).first(x.size());
  const std::span noise = std::span(block).last(x.size());
  std::size_t positive = 0;
  std::size_t firstNegative = x.size();
  for (std::size_t i = 0; i < x.size(); ++i) {
    const double other = y.empty() ? 0 : y[i];
    const double difference = x[i] - other - mu;
    // Decimals are stored to half an epsilon of their size, and each subtraction can add as much again.
    const double error = std::numeric_limits<double>::epsilon() * (std::abs(x[i]) + std::abs(other) + std::abs(mu));
    if (std::abs(difference) <= error) continue;
    const std::size_t place = difference > 0 ? positive++ : --firstNegative;
    sizes[place] = std::abs(difference);
    noise[place] = error;
  }
  const std::size_t n = positive + x.size() - firstNegative;
  for (std::size_t i = positive, from = firstNegative; i < n; ++i, ++from) {
    sizes[i] = sizes[from];
    noise[i] = noise[from];
  }

  const Levels levels = levelsOf(sizes.first(n), noise.first(n));
  const Numbers midranks = midranksOf(levels);
  SignedRanks test{{.exact = n <= mostExactPairs}, static_cast<Count>(positive), static_cast<Count>(n - positive)};
  for (std::size_t i = 0; i < positive; ++i) test.statistic += midranks[levels.of[i]];
  const double mean = static_cast<double>(n) * static_cast<double>(n + 1) / 4;
  const auto exactTail = [&](double excess) {
    return std::min(1.0, sumOf(signedRankDistribution(everyRank(levels, midranks), mean + excess).mass));
  };
  test.p = test.exact ? symmetricP(test.statistic - mean, alternative, exactTail)
                      : approximateP(test.statistic - mean, squaresAbout(0, levels, midranks) / 4, alternative);
  return test;
}

SignedRanks rankDifferenceOf(const Levels& pooled, Alternative alternative) {
  const Numbers midranks = midranksOf(pooled);
  Numbers differences(pooled.of.size() / 2);
  for (std::size_t i = 0; i < differences.size(); ++i) {
    differences[i] = midranks[pooled.of[i]] - midranks[pooled.of[differences.size() + i]];
  }
  return signedRankOf(differences, {}, alternative);
}

RankStatistic rankSumOf(const Levels& pooled, Count sizeX, Alternative alternative) {
  const Numbers midranks = midranksOf(pooled);
  const auto all = static_cast<double>(pooled.of.size());
  const auto m = static_cast<double>(sizeX);
  const double n = all - m;
  RankStatistic test{.statistic = -m * (m + 1) / 2, .exact = m * n <= mostExactComparisons};
  for (Count i = 0; i < sizeX; ++i) test.statistic += midranks[pooled.of[i]];
  const double excess = test.statistic - m * n / 2;
  if (!test.exact) {
    const double variance = m * n / (all * (all - 1)) * squaresAbout((all + 1) / 2, pooled, midranks);
    test.p = approximateP(excess, variance, alternative);
    return test;
  }
  // The table is that of the smaller group. With ties it is not symmetric, so each tail is summed.
  const RankDistribution null = rankSumDistribution(everyRank(pooled, midranks), static_cast<Count>(std::min(m, n)));
  const double mean = std::min(m, n) * (all + 1) / 2;
  if (alternative == Alternative::twoSided) {
    test.p = null.atMost(mean - std::abs(excess)) + null.atLeast(mean + std::abs(excess));
  } else {
    const double seen = m <= n ? mean + excess : mean - excess;
    test.p = (alternative == Alternative::less) == (m <= n) ? null.atMost(seen) : null.atLeast(seen);
  }
  test.p = std::min(test.p, 1.0);
  return test;
}

}  // namespace credence
