#include "core/proportions/beta_binomial.hpp"

#include "core/numerics/distributions.hpp"
#include "core/proportions/binomial_evidence.hpp"
#include "core/proportions/intervals.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

TEST(BetaPrior, FindsAPriorAtLeastAsStrongAsAnyThatFits) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const double mean = 0.02 + 0.96 * random.uniform();
    const double cut = 0.02 + 0.96 * random.uniform();
    const double weight = std::exp(1 + 1.5 * random.normal());
    const double above = betaAbove(cut, mean * weight, (1 - mean) * weight);
    if (above < 1e-6 || above > 1 - 1e-6) continue;
    const auto [alpha, beta] = betaPrior({mean, cut, above});
    EXPECT_TRUE(isNear(alpha / (alpha + beta), mean));
    EXPECT_TRUE(isNear(betaAbove(cut, alpha, beta), above));
    EXPECT_GT(alpha + beta, weight * (1 - 1e-6));
  }
}

TEST(BetaBinomial, AFlatPriorPredictsEveryCountEqually) {
  const Predictive predictive = *betaBinomial({{0, 0}, {}, 0.9, {}, 19}).predictive;
  for (const double mass : predictive.mass.y) EXPECT_TRUE(isNear(mass, 0.05));
  EXPECT_EQ(predictive.lower, 0);
  EXPECT_EQ(predictive.upper, 18);
}

TEST(BetaQuantile, InvertsTheDistributionFunctionAtAnyShape) {
  for (const double alpha : {0.5, 3.0, 1e3, 1e6}) {
    for (const double beta : {2.0, 1e3, 3e7, 1e9}) {
      for (const double below : {1e-20, 0.025, 0.5, 0.975}) {
        EXPECT_TRUE(isNear(betaBelow(betaQuantile(below, alpha, beta), alpha, beta), below, 1e-7));
      }
    }
  }
}

TEST(SupportBinomial, ThePValueFunctionsHoldEveryInterval) {
  const Support support = supportBinomial({{7, 30}});
  for (std::size_t i = 0; i < support.pValue.x.size(); ++i) {
    const double p0 = support.pValue.x[i];
    const auto limitOf = [&](Interval limits) { return p0 < 7.0 / 30 ? limits.lower : limits.upper; };
    EXPECT_NEAR(limitOf(wilsonLimits(7, 30, support.pValue.y[i] / 2)), p0, 1e-7);
    if (support.exactPValue->y[i] == 1) continue;
    EXPECT_NEAR(limitOf(clopperPearsonLimits(7, 30, support.exactPValue->y[i] / 2)), p0, 1e-7);
  }
}

}  // namespace
}  // namespace credence
