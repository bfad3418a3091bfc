#include "core/numerics/distributions.hpp"
#include "core/proportions/fisher.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

TEST(Fisher, TheLadyTastingTea) {
  EXPECT_TRUE(isNear(fisherP(4, 4, 0, 4, Alternative::greater), 1.0 / 70));
  EXPECT_TRUE(isNear(fisherP(3, 4, 1, 4, Alternative::greater), 17.0 / 70));
  EXPECT_TRUE(isNear(fisherP(3, 4, 1, 4), 34.0 / 70));
  EXPECT_EQ(fisherP(0, 4, 0, 4), 1);
  EXPECT_EQ(fisherP(0, 0, 2, 4), 1);
}

TEST(Fisher, MassesAreRatiosOfBinomialsAndOnePassGivesEveryP) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Count nx = countBetween(random, 1, 40);
    const Count ny = trial % 2 == 0 ? nx : countBetween(random, 1, 40);
    const Count total = countBetween(random, 0, nx + ny);
    const Hypergeometric null = hypergeometric({nx, ny, total});
    const auto alternative = static_cast<Alternative>(trial % 3);
    const Numbers ps = fisherPs(null, alternative);
    for (Count i = 0; i < std::ssize(ps); ++i) {
      const Count k = null.first + i;
      const double mass =
          binomialMass(k, nx, 0.5) * binomialMass(total - k, ny, 0.5) / binomialMass(total, nx + ny, 0.5);
      EXPECT_TRUE(isNear(null.mass[i], mass));
      EXPECT_TRUE(isNear(ps[i], fisherP(k, nx, total - k, ny, alternative)));
    }
  }
}

}  // namespace
}  // namespace credence
