#include "core/proportions/two_proportions.hpp"

#include "core/proportions/fisher.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

Tally randomTally(Random& random) {
  const Count trials = countBetween(random, 1, 25);
  return {countBetween(random, 0, trials), trials};
}

bool excludes(Estimate interval, double value) { return value < interval.lower || value > interval.upper; }

TEST(TwoProportions, SwappingTheGroupsMirrorsTheResult) {
  Random random(1);
  for (int trial = 0; trial < 150; ++trial) {
    const Tally x = randomTally(random);
    const Tally y = randomTally(random);
    const TwoProportions forward = twoProportions({{0.5, 2}, x, y});
    const TwoProportions backward = twoProportions({{0.5, 2}, y, x});
    EXPECT_TRUE(isNear(backward.difference.lower, -forward.difference.upper));
    EXPECT_TRUE(isNear(backward.pFisher, forward.pFisher));
    EXPECT_NEAR(backward.probabilityGreater, 1 - forward.probabilityGreater, 1e-9);
    if (!forward.oddsRatio) continue;
    EXPECT_TRUE(isNear(backward.riskRatio->lower, 1 / forward.riskRatio->upper));
    EXPECT_TRUE(isNear(backward.conditionalOddsRatio->lower, 1 / forward.conditionalOddsRatio->upper));
  }
}

TEST(TwoProportions, IntervalsAgreeWithTheirTests) {
  Random random(2);
  for (int trial = 0; trial < 400; ++trial) {
    const auto alternative = static_cast<Alternative>(trial % 3);
    const TwoProportions test = twoProportions({{}, randomTally(random), randomTally(random), alternative, 0.951});
    if (!test.pChiSquare) continue;
    EXPECT_EQ(*test.pChiSquare < 0.049, excludes(*test.riskRatio, 1));
    EXPECT_EQ(*test.pChiSquare < 0.049, excludes(*test.oddsRatio, 1));
    if (alternative == Alternative::twoSided) continue;
    EXPECT_EQ(test.pFisher < 0.049, excludes(*test.conditionalOddsRatio, 1));
  }
}

// Under flat priors it is a hypergeometric tail (Altham 1969).
TEST(TwoProportions, ThePosteriorProbabilityHasAClosedForm) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const Tally x = randomTally(random);
    const Tally y = trial % 4 == 0 ? Tally{countBetween(random, 0, 5000), 5000} : randomTally(random);
    const double exact = fisherP(x.successes, x.trials + 1, y.successes + 1, y.trials + 1, Alternative::less);
    EXPECT_NEAR(twoProportions({{}, x, y}).probabilityGreater, exact, 1e-9);
  }
}

TEST(TwoProportions, EmptyCellsGiveTrueLimits) {
  const TwoProportions one = twoProportions({{}, {5, 20}, {0, 20}});
  EXPECT_EQ(one.riskRatio->estimate, infinity);
  EXPECT_EQ(one.oddsRatio->upper, infinity);
  EXPECT_GT(one.oddsRatio->lower, 1);
  const TwoProportions none = twoProportions({{}, {0, 20}, {0, 9}});
  EXPECT_FALSE(none.riskRatio || none.oddsRatio || none.pChiSquare);
  EXPECT_EQ(none.pFisher, 1);
}

TEST(PairedProportions, MirrorsAndAgreesWithItsTests) {
  Random random(4);
  const auto cell = [&] { return countBetween(random, 0, 12); };
  for (int trial = 0; trial < 400; ++trial) {
    PairedProportionsInput input{cell() + 1, cell(), cell(), cell(), static_cast<Alternative>(trial % 3)};
    const PairedProportions test = pairedProportions(input);
    if (!test.pChiSquare) continue;
    EXPECT_EQ(*test.pChiSquare < 0.05, excludes(test.difference, 0));
    EXPECT_EQ(test.pExact < 0.05, excludes(*test.oddsRatio, 1));
    if (input.alternative != Alternative::twoSided) continue;
    std::swap(input.onlyX, input.onlyY);
    EXPECT_TRUE(isNear(pairedProportions(input).difference.lower, -test.difference.upper));
  }
}

}  // namespace
}  // namespace credence
