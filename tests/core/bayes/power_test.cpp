#include "core/bayes/bayesian_power.hpp"
#include "core/bayes/predictive_power.hpp"
#include "core/bayes/uncertain_power.hpp"
#include "core/planning/t_power.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

TEST(UncertainPower, InterpolatesThePowerOfEachDraw) {
  Random random(1);
  const Numbers effects = normalValues(random, 3000, 0.3, 1.5);
  for (const Alternative alternative : {Alternative::twoSided, Alternative::less, Alternative::greater}) {
    for (const Count n : {2, 10, 5000}) {
      const Numbers powers = UncertainPower(effects, {true, 2}, 0.05, alternative).draws(n);
      const TPower test = TPower::twoGroups(n, 2 * n, 0.05, alternative);
      for (std::size_t i = 0; i < effects.size(); i += 10) EXPECT_NEAR(powers[i], test.at(effects[i]), 2e-7);
    }
  }
}

PredictivePower planOf(Count n, double deltaSd = 0) {
  PredictivePowerInput input{.n = n, .delta = 0.5, .deltaSd = deltaSd, .targetPower = 0.8};
  input.draws = 1000;
  input.x = SummaryFigures{9, 0, 1};
  return runJob<PredictivePowerJob>(input);
}

TEST(PredictivePower, EachNIsTheFirstThatReachesItsTarget) {
  const PowerTargets targets = *planOf(10).targets;
  EXPECT_EQ(targets.nForPlugInPower, 34);  // power.t.test(delta = 0.5, power = 0.8, type = "one.sample")
  EXPECT_GE(planOf(*targets.nForChance).targets->chance, 0.9);
  EXPECT_LT(planOf(*targets.nForChance - 1).targets->chance, 0.9);
  EXPECT_GE(planOf(*targets.nForExpectedPower).power.mean, 0.8);
  EXPECT_LT(planOf(*targets.nForExpectedPower - 1).power.mean, 0.8);
}

TEST(PredictivePower, AnUncertainEffectWidensTheStatistic) {
  // A normal effect leaves the statistic non-central t, once that is divided by its larger SD.
  const PredictivePower plan = planOf(40, 0.3);
  const double critical = tQuantile(0.975, 39);
  double expected = 0;
  for (const double sigma : plan.draws.sigma) {
    const double widening = std::hypot(1, 0.3 * std::sqrt(40) / sigma);
    const double ncp = 0.5 * std::sqrt(40) / sigma / widening;
    expected += noncentralTAbove(critical / widening, 39, ncp) + noncentralTBelow(-critical / widening, 39, ncp);
  }
  EXPECT_NEAR(*plan.power.mean, expected / plan.draws.sigma.size(), 4 * *plan.power.mcse);
  EXPECT_TRUE(isNear(*plan.expectedPowerAtDelta, *planOf(40).power.mean));
}

TEST(PredictivePower, AnswersWhenPowerIsAlwaysOne) { EXPECT_NEAR(planOf(1'000'000).power.lower, 1, 1e-12); }

TEST(BayesianPower, AFlatPriorGivesTheOneSidedTTest) {
  for (const Count n : {2, 7, 300, 1'000'000}) {
    for (const double probability : {0.6, 0.95, 0.9999}) {
      const double effect = -6 / std::sqrt(n);
      const BayesianPower plan = bayesianPower({.n = n, .effect = effect, .probability = probability, .sd = 2});
      EXPECT_NEAR(plan.power, TPower::twoGroups(n, n, 1 - probability, Alternative::less).at(effect / 2), 1e-7) << n;
      EXPECT_NEAR(plan.powerAtThreshold, 1 - probability, 1e-7) << n;
    }
  }
}

TEST(BayesianPower, MatchesSimulatedStudiesUnderAnInformativePrior) {
  constexpr Count n = 6;
  constexpr int studies = 20'000;
  for (const double centre : {-0.5, 0.0, 0.4}) {
    Random random(2);
    const double worth = 1 / (0.4 * 0.4);
    double successes = 0;
    for (int study = 0; study < studies; ++study) {
      const Group x = groupOfObserved(normalValues(random, n, 1.5 + 0.5 * random.normal()), false);
      const double squares = (n - 1) * x.sd * x.sd + n * worth / (n + worth) * std::pow(x.mean - centre, 2);
      const double t = (n * x.mean + worth * centre) / std::sqrt(squares / (n - 1) * (n + worth));
      successes += t > 1.475884;  // qt(0.9, 5)
    }
    const BayesianPower plan = bayesianPower({.design = BayesianDesign::oneSample,
                                              .n = n,
                                              .effect = 1.5,
                                              .effectSd = 0.5,
                                              .probability = 0.9,
                                              .sd = 1,
                                              .prior = Prior{.location = centre, .scale = 0.4}});
    EXPECT_NEAR(plan.power, successes / studies, 0.012) << centre;
  }
}

TEST(BayesianPower, FindsTheFirstNDespiteTheSawTeeth) {
  for (const double effect : {0.1, 0.4, 0.9}) {
    BayesianPowerInput input{.design = BayesianDesign::proportion, .power = 0.8, .effect = effect, .threshold = 0.3};
    const auto chanceAt = [&](Count n) {
      double chance = 0;
      for (Count k = 0; k <= n; ++k) {
        const double above = betaAbove(0.3, 1 + k, 1 + n - k);
        if ((effect > 0.3 ? above : 1 - above) >= 0.95) chance += binomialMass(k, n, effect);
      }
      return chance;
    };
    Count first = 1;
    while (chanceAt(first) < 0.8) ++first;
    const BayesianPower plan = bayesianPower(input);
    EXPECT_EQ(plan.n, first);
    EXPECT_TRUE(isNear(plan.power, chanceAt(first)));
  }
}

TEST(BayesianPower, RefusesWhatNoStudyCanReach) {
  EXPECT_EQ(refusedField([] { bayesianPower({.power = 0.9, .effect = 1, .effectSd = 1, .sd = 1}); }), "power");
  const Prior convinced{.location = 5, .scale = 1};
  EXPECT_EQ(refusedField([&] { bayesianPower({.n = 9, .effect = 1, .sd = 1, .prior = convinced}); }), "probability");
}

}  // namespace
}  // namespace credence
