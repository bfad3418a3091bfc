#include "core/numerics/distributions.hpp"
#include "core/numerics/exponentiate.hpp"
#include "core/numerics/sample.hpp"
#include "core/simulation/growing_sample.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

/// Whether the share of the values below `limit` is within 4.5 standard errors of `expected`.
testing::AssertionResult hasShareBelow(const Numbers& values, double limit, double expected) {
  const auto n = static_cast<double>(values.size());
  const double share = std::ranges::count_if(values, [&](double value) { return value < limit; }) / n;
  if (std::abs(share - expected) <= 4.5 * std::sqrt(expected * (1 - expected) / n)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << share << " lies below " << limit << ", not " << expected;
}

Numbers drawn(const Population& population, Count n) {
  QuickRandom random(1);
  Numbers values(n);
  drawFrom(population, random, values);
  return values;
}

TEST(QuickRandom, NormalValuesAreRightInTheMiddleAndInBothTails) {
  const Numbers values = drawn({}, 2'000'000);
  for (const double z : {-4.0, -3.66, -3.0, -1.96, -0.2, 0.0, 0.1, 1.0, 2.5, 3.66, 4.0}) {
    EXPECT_TRUE(hasShareBelow(values, z, normalBelow(z)));
  }
}

TEST(QuickRandom, NeighbouringSeedsAndTasksStartIndependently) {
  Numbers firsts;
  for (Count seed = 0; seed < 200; ++seed) {
    for (Count index = 0; index < 200; ++index) firsts.push_back(QuickRandom(seed, {0, index}).uniform());
  }
  for (const double share : {0.01, 0.5, 0.9}) EXPECT_TRUE(hasShareBelow(firsts, share, share));
  std::ranges::sort(firsts);
  EXPECT_EQ(std::ranges::adjacent_find(firsts), firsts.end());
}

TEST(Population, EachShapeHasItsDistribution) {
  using enum PopulationShape;
  const Numbers logs = drawn({.distribution = logNormal, .sdLog = 1.65}, 50'001);
  const Numbers waits = drawn({.distribution = exponential}, 50'000);
  const Numbers heavy = drawn({.distribution = studentT, .df = 2.5}, 50'000);
  const Numbers mixed = drawn({.distribution = contaminated, .outlierShare = 0.2, .outlierMean = 3}, 50'000);
  for (const double x : {0.1, 1.0, 2.0, 6.0}) {
    EXPECT_TRUE(hasShareBelow(logs, x, normalBelow(std::log(x) / 1.65)));
    EXPECT_TRUE(hasShareBelow(waits, x, -std::expm1(-x)));
    EXPECT_TRUE(hasShareBelow(heavy, -x, tBelow(-x, 2.5)));
    EXPECT_TRUE(hasShareBelow(mixed, x, 0.8 * normalBelow(x) + 0.2 * normalBelow((x - 3) / 10)));
  }
}

TEST(Exponentiate, AgreesWithTheLibraryOverItsWholeRange) {
  const Curve exact = sampleCurve(-350, 350, 20'001, [](double x) { return std::exp(2 * x); });
  Numbers values = exact.x;
  exponentiate(values, 2);
  for (std::size_t i = 0; i < values.size(); ++i) ASSERT_TRUE(isNear(values[i], exact.y[i], 2e-13));
}

TEST(GrowingSample, MatchesTheTTestOfAllItsValues) {
  const Population population{.distribution = PopulationShape::logNormal};
  QuickRandom random(1);
  GrowingSample sample(population);
  for (const Count n : {2, 3, 50, 3000}) {
    const Contrast grown = sample.growTo(n, random);
    const OneSampleT whole = oneSampleT({.x = drawn(population, n)});
    EXPECT_TRUE(isNear(grown.estimate, whole.estimate));
    EXPECT_TRUE(isNear(grown.se, whole.se));
    EXPECT_EQ(grown.df, whole.df);
  }
}

}  // namespace
}  // namespace credence
