#include "core/simulation/shapiro_wilk.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/sample.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

void expectAsInR(const Numbers& values, double w, double p) {
  const ShapiroWilk test(std::ssize(values));
  const double statistic = test.statistic(sorted(values), momentsOf(values).sd);
  EXPECT_TRUE(isNear(statistic, w)) << values.size();
  EXPECT_TRUE(isNear(test.pValue(statistic), p, 1e-7)) << values.size();
}

// shapiro.test(exp(1.2 * sin(2.3 * 1:n))), on both sides of each change of formula.
TEST(ShapiroWilk, MatchesRInSmallSamples) {
  for (const auto& [n, w, p] : {std::tuple{3, 0.89767193809523, 0.37812912815297},
                                {4, 0.96461098496555, 0.80788128907172},
                                {5, 0.89795933591715, 0.39870978551008},
                                {6, 0.92828235361115, 0.56690417205498},
                                {11, 0.86263712827808, 0.062294860747044},
                                {12, 0.8869937905765, 0.10778582247893},
                                {50, 0.85440650655843, 2.0406197218572e-05}}) {
    Numbers values;
    for (int i = 1; i <= n; ++i) values.push_back(std::exp(1.2 * std::sin(2.3 * i)));
    expectAsInR(values, w, p);
  }
}

// z <- qnorm(ppoints(5000)); shapiro.test(z + 0.02 * z^2)
TEST(ShapiroWilk, MatchesRAtItsLargestSize) {
  Numbers values;
  for (int i = 0; i < 5000; ++i) {
    const double z = normalQuantile((i + 0.5) / 5000);
    values.push_back(z + 0.02 * z * z);
  }
  expectAsInR(values, 0.99919265179265, 0.019993067053471);
}

}  // namespace
}  // namespace credence
