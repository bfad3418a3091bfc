#include "core/means/describe.hpp"

#include "core/means/probability_index.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/lanes.hpp"
#include "core/numerics/order.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

Numbers tiedValues(Random& random) {
  Numbers values = normalValues(random, countBetween(random, 2, 40), 0, 3);
  for (double& value : values) value = std::round(value) / 10;
  return values;
}

TEST(Describe, ShortCutsMatchTheDefinitions) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const Numbers x = tiedValues(random);
    const Description sample = describe({x});
    double allPairs = 0;
    Numbers distances;
    for (const double value : x) {
      for (const double other : x) allPairs += std::abs(value - other);
      distances.push_back(std::abs(value - sample.median));
    }
    EXPECT_TRUE(isNear(sample.giniMeanDifference, allPairs / (sample.n * (sample.n - 1))));
    EXPECT_TRUE(isNear(sample.medianAbsDev, quantileOfSorted(sorted(distances), 0.5)));
    EXPECT_EQ(sumOf(sample.histogram.y), sample.n);
    const Curve& ecdf = sample.box.ecdf;
    for (std::size_t i = 0; i < ecdf.x.size(); ++i) {
      EXPECT_TRUE(isNear(ecdf.y[i] * sample.n, std::ranges::count_if(x, [&](double v) { return v <= ecdf.x[i]; })));
    }
  }
}

TEST(Describe, ALargeOffsetCostsNoDigits) {
  Numbers x{1e14 + 2};
  for (int i = 0; i < 500; ++i) x.insert(x.end(), {1e14 + 1, 1e14 + 3});
  const Description sample = describe({x});
  EXPECT_EQ(sample.mean, 1e14 + 2);
  EXPECT_TRUE(isNear(sample.sd, 1, 1e-13));
}

TEST(Describe, ADecimalOnAnEdgeOpensItsBar) {
  EXPECT_EQ(describe({.x = {0.1, 0.2, 0.3, 0.3, 0.7}, .bins = 6}).histogram.y, (Numbers{1, 1, 2, 0, 0, 0, 1}));
}

TEST(ProbabilityIndex, CountsAllPairsAndMirrors) {
  Random random(2);
  for (int trial = 0; trial < 100; ++trial) {
    const Numbers x = tiedValues(random);
    const Numbers y = tiedValues(random);
    double wins = 0;
    for (const double a : x) {
      for (const double b : y) wins += a > b ? 1 : a == b ? 0.5 : 0;
    }
    const ProbabilityIndex forward = probabilityIndex({x, y});
    const ProbabilityIndex backward = probabilityIndex({y, x});
    EXPECT_TRUE(isNear(*forward.estimate, wins / x.size() / y.size()));
    EXPECT_NEAR(*backward.lower, 1 - *forward.upper, 1e-12);
    EXPECT_NEAR(backward.normalTheoryInterval->lower, 1 - forward.normalTheoryInterval->upper, 1e-9);
  }
}

TEST(ProbabilityIndex, AChangeOfUnitsChangesNothing) {
  const Numbers x{3, 5, 6, 9};
  const Numbers y{1, 2, 5};
  const ProbabilityIndex tiny = probabilityIndex({scaled(x, 1e-290), scaled(y, 1e-290)});
  EXPECT_EQ(tiny.estimate, probabilityIndex({x, y}).estimate);
  EXPECT_TRUE(isNear(*tiny.normalTheory, *probabilityIndex({x, y}).normalTheory));
}

TEST(ProbabilityIndex, IntervalsCoverInSmallUnequalGroups) {
  Random random(3);
  constexpr int studies = 600;
  for (const double shift : {0.0, 2.0, 4.0}) {
    const double truth = normalBelow(shift / std::sqrt(5.0));
    int covered = 0;
    for (int study = 0; study < studies; ++study) {
      const auto index = probabilityIndex({normalValues(random, 8, shift, 2), normalValues(random, 16)});
      covered += *index.lower <= truth && truth <= *index.upper;
    }
    EXPECT_GT(covered, 0.92 * studies) << shift;
  }
}

TEST(ProbabilityIndex, GroupsThatDoNotOverlapStillHaveAnInterval) {
  const ProbabilityIndex index = probabilityIndex({Numbers{5, 5, 5}, Numbers{1, 1, 1, 1}});
  const double z = normalQuantile(0.975);
  EXPECT_EQ(index.estimate, 1);
  EXPECT_TRUE(isNear(*index.lower, 3 / (3 + z * z)));
  EXPECT_FALSE(index.normalTheory);
}

}  // namespace
}  // namespace credence
