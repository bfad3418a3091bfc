#include "core/numerics/binary_regression.hpp"

#include "core/numerics/distributions.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

const Numbers ones{1, 1, 1};
const Numbers second{0, 1, 0};
const Numbers third{0, 0, 1};

BinaryRegression fitThreeGroups(const Numbers& successes, const Numbers& failures, BinaryLink link) {
  return fitBinaryRegression({{ones, second, third}, successes, failures, link});
}

TEST(BinaryRegression, ASaturatedFitHasItsClosedForm) {
  for (const double size : {1.0, 1e8}) {
    const Numbers successes = scaled({3, 8, 1}, size);
    const Numbers failures = scaled({7, 2, 5}, size);
    const auto logit = fitThreeGroups(successes, failures, BinaryLink::logit).coefficients[1];
    EXPECT_TRUE(isNear(logit.estimate, std::log(8.0 * 7 / (2 * 3))));
    EXPECT_TRUE(isNear(logit.se, std::sqrt((1.0 / 3 + 1.0 / 7 + 1.0 / 8 + 1.0 / 2) / size), 1e-7));
    const auto probit = fitThreeGroups(successes, failures, BinaryLink::probit).coefficients[0];
    EXPECT_TRUE(isNear(probit.estimate, normalQuantile(0.3)));
    EXPECT_TRUE(isNear(probit.se, std::sqrt(0.021 / size) / normalDensity(normalQuantile(0.3)), 1e-7));
  }
}

TEST(BinaryRegression, SeparationSparesTheOtherCoefficients) {
  for (const BinaryLink link : {BinaryLink::logit, BinaryLink::probit}) {
    for (const double size : {1.0, 1e8}) {
      const auto fit = fitThreeGroups(scaled({3, 8, 0}, size), scaled({7, 2, 5}, size), link);
      const auto unseparated = fitThreeGroups(scaled({3, 8, 1}, size), scaled({7, 2, 5}, size), link);
      EXPECT_EQ(fit.coefficients[2].estimate, -infinity);
      EXPECT_TRUE(isNear(fit.coefficients[1].estimate, unseparated.coefficients[1].estimate));
      EXPECT_TRUE(isNear(fit.coefficients[1].se, unseparated.coefficients[1].se, 1e-7));
    }
  }
}

TEST(BinaryRegression, SaysWhatTheDataDoNotDetermine) {
  const auto emptyGroup = fitThreeGroups({3, 8, 0}, {7, 2, 0}, BinaryLink::logit);
  EXPECT_EQ(emptyGroup.rank, 2);
  EXPECT_EQ(emptyGroup.coefficients[1].status, FitStatus::converged);
  EXPECT_EQ(emptyGroup.coefficients[2].status, FitStatus::undetermined);
  const auto allSuccesses = fitThreeGroups({3, 8, 4}, {0, 0, 0}, BinaryLink::logit);
  EXPECT_EQ(allSuccesses.coefficients[0].estimate, infinity);
  EXPECT_EQ(allSuccesses.coefficients[1].status, FitStatus::undetermined);
}

}  // namespace
}  // namespace credence
