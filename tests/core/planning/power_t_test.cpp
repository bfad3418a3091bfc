#include "core/planning/power_t.hpp"

#include "core/means/two_sample_t.hpp"
#include "core/numerics/distributions.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

/// Any design, for a difference, non-inferiority or equivalence.
PowerTInput randomPlan(Random& random) {
  PowerTInput input;
  input.design = static_cast<TDesign>(countBetween(random, 0, 3));
  input.sd = std::exp(3 * random.normal());
  if (input.design == TDesign::twoSample) {
    input.ratio = std::exp(random.normal() / 2);
    const Count variant = countBetween(random, 0, 2);
    if (variant == 1) input.sd2 = input.sd * std::exp(random.normal() / 2);
    if (variant == 2) input.correlation = 0.8 * random.uniform();
  }
  const double delta = input.sd * std::exp(-0.5 - 3.5 * random.uniform());
  input.delta = delta;
  const Count aim = countBetween(random, 0, 3);
  if (aim == 1) input.nonInferiority = -delta / 5;
  if (aim == 2) input.equivalence = Interval{-1.5 * delta, 2 * delta};
  input.power = 0.5 + 0.49 * random.uniform();
  input.alpha = 0.05 * std::exp(-12 * random.uniform());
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

TEST(PowerT, TheTableAndCurvesAgreeWithSeparatePlans) {
  Random random(3);
  for (int trial = 0; trial < 8; ++trial) {
    PowerTInput input = randomPlan(random);
    input.sensitivity = true;
    const PowerT plan = powerT(input);
    const PowerSensitivity& around = *plan.sensitivity;
    input.sensitivity = false;

    PowerTInput corner = input;
    corner.delta = around.effects.front();
    corner.sd = around.nuisances.back();
    if (input.sd2) corner.sd2 = *input.sd2 * corner.sd / input.sd;
    EXPECT_EQ(around.scenarios[around.nuisances.size() - 1].n, powerT(corner).n);

    input.solveFor = SolveFor::power;
    input.n = around.byN.x[10];
    EXPECT_NEAR(around.byN.y[10], powerT(input).power, 1e-3);
  }
}

constexpr int studies = 20'000;

void expectShareNear(int rejections, double power) {
  EXPECT_NEAR(static_cast<double>(rejections) / studies, power, 3.5 * std::sqrt(power * (1 - power) / studies));
}

TEST(PowerT, IsTheShareOfSimulatedWelchTestsThatReject) {
  PowerTInput input;
  input.solveFor = SolveFor::power;
  input.n = 3;
  input.n2 = 12;
  input.sd = 3;
  input.sd2 = 1;
  input.delta = 5;
  Random random(4);
  int rejections = 0;
  for (int study = 0; study < studies; ++study) {
    const Group x = groupOf("x", normalValues(random, 3, 5, 3), false);
    const Group y = groupOf("y", normalValues(random, 12), false);
    rejections += pValueOf(welchContrast(x, y)) <= 0.05;
  }
  expectShareNear(rejections, powerT(input).power);
}

TEST(PowerT, IsTheShareOfSimulatedAnalysesOfCovarianceThatReject) {
  PowerTInput input;
  input.solveFor = SolveFor::power;
  input.n = 4;
  input.sd = 1;
  input.correlation = 0.6;
  input.delta = 1.8;
  const double critical = tQuantile(0.975, 5);
  Random random(5);
  int rejections = 0;
  for (int study = 0; study < studies; ++study) {
    // Differences between the groups' means, and sums of squares and products within groups.
    double dx = 0;
    double dy = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const double sign : {1, -1}) {
      double sumX = 0;
      double sumY = 0;
      for (int subject = 0; subject < 4; ++subject) {
        const double x = random.normal();
        const double y = sign * 0.9 + 0.6 * x + 0.8 * random.normal();
        sumX += x;
        sumY += y;
        xx += x * x;
        xy += x * y;
        yy += y * y;
      }
      dx += sign * sumX / 4;
      dy += sign * sumY / 4;
      xx -= sumX * sumX / 4;
      xy -= sumX * sumY / 4;
      yy -= sumY * sumY / 4;
    }
    const double se = std::sqrt((yy - xy * xy / xx) / 5 * (0.5 + dx * dx / xx));
    rejections += std::abs(dy - xy / xx * dx) > critical * se;
  }
  expectShareNear(rejections, powerT(input).power);
}

}  // namespace
}  // namespace credence
