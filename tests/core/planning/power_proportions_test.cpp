#include "core/planning/power_proportions.hpp"

#include <functional>

#include "core/numerics/distributions.hpp"
#include "core/planning/exact_power.hpp"
#include "core/planning/power_ordinal.hpp"
#include "core/proportions/binomial_test.hpp"
#include "core/proportions/fisher.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

ExactTest randomTest(Random& random) {
  const double alpha = random.uniform() < 0.5 ? 0.05 : 0.9 * std::exp(-14 * random.uniform());
  return {alpha, static_cast<Alternative>(countBetween(random, 0, 2))};
}

/// Often a half, where outcomes tie.
double randomProportion(Random& random) { return random.uniform() < 0.25 ? 0.5 : 0.01 + 0.98 * random.uniform(); }

double enumeratedBinomialPower(Count n, double p0, double p, ExactTest test) {
  double power = 0;
  for (Count k = 0; k <= n && n > 0; ++k) {
    const double pValue = binomialTest({.successes = k, .trials = n, .p0 = p0, .alternative = test.alternative}).p;
    if (pValue <= test.alpha * alphaAllowance) power += binomialMass(k, n, p);
  }
  return power;
}

TEST(ExactPower, IsThatOfTheBinomialTest) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const Count n = countBetween(random, 1, 60);
    const double p0 = randomProportion(random);
    const double p = randomProportion(random);
    const ExactTest test = randomTest(random);
    EXPECT_NEAR(binomialPower(n, p0, p, test).power, enumeratedBinomialPower(n, p0, p, test), 1e-12);
  }
}

TEST(ExactPower, IsThatOfFishersTest) {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const Count most = trial < 6 ? 250 : 25;
    const Count n = countBetween(random, 1, most);
    const Count n2 = trial % 3 == 0 ? n : countBetween(random, 1, most);
    const double p1 = trial % 17 == 16 ? trial % 2 : randomProportion(random);
    const double p2 = randomProportion(random);
    const ExactTest test = randomTest(random);
    double power = 0;
    for (Count total = 0; total <= n + n2; ++total) {
      const Hypergeometric null = hypergeometric({n, n2, total});
      Count x = null.first;
      for (const double pValue : fisherPs(null, test.alternative)) {
        if (pValue <= test.alpha * alphaAllowance) power += binomialMass(x, n, p1) * binomialMass(total - x, n2, p2);
        ++x;
      }
    }
    EXPECT_NEAR(fisherPower(n, p1, n2, p2, test).power, power, 1e-11) << trial;
  }
}

TEST(ExactPower, IsThatOfMcNemarsTest) {
  Random random(3);
  for (int trial = 0; trial < 60; ++trial) {
    const Count n = countBetween(random, 1, 300);
    const double discordant = trial % 10 == 0 ? 1 : randomProportion(random);
    const double share = trial % 7 == 0 ? 1 : randomProportion(random);
    const ExactTest test = randomTest(random);
    double power = 0;
    for (Count m = 1; m <= n; ++m) power += binomialMass(m, n, discordant) * binomialPower(m, 0.5, share, test).power;
    EXPECT_NEAR(mcNemarPower(n, discordant * share, discordant * (1 - share), test).power, power, 1e-11) << trial;
  }
}

TEST(ExactPower, HasFiveDecimalsWhenRough) {
  Random random(6);
  for (int trial = 0; trial < 300; ++trial) {
    const Count n = countBetween(random, 1, trial % 10 == 0 ? 20'000 : 300);
    const double p = randomProportion(random);
    const double other = std::clamp(p + random.normal() / std::sqrt(n), 0.0, 1.0);
    const ExactTest test = randomTest(random);
    const ExactTest rough{test.alpha, test.alternative, true};
    EXPECT_NEAR(fisherPower(n, p, n, other, rough).power, fisherPower(n, p, n, other, test).power, 5e-6) << trial;
    EXPECT_NEAR(mcNemarPower(n, p / 2, other / 2, rough).power, mcNemarPower(n, p / 2, other / 2, test).power, 5e-6)
        << trial;
  }
}

void expectFirstAndStable(const PowerPlan& plan, double target, const std::function<double(Count)>& powerAt) {
  Count first = 0;
  Count stable = 1;
  for (Count n = 1; n <= 2 * plan.n + 40; ++n) {
    if (powerAt(n) < target) {
      stable = n + 1;
    } else if (first == 0) {
      first = n;
    }
  }
  EXPECT_EQ(plan.n, first);
  EXPECT_EQ(plan.nStable, stable);
}

TEST(PowerBinomial, FindsTheFirstNAndTheOneFromWhichPowerStays) {
  Random random(4);
  for (int trial = 0; trial < 40; ++trial) {
    PowerBinomialInput input;
    input.p0 = randomProportion(random);
    input.p1 = std::lerp(input.p0, input.p0 < 0.5 ? 1 : 0, 0.15 + 0.6 * random.uniform());
    input.power = 0.3 + 0.68 * random.uniform();
    expectFirstAndStable(powerBinomial(input), *input.power,
                         [&](Count n) { return binomialPower(n, input.p0, *input.p1, {0.05}).power; });
  }
}

TEST(PowerTwoProportions, FindsTheFirstNAndTheOneFromWhichPowerStays) {
  Random random(5);
  for (int trial = 0; trial < 15; ++trial) {
    PowerTwoProportionsInput input;
    input.p2 = randomProportion(random);
    input.p1 = std::lerp(input.p2, input.p2 < 0.5 ? 1 : 0, 0.35 + 0.6 * random.uniform());
    input.ratio = countBetween(random, 1, 2);
    input.power = 0.5 + 0.45 * random.uniform();
    expectFirstAndStable(powerTwoProportions(input), *input.power,
                         [&](Count n) { return fisherPower(n, *input.p1, n * input.ratio, input.p2, {0.05}).power; });
  }
}

/// An exact test's α comes back as the least that rejects the same outcomes.
template <class Input, class Call>
void expectRoundTrips(Input input, Call call) {
  input.power = 0.85;
  const auto plan = call(input);
  input.n = plan.n;
  input.power = plan.power - 1e-12;
  input.solveFor = SolveFor::delta;
  EXPECT_TRUE(isNear(call(input).effect, plan.effect, 1e-7));
  input.solveFor = SolveFor::alpha;
  const auto solved = call(input);
  EXPECT_LE(solved.alpha, plan.alpha * (1 + 1e-7));
  EXPECT_TRUE(isNear(solved.power, plan.power, 1e-7));
}

TEST(PowerOfCounts, SolvingForOneQuantityReturnsTheRest) {
  for (const bool exact : {true, false}) {
    expectRoundTrips(PowerBinomialInput{{}, 0.3, 0.5, exact}, powerBinomial);
    expectRoundTrips(PowerTwoProportionsInput{{.side = EffectSide::below}, 0.1, 0.4, exact}, powerTwoProportions);
    expectRoundTrips(PowerMcNemarInput{{}, 0.2, 0.35, exact}, powerMcNemar);
    expectRoundTrips(PowerOrdinalInput{{}, {5, 9, 3, 1}, exact, 2.5}, powerOrdinal);
  }
}

}  // namespace
}  // namespace credence
