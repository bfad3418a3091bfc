#include "core/ordinal/fit.hpp"

#include "core/ordinal/paired_p.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

OrdinalCells cellsOf(const Numbers& outcome, std::vector<Numbers> columns) {
  const Levels levels = levelsOf(outcome);
  return {levels.values.size(), levels.of, Numbers(outcome.size(), 1), std::move(columns)};
}

TEST(OrdinalFit, PairedPMatchesRms) {
  const Numbers sleep{1.9, 0.8,  1.1,  0.1,  -0.1, 4.4, 5.5, 1.6, 4.6, 3.4,
                      0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0,   2};
  EXPECT_TRUE(isNear(pairedOrdinalP(levelsOf(sleep)).value(), 0.000984933329018364, 1e-6));
}

TEST(OrdinalFit, PairedPIsEmptyWithoutAnEstimateOrAnError) {
  EXPECT_FALSE(pairedOrdinalP(levelsOf(Numbers{2, 2, 2, 2, 2, 2})));
  EXPECT_FALSE(pairedOrdinalP(levelsOf(Numbers{4, 5, 6, 1, 2, 3})));
  EXPECT_FALSE(pairedOrdinalP(levelsOf(Numbers{3, 5, 6, 1, 2, 3})));
  EXPECT_FALSE(pairedOrdinalP(levelsOf(Numbers{1, 2, 3, 1, 2, 3})));
}

TEST(OrdinalFit, TwoLevelsGiveTheTablesOddsRatioAndWoolfsVariance) {
  const OrdinalFit fit = fitOrdinal({2, {1, 0, 1, 0}, {30, 7, 11, 19}, {{0.5, 0.5, -0.5, -0.5}}});
  EXPECT_TRUE(isNear(fit.slopes[0], std::log(30.0 * 19 / (7 * 11))));
  EXPECT_TRUE(isNear(fit.covariance[0], 1 / 30.0 + 1 / 7.0 + 1 / 11.0 + 1 / 19.0, 1e-7));
}

TEST(OrdinalFit, IsSeparatedExactlyWhenTwoGroupsDoNotOverlap) {
  Random random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    const Count n = countBetween(random, 2, 8);
    const double grain = trial % 2 == 0 ? 1 : 100;
    Numbers outcome = normalValues(random, 2 * n);
    Numbers group(2 * n, -0.5);
    for (Count i = 0; i < 2 * n; ++i) {
      group[i] += i < n;
      outcome[i] = std::round(grain * (outcome[i] + 2 * group[i]));
    }
    const auto [leastX, mostX] = std::ranges::minmax(std::span(outcome).first(n));
    const auto [leastY, mostY] = std::ranges::minmax(std::span(outcome).last(n));
    if (std::min(leastX, leastY) == std::max(mostX, mostY)) continue;
    const bool apart = leastX >= mostY || leastY >= mostX;
    EXPECT_EQ(fitOrdinal(cellsOf(outcome, {group})).status,
              apart ? OrdinalStatus::separated : OrdinalStatus::converged);
  }
}

TEST(OrdinalFit, RecoversASlopeWhoseOddsWouldOverflow) {
  Random random(4);
  const Numbers x = normalValues(random, 3000);
  Numbers outcome = scaled(x, 500);
  for (double& value : outcome) value += std::log(1 / random.uniform() - 1);
  const OrdinalFit fit = fitOrdinal(cellsOf(outcome, {x}));
  ASSERT_EQ(fit.status, OrdinalStatus::converged);
  EXPECT_NEAR(fit.slopes[0], 500, 100);
}

}  // namespace
}  // namespace credence
