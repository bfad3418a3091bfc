#include "core/probability/distribution.hpp"

#include "core/numerics/quadrature.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

std::vector<Distribution> continuousOnes() {
  return {{.family = DistributionFamily::normal, .mean = -3, .sd = 0.2},
          {.family = DistributionFamily::t, .df = 1.5},
          {.family = DistributionFamily::t, .df = 7, .ncp = -2.5},
          {.family = DistributionFamily::t, .df = 4000, .ncp = 45},
          {.family = DistributionFamily::chiSquare, .df = 1},
          {.family = DistributionFamily::f, .df = 3, .df2 = 40},
          {.family = DistributionFamily::beta, .alpha = 0.4, .beta = 2000},
          {.family = DistributionFamily::gamma, .shape = 50, .rate = 1e-3}};
}

TEST(Distribution, QuantilesInvertTailsBothWays) {
  for (const Distribution& one : continuousOnes()) {
    for (const double p : {1e-10, 0.01, 0.5, 0.9}) {
      EXPECT_TRUE(isNear(distribution({one, distribution({one, {}, p}).at}).lowerTail, p, 1e-8));
      EXPECT_TRUE(isNear(distribution({one, distribution({one, {}, {}, p}).at}).upperTail, p, 1e-8));
    }
  }
}

TEST(Distribution, TheDensityIntegratesToTheCentralProbability) {
  for (const Distribution& one : continuousOnes()) {
    const auto [lower, upper] = *distribution({one, {}, {}, {}, 0.2}).central;
    EXPECT_NEAR(integrate([&](double x) { return distribution({one, x}).density; }, lower, upper), 0.8, 1e-8);
  }
}

TEST(Distribution, BinomialQuantilesReturnTheirCounts) {
  const Distribution coin{.family = DistributionFamily::binomial, .trials = 30, .p = 0.4};
  for (int k = 0; k <= 22; ++k) {
    const DistributionPoint point = distribution({coin, k});
    EXPECT_EQ(distribution({coin, {}, point.lowerTail}).at, k);
    EXPECT_EQ(distribution({coin, {}, {}, point.upperTail}).at, k);
    EXPECT_TRUE(isNear(point.atLeast, point.upperTail + point.density));
  }
}

TEST(Distribution, RefusesAParameterOfAnotherFamily) {
  EXPECT_EQ(refusedField([] { distribution({{.family = DistributionFamily::chiSquare, .df = 3, .ncp = 1}, 2}); }),
            "ncp");
  EXPECT_EQ(refusedField([] { distribution({{.family = DistributionFamily::f, .df = 3}, 2}); }), "df2");
}

}  // namespace
}  // namespace credence
