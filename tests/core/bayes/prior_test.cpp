#include "core/bayes/prior.hpp"

#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

using enum PriorFamily;

Prior resolved(const Prior& prior, PriorContext context = {}) {
  return resolvePrior("prior", prior, {normal, studentT, cauchy, gamma, exponential}, context);
}

TEST(Prior, AStatementSetsItsWidth) {
  // BBR 5.9.4: log(1.5) / -qnorm(0.15).
  EXPECT_TRUE(isNear(*resolved({.location = 0, .chance = 0.15, .aboveRatio = 1.5}).scale, 0.3912119, 1e-6));
  // A Cauchy's quartiles are one scale from its centre, and so is the median of its upper half.
  EXPECT_TRUE(isNear(*resolved({.family = cauchy, .location = 5, .chance = 0.75, .above = 2}).scale, 3));
  EXPECT_TRUE(isNear(*resolved({.family = cauchy, .location = 0, .chance = 0.5, .above = 2}, {0}).scale, 2));
  EXPECT_TRUE(isNear(*resolved({.family = exponential, .chance = 0.1, .above = 21}, {1}).rate, std::log(10) / 20));
  // For shape 2 the chance above x is (1 + rate x) exp(−rate x).
  EXPECT_TRUE(isNear(*resolved({.family = gamma, .shape = 2, .chance = 3 * std::exp(-2), .above = 20}).rate, 0.1));
  EXPECT_TRUE(isNear(*resolved({.location = 0, .sds = 0.5}, {.dataSd = 8}).scale, 4));
}

TEST(Prior, RefusesAStatementThatNoScaleMeets) {
  EXPECT_EQ(refusedField([] { resolved({.location = 0, .chance = 0.6, .above = 1}); }), "prior.chance");
  EXPECT_EQ(refusedField([] { resolved({.location = 0, .chance = 0.2, .aboveRatio = 1}); }), "prior.aboveRatio");
  EXPECT_EQ(refusedField([] { resolved({.location = 0, .scale = 1, .chance = 0.2, .above = 1}); }), "prior");
}

TEST(PriorCurve, AllowsForTheCutAndTheChangeOfScale) {
  const Prior standard{.location = 0, .scale = 1};
  // 2 * dnorm(1), and dlnorm(2).
  EXPECT_TRUE(isNear(priorCurve({standard, 1, 2, 0}).y.front(), 0.4839414490383));
  EXPECT_TRUE(isNear(priorCurve({standard, 1, 2, {}, true}).y.back(), 0.1568740192790));
}

}  // namespace
}  // namespace credence
