#include "core/ordinal/rank_tests.hpp"

#include <bit>

#include "core/numerics/order.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

Numbers ratings(Random& random, Count n, Count levels) {
  Numbers values(n);
  for (double& value : values) value = static_cast<double>(countBetween(random, 1, levels));
  return values;
}

RankSumInput samples(const Numbers& x, const Numbers& y, Alternative alternative = Alternative::twoSided) {
  RankSumInput input;
  input.x = x;
  input.y = y;
  input.alternative = alternative;
  return input;
}

bool isAsExtreme(double excess, double seen, Alternative alternative) {
  if (alternative == Alternative::twoSided) return std::abs(excess) >= std::abs(seen);
  return alternative == Alternative::less ? excess <= seen : excess >= seen;
}

TEST(RankTests, SignedRankCountsEveryPatternOfSigns) {
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const Numbers values = scaled(ratings(random, 8, 8), 1, -4.5);
    const auto alternative = static_cast<Alternative>(trial % 3);
    const SignedRanks test = signedRankOf(values, {}, alternative);
    double extreme = 0;
    for (unsigned signs = 0; signs < 256; ++signs) {
      Numbers flipped = values;
      for (unsigned i = 0; i < 8; ++i) flipped[i] *= (signs >> i & 1U) != 0 ? -1 : 1;
      extreme += isAsExtreme(signedRankOf(flipped, {}).statistic - 18, test.statistic - 18, alternative);
    }
    EXPECT_TRUE(isNear(test.p, extreme / 256));
  }
}

TEST(RankTests, RankSumCountsEveryAllocation) {
  Random random(2);
  for (int trial = 0; trial < 48; ++trial) {
    const Numbers values = ratings(random, 9, 4);
    const int m = 1 + trial % 8;
    const auto alternative = static_cast<Alternative>(trial % 3);
    const RankStatistic test = rankSumOf(levelsOf(values), m, alternative);
    double extreme = 0;
    double allocations = 0;
    for (unsigned inX = 0; inX < 512; ++inX) {
      if (std::popcount(inX) != m) continue;
      double excess = 0;
      for (unsigned i = 0; i < 9; ++i) {
        for (unsigned j = 0; j < 9; ++j) {
          if ((inX >> i & 1U) > (inX >> j & 1U)) excess += std::clamp(values[i] - values[j], -0.5, 0.5);
        }
      }
      allocations += 1;
      extreme += isAsExtreme(excess, test.statistic - m * (9 - m) / 2.0, alternative);
    }
    EXPECT_TRUE(isNear(test.p, extreme / allocations));
  }
}

TEST(RankTests, ShiftsAreMediansOfTheListsWrittenOut) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const Count n = countBetween(random, 1, 30);
    const Numbers x = trial % 2 == 0 ? normalValues(random, n) : ratings(random, n, 5);
    const Numbers y = ratings(random, countBetween(random, 1, 30), 7);
    Numbers averages;
    Numbers differences;
    for (Count i = 0; i < n; ++i) {
      for (Count j = i; j < n; ++j) averages.push_back((x[i] + x[j]) / 2);
      for (const double other : y) differences.push_back(x[i] - other);
    }
    EXPECT_TRUE(isNear(signedRank({x}).shift->estimate, quantileOfSorted(sorted(averages), 0.5)));
    EXPECT_TRUE(isNear(rankSum(samples(x, y)).shift->estimate, quantileOfSorted(sorted(differences), 0.5)));
  }
}

TEST(RankTests, WithoutTiesTheIntervalExcludesTheNullExactlyWhenTheTestRejects) {
  Random random(4);
  for (int trial = 0; trial < 120; ++trial) {
    const Count n = trial < 90 ? countBetween(random, 2, 30) : 400;
    const auto alternative = static_cast<Alternative>(trial % 3);
    const Numbers x = normalValues(random, n, 3 * random.normal() / std::sqrt(n));
    const Numbers y = normalValues(random, n);
    const PairedRankTest paired = signedRank({.x = x, .y = y, .alternative = alternative});
    EXPECT_EQ(paired.p <= 0.05 + 1e-12, paired.shift->lower > 0 || paired.shift->upper < 0);
    const RankSum groups = rankSum(samples(x, y, alternative));
    EXPECT_EQ(groups.p <= 0.05 + 1e-12, groups.shift->lower > 0 || groups.shift->upper < 0);
  }
}

TEST(RankTests, RankDifferenceIgnoresTheScaleAndMirrors) {
  Random random(5);
  for (int trial = 0; trial < 50; ++trial) {
    Numbers x = ratings(random, 20, 30);
    Numbers y = ratings(random, 20, 25);
    const PairedRankTest raw = rankDifference(samples(x, y, Alternative::greater));
    EXPECT_EQ(rankDifference(samples(y, x, Alternative::less)).p, raw.p);
    for (Numbers* list : {&x, &y}) std::ranges::transform(*list, list->begin(), [](double v) { return std::exp(v); });
    EXPECT_EQ(rankDifference(samples(x, y, Alternative::greater)).p, raw.p);
  }
}

TEST(RankTests, RoundingMakesNoNewLevelAndAnOffsetLosesNone) {
  EXPECT_EQ(levelsOf(Numbers{56.3 - 56.1, 0.2, 1.3 - 1.1, 1}).values.size(), 2U);
  EXPECT_EQ(levelsOf(Numbers{1e15, 1e15 + 1, 1e15 + 2}).values.size(), 3U);
  EXPECT_EQ(levelsOf(Numbers{1e-300, 2e-300, 1e100}).values.size(), 3U);
  EXPECT_EQ(signedRank({.x = {1e9 + 0.3, 0.1, 5}, .y = Numbers{1e9 + 0.1, 0.3, 4}}).statistic, 4.5);
}

TEST(RankTests, PairsThatNeverDifferGiveNoEvidence) {
  const PairedRankTest test = signedRank({.x = {1, 2, missing}, .y = Numbers{1, 2, 3}});
  EXPECT_EQ(test.p, 1);
  EXPECT_EQ(test.zeros, 2);
  EXPECT_EQ(test.missing, 1);
  EXPECT_EQ(test.shift->upper, infinity);
}

}  // namespace
}  // namespace credence
