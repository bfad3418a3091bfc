#include "core/planning/power_t.hpp"

#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

PowerTInput randomPlan(Random& random) {
  PowerTInput input;
  input.design = static_cast<TDesign>(countBetween(random, 0, 2));
  if (input.design == TDesign::twoSample) input.ratio = std::exp(random.normal() / 2);
  input.sd = std::exp(3 * random.normal());
  input.delta = input.sd * std::exp(-4 * random.uniform());
  input.power = 0.5 + 0.49 * random.uniform();
  input.alpha = 0.1 * std::exp(-12 * random.uniform());
  return input;
}

TEST(PowerT, NReachesThePowerAndOneFewerDoesNot) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    PowerTInput input = randomPlan(random);
    const PowerT plan = powerT(input);
    EXPECT_GE(plan.power, *input.power);
    input.solveFor = SolveFor::power;
    input.n = plan.n - 1;
    EXPECT_LT(powerT(input).power, *input.power);
  }
}

TEST(PowerT, SolvingForOneQuantityReturnsTheRest) {
  Random random(2);
  for (int trial = 0; trial < 100; ++trial) {
    PowerTInput input = randomPlan(random);
    const PowerT plan = powerT(input);
    input.n = plan.n;
    input.power = plan.power;
    input.solveFor = SolveFor::delta;
    EXPECT_TRUE(isNear(powerT(input).delta, plan.delta, 1e-7));
    input.solveFor = SolveFor::alpha;
    EXPECT_TRUE(isNear(powerT(input).alpha, plan.alpha, 1e-6));
  }
}

}  // namespace
}  // namespace credence
