#include "core/probability/endpoints.hpp"

#include <bit>

#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

TEST(Endpoints, TheBoundsHoldForAnyJointDistribution) {
  Random random(1);
  constexpr unsigned targets = 4;
  for (int trial = 0; trial < 300; ++trial) {
    Numbers chances(targets);
    Numbers atLeast(targets);
    double left = 1;
    for (int pattern = 0; pattern < 4; ++pattern) {
      const auto hits = static_cast<unsigned>(countBetween(random, 0, (1U << targets) - 1));
      const double mass = left * random.uniform();
      left -= mass;
      for (unsigned i = 0; i < targets; ++i) chances[i] += ((hits >> i) & 1U) * mass;
      for (int k = 0; k < std::popcount(hits); ++k) atLeast[k] += mass;
    }
    const Endpoints result = endpoints({.posterior = chances});
    double expected = 0;
    for (unsigned k = 0; k < targets; ++k) {
      EXPECT_GE(atLeast[k], result.atLeastLower->at(k) - 1e-12);
      EXPECT_LE(atLeast[k], result.atLeastUpper->at(k) + 1e-12);
      expected += result.atLeast->at(k);
    }
    EXPECT_TRUE(isNear(expected, *result.expectedHits));
  }
}

TEST(Endpoints, NamesTheValueAtFault) {
  EXPECT_EQ(refusedField([] { endpoints({Numbers{0.2, 0}}); }), "p[1]");
  EXPECT_EQ(refusedField([] { endpoints({Numbers{0.2, 0.1}, Numbers{0.05}}); }), "split");
  EXPECT_EQ(refusedField([] { endpoints({.posterior = Numbers{0.2, missing}}); }), "posterior[1]");
}

}  // namespace
}  // namespace credence
