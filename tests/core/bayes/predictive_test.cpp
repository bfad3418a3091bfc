#include "core/bayes/predictive.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/quadrature.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

GroupDraws certain(double location, double scale, std::optional<double> nu = {}) {
  return {Numbers(20, location), Numbers(20, scale), nu ? std::optional(Numbers(20, *nu)) : std::nullopt};
}

TEST(PosteriorIndex, IsTheChanceThatOneValueExceedsAnother) {
  const auto index = [](const GroupDraws& draws, double scaleY) {
    return posteriorIndex({draws, Numbers(20, scaleY)}).median;
  };
  EXPECT_TRUE(isNear(index(certain(5, 3), 4), normalBelow(1)));
  // The difference of two Cauchy variables is Cauchy, with the sum of their scales.
  EXPECT_NEAR(index(certain(7, 3, 1), 4), 0.75, 1e-4);
  for (const double nu : {1.5, 4.0, 30.0, 1e4}) {
    const auto integrand = [&](double t) { return tDensity(t, nu) * tBelow((2 + 0.2 * t) / 1.5, nu); };
    EXPECT_NEAR(index(certain(2, 0.2, nu), 1.5), integrate(integrand, -infinity, infinity), 1e-4) << nu;
  }
}

TEST(PredictiveCheck, SamplesFromTheModelFollowIt) {
  Random random(1);
  const PredictiveCheck check = predictiveCheck({certain(10, 2, 4), normalValues(random, 5000, 10, 2)});
  for (const Curve& replicate : check.replicates) {
    for (std::size_t i = 1; i < replicate.x.size(); ++i) {
      EXPECT_NEAR(tBelow((replicate.x[i] - 10) / 2, 4), replicate.y[i], 0.035);
    }
  }
}

TEST(PredictiveCheck, GivesTheChanceOfMoreExtremeValues) {
  const PredictiveCheck check = predictiveCheck({certain(0, 1), Numbers{0, 1, 3}});
  EXPECT_TRUE(isNear(check.lowerMinimum, 0.875));
  EXPECT_TRUE(isNear(check.higherMaximum, 1 - std::pow(normalBelow(3), 3)));
}

}  // namespace
}  // namespace credence
