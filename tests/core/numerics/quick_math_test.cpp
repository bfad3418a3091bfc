#include "core/numerics/quick_math.hpp"

#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

TEST(QuickMath, AgreesWithTheLibrary) {
  Random random(1);
  for (const double reach : {1e-9, 1.0, 30.0, 750.0}) {
    for (int i = 0; i < 2000; ++i) {
      const double x = reach * (2 * random.uniform() - 1);
      const double grown = std::exp(x);
      ASSERT_TRUE(isNear(quickExp(x), grown, 1e-12)) << x;
      ASSERT_TRUE(isNear(quickLog(grown), std::log(grown), 1e-12)) << x;
    }
  }
  EXPECT_TRUE(std::isnan(quickLog(-1)) && std::isnan(quickExp(missing)));
}

}  // namespace
}  // namespace credence
