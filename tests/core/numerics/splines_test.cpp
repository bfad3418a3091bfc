// Expected values are from Hmisc::rcspline.eval.
#include "core/numerics/splines.hpp"

#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

/// Some zeros, then 1 to `count` raised to `power`.
Numbers ladder(int zeros, int count, double power = 1) {
  Numbers values(zeros);
  for (int i = 1; i <= count; ++i) values.push_back(std::pow(i, power));
  return values;
}

void expectNear(const Numbers& actual, const Numbers& expected) {
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i) EXPECT_TRUE(isNear(actual[i], expected[i]));
}

TEST(Splines, KnotsAreWhereHmiscPutsThem) {
  expectNear(defaultKnots(ladder(0, 200, 2), 8), {35.725, 1087.83928571429, 3598.725, 7568.38214285714,
                                                  12996.81785714285, 19884.03214285714, 28230.01785714286, 38034.775});
  expectNear(defaultKnots(ladder(0, 30, 2), 4), {25, 124.45, 394.15, 676});
  expectNear(defaultKnots(ladder(40, 160), 4), {1, 9.9, 81, 152.1});
  expectNear(defaultKnots(ladder(10, 60), 5), {1, 4.9, 22.3, 39.7, 56});
  Numbers piled = ladder(40, 60);
  piled.insert(piled.end(), 20, 70);
  expectNear(defaultKnots(piled, 3), {1, 30.5, 60});
}

TEST(Splines, TermsMatchHmisc) {
  for (const Numbers& expected : {Numbers{-1, 0, 0},
                                  {2.5, 0.192901234567901, 0.00154320987654321},
                                  {6, 2.63888888888889, 0.768518518518519},
                                  {30, 42.2222222222222, 19.1851851851852}}) {
    Numbers terms(3);
    splineTerms(expected[0], Numbers{0, 2, 5, 9}, terms);
    expectNear(terms, expected);
  }
}

}  // namespace
}  // namespace credence
