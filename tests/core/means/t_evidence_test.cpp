#include "core/means/t_evidence.hpp"

#include "core/means/t_test.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

TEST(BayesFactorT, TheTwoSidedFactorIsTheMeanOfTheOneSidedOnes) {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    BayesFactorTInput input{3 * random.normal(), countBetween(random, 2, 300)};
    const double both = bayesFactorT(input).bf10;
    input.alternative = Alternative::less;
    const double less = bayesFactorT(input).bf10;
    input.alternative = Alternative::greater;
    EXPECT_TRUE(isNear((less + bayesFactorT(input).bf10) / 2, both));
  }
}

TEST(BayesFactorT, TheSensitivityCurveIsTheFactorAtEachScale) {
  const Curve curve = bayesFactorT({2.4, 11, 7}).sensitivity;
  for (std::size_t i = 0; i < curve.x.size(); ++i) {
    EXPECT_NEAR(curve.y[i], bayesFactorT({2.4, 11, 7, curve.x[i]}).logBf10, 1e-9);
  }
}

// Far on the wrong side only the prior's density at 0 counts, and the normal tail has Mills's ratio 1/t.
TEST(BayesFactorT, SurvivesATailThatUnderflows) {
  const double expected = 2 / std::acos(-1.0) / 1e4 / 100;
  EXPECT_TRUE(isNear(bayesFactorT({100, 100'000'000, {}, 1, Alternative::less}).bf10, expected, 1e-3));
}

TEST(SupportT, ThePValueFunctionHoldsEveryInterval) {
  const Contrast contrast{"", 3, 0.5, 6.4};
  const Curve curve = supportT({contrast.estimate, contrast.se, contrast.df}).pValue;
  for (std::size_t i = 0; i < curve.x.size(); ++i) {
    const Interval limits = limitsOf(contrast, curve.y[i] / 2);
    EXPECT_NEAR(curve.x[i] < contrast.estimate ? limits.lower : limits.upper, curve.x[i], 1e-7);
  }
}

}  // namespace
}  // namespace credence
