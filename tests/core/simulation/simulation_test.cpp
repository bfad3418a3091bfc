#include <numeric>

#include "core/planning/t_power.hpp"
#include "core/simulation/carryover_pretest.hpp"
#include "core/simulation/coverage.hpp"
#include "core/simulation/crossover.hpp"
#include "core/simulation/looks.hpp"
#include "core/simulation/normality_pretest.hpp"
#include "core/simulation/paired.hpp"
#include "core/simulation/power_curve.hpp"
#include "core/simulation/transition.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

template <class Simulation>
typename Simulation::Result simulated(typename Simulation::Input input, Count studies) {
  input.studies = studies;
  return runJob<SimulationJob<Simulation>>(input);
}

/// Within four standard errors.
testing::AssertionResult agrees(const Rate& rate, double exact) {
  if (std::abs(rate.estimate - exact) <= 4 * std::sqrt(exact * (1 - exact) / rate.of))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << rate.count << " of " << rate.of << " is far from " << exact;
}

TEST(SimulateCoverage, IsExactForNormalDataAtEverySize) {
  const Coverage result = simulated<CoverageSimulation>({.n = 7, .level = 0.8, .largestN = 30}, 20'000);
  std::vector<Count> sizes;
  for (const TailErrors& errors : result.byN) {
    sizes.push_back(errors.n);
    EXPECT_TRUE(agrees(errors.lowerLimitTooHigh, 0.1));
    EXPECT_TRUE(agrees(errors.upperLimitTooLow, 0.1));
  }
  EXPECT_EQ(sizes, (std::vector<Count>{2, 5, 7, 10, 20, 30}));
  EXPECT_EQ(result.monteCarlo.n, 7);
}

TEST(SimulateCoverage, CountsTheIntervalsThatItShows) {
  const Coverage result = simulated<CoverageSimulation>({{PopulationShape::exponential}, {}, 5}, 100);
  const auto isLow = [](const Estimate& interval) { return interval.upper < 1; };
  EXPECT_EQ(result.firstIntervals.size(), 100U);
  EXPECT_EQ(std::ranges::count_if(result.firstIntervals, isLow), result.monteCarlo.upperLimitTooLow.count);
}

TEST(SimulatePaired, AFixedDeltaGivesTheExactPowerOfT) {
  const PairedStudies result =
      simulated<PairedSimulation>({.n = 8, .rho = 0.75, .nullStudies = 701, .delta = 0.6}, 3000);
  const PairedMethod& t = result.methods[0].second;
  EXPECT_EQ(t.alpha->of, 701);
  EXPECT_TRUE(agrees(*t.alpha, 0.05));
  EXPECT_TRUE(agrees(*t.power, TPower::oneGroup(8, 0.05, Alternative::twoSided).at(0.6 / std::sqrt(0.5))));
  EXPECT_TRUE(t.curve.empty());
}

TEST(SimulatePaired, AntiLogsChangeOnlyTheTestsOfDifferences) {
  const auto raw = simulated<PairedSimulation>({.n = 12}, 800).methods;
  const auto skewed = simulated<PairedSimulation>({.n = 12, .transform = PairTransform::exp}, 800).methods;
  for (std::size_t k = 0; k < raw.size(); ++k) {
    const bool usesOrderAlone = raw[k].first == "ordinal" || raw[k].first == "rankDifference";
    EXPECT_EQ(raw[k].second.power->count == skewed[k].second.power->count, usesOrderAlone) << raw[k].first;
  }
}

TEST(SimulatePaired, SeparatedStudiesStayInTheDenominator) {
  const PairedMethod ordinal =
      simulated<PairedSimulation>({.n = 5, .nullStudies = 0, .delta = 10}, 50).methods[1].second;
  EXPECT_EQ(ordinal.failed, 50);
  EXPECT_EQ(ordinal.power->count, 0);
  EXPECT_EQ(ordinal.power->of, 50);
}

TEST(PowerCurve, FollowsTheExactPowerHoweverNarrowItsDip) {
  for (const double n : {25, 2000}) {
    const TPower exact = TPower::oneGroup(n, 0.05, Alternative::twoSided);
    const EffectBins bins(0, 0.4, 8 / std::sqrt(n));
    StudyTally tally;
    for (int i = 1; i < 4000; ++i) {
      const double effect = 0.4 * normalQuantile(i / 4000.0);
      if (const auto bin = bins.binOf(effect)) {
        tally.add(0, *bin, 10);
        tally.add(1, *bin, 10 * exact.at(effect));
      }
    }
    const Numbers effects = bins.grid();
    const std::vector<Estimate> curve = bins.fit(tally, 0, 1);
    ASSERT_EQ(curve.size(), effects.size());
    for (std::size_t i = 0; i < curve.size(); ++i) {
      EXPECT_NEAR(curve[i].estimate, exact.at(effects[i]), 0.02) << n << " pairs, at " << effects[i];
    }
  }
}

TEST(SimulateTransition, ErrorsAreThoseOfTheModelInLargeTrials) {
  for (const TermStudies& term : simulated<TransitionSimulation>({.n = 1001}, 1000).terms) {
    const FiniteEstimates& estimates = *term.estimates;
    EXPECT_EQ(term.failed, 0);
    EXPECT_LT(std::abs(estimates.bias.estimate), 0.15 * estimates.sd);
    EXPECT_TRUE(isNear(estimates.meanSquaredError.estimate, estimates.meanSe * estimates.meanSe, 0.18));
    EXPECT_NEAR(std::reduce(estimates.histogram.y.begin(), estimates.histogram.y.end()) * estimates.sd / 4, 1, 0.005);
  }
}

TEST(SimulateCrossover, FitsWithoutATestDoNotReject) {
  const CrossoverStudies result = simulated<CrossoverSimulation>({.n = 10, .treatmentEffects = {20, -20}}, 40);
  for (const auto& [name, method] : result.methods) {
    EXPECT_EQ(method.infinite + method.failed, 40) << name;
    EXPECT_EQ(method.rejection.count, 0) << name;
    EXPECT_EQ(method.rejection.of, 40) << name;
  }
}

TEST(SimulateNormalityPretest, EachTestAloneHasItsExactSizeOnNormalData) {
  const TwoStageRates size = simulated<NormalityPretestSimulation>({.n = 10}, 20'000).size;
  // 2 * pwilcox(23, 10, 10) in R.
  EXPECT_TRUE(agrees(size.fallback, 0.04325705));
  EXPECT_TRUE(agrees(size.switched, 1 - 0.95 * 0.95));
  EXPECT_EQ(size.twoStage.count, size.whenKept->count + size.whenSwitched->count);
}

TEST(SimulateCarryoverPretest, OnlyTheSwitchedStudiesLoseTheirSize) {
  const CarryoverPretest result = simulated<CarryoverPretestSimulation>({.n = 13, .rho = 0.6}, 20'000);
  EXPECT_TRUE(agrees(result.size.switched, 0.1));
  EXPECT_TRUE(agrees(result.size.fallback, 0.05));
  EXPECT_TRUE(agrees(*result.size.whenKept, 0.05));
  EXPECT_GT(result.size.whenSwitched->lower, 0.3);
  EXPECT_TRUE(agrees(result.power.usual, TPower::twoGroups(7, 6, 0.05, Alternative::twoSided).at(1 / std::sqrt(0.8))));
  EXPECT_NEAR(result.correlation[0].second, std::sqrt((1 + 0.6) / 2), 0.01);
  EXPECT_NEAR(result.correlation[1].second, 0, 0.03);
}

TEST(SimulateLooks, ThePosteriorIsCalibratedAndOneLookHasItsSize) {
  const Looks result = simulated<LooksSimulation>({.looks = 10, .perLook = 3}, 20'000);
  EXPECT_TRUE(agrees(result.sizeByLook[0], 0.05));
  EXPECT_TRUE(agrees(result.sizeAtLastLook, 0.05));
  EXPECT_TRUE(agrees(result.whenStopped->actual, result.whenStopped->claimed));
  for (const Calibration& tenth : result.calibration) EXPECT_TRUE(agrees(tenth.actual, tenth.claimed));
}

}  // namespace
}  // namespace credence
