#include "core/proportions/binomial_test.hpp"

#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

BinomialTestInput randomInput(Random& random, Alternative alternative) {
  const Count trials = countBetween(random, 1, 60);
  return {countBetween(random, 0, trials), trials, 0.02 + 0.96 * random.uniform(), alternative};
}

bool excludes(Interval interval, double value) { return value < interval.lower || value > interval.upper; }

TEST(BinomialTest, IntervalsExcludeTheNullExactlyWhenTheirTestsReject) {
  Random random(1);
  for (int trial = 0; trial < 900; ++trial) {
    const BinomialTest test = binomialTest(randomInput(random, static_cast<Alternative>(trial % 3)));
    EXPECT_EQ(test.pNormal < 0.05, excludes(test.wilson, test.p0));
    if (test.alternative == Alternative::twoSided) continue;
    EXPECT_EQ(test.p < 0.05, excludes(test.exact, test.p0));
  }
}

TEST(BinomialTest, TheShadedTailsSumToP) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const BinomialTestInput input = randomInput(random, static_cast<Alternative>(trial % 3));
    const BinomialNull null = binomialNull(input);
    double sum = 0;
    for (std::size_t i = 0; i < null.mass.x.size(); ++i) {
      if (null.mass.x[i] <= null.lowerEnd || null.mass.x[i] >= null.upperStart) sum += null.mass.y[i];
    }
    EXPECT_NEAR(sum, binomialTest(input).p, 1e-4);
  }
}

}  // namespace
}  // namespace credence
