#include "core/crossover/crossover.hpp"

#include "core/crossover/bayes_crossover.hpp"
#include "core/mcmc/question.hpp"
#include "core/numerics/roots.hpp"
#include "tests/core/support/gradient.hpp"

namespace credence {
namespace {

/// The first two subjects drop out, one from each period.
TrialData randomTrial(Random& random, Count n) {
  TrialData data;
  for (Count i = 0; i < n; ++i) {
    const double side = i % 3 == 0 ? 0.5 : -0.5;
    const double subject = 20 + 2 * random.normal();
    data.sequence.values.push_back(1.5 - side);
    data.period1.push_back(i == 0 ? missing : subject + 0.4 + side + random.normal());
    data.period2.push_back(i == 1 ? missing : subject - side + random.normal());
  }
  return data;
}

TrialData relabelled(TrialData data) {
  data.sequence.values = scaled(data.sequence.values, -1, 3);
  return data;
}

TrialData inUnits(TrialData data, double unit) {
  data.period1 = scaled(data.period1, unit);
  data.period2 = scaled(data.period2, unit);
  return data;
}

BayesCrossoverInput fewDraws(TrialData data) { return {std::move(data), {.chains = 2, .draws = 1000}}; }

TEST(Crossover, RelabellingMirrorsTreatmentAndCarryoverButNotPeriod) {
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    const TrialData data = randomTrial(random, countBetween(random, 8, 30));
    const Crossover fit = crossover({data});
    const Crossover mirrored = crossover({relabelled(data)});
    EXPECT_EQ(fit.dropped, (Numbers{0, 1}));
    EXPECT_TRUE(isNear(fit.treatment.lower, -mirrored.treatment.upper));
    EXPECT_TRUE(isNear(fit.paired.lower, -mirrored.paired.upper));
    EXPECT_TRUE(isNear(fit.koch.shift->estimate, -mirrored.koch.shift->estimate));
    EXPECT_TRUE(isNear(fit.koch.p, mirrored.koch.p));
    EXPECT_TRUE(isNear(fit.carryover->t, -mirrored.carryover->t));
    EXPECT_TRUE(isNear(fit.period.t, mirrored.period.t));
  }
}

TEST(Crossover, NeitherUnitsNorAPeriodEffectChangeTheTests) {
  Random random(2);
  const TrialData data = randomTrial(random, 15);
  const Crossover fit = crossover({data});
  for (const double unit : {1e-140, 1e140}) {
    TrialData moved = inUnits(data, unit);
    moved.period2 = scaled(moved.period2, 1, 7 * unit);
    const Crossover other = crossover({moved});
    EXPECT_TRUE(isNear(other.treatment.p, fit.treatment.p));
    EXPECT_TRUE(isNear(other.koch.p, fit.koch.p));
    EXPECT_TRUE(isNear(other.betweenSd, fit.betweenSd * unit));
  }
}

TEST(Crossover, RefusesWhatHasNoAnswer) {
  const auto field = [](Numbers sequence, Numbers first, Numbers second) {
    return refusedField([&] { crossover({{sequence, first, second}}); });
  };
  EXPECT_EQ(field({1, 2}, {1, 2}, {3, 5}), "period1");
  EXPECT_EQ(field({1, 1, 2, 2}, {0.1, 0.7, 5, 6}, {0.3, 0.9, 4, 5}), "period1");
  EXPECT_EQ(field({1, 1, 2}, {1, 2, 3}, {3, 5, missing}), "sequence");
  EXPECT_EQ(field({1, 0, 2}, {1, 2, 3}, {3, 5, 4}), "sequence[1]");
  EXPECT_EQ(field({1, 1, 2}, {1, 2, 3}, {3, infinity, 4}), "period2[1]");
  EXPECT_EQ(field({1, 1, 2}, {1, 2, 3}, {3, 5}), "period2");
  EXPECT_FALSE(crossover({{Numbers{1, 1, 2}, {1, 2, 3}, {3, 2, 4}}}).carryover);
}

TEST(BayesCrossover, TheGradientIsRight) {
  Random random(3);
  const Prior onEffect{.location = 1, .scale = 0.6};
  const Prior onSd{.family = PriorFamily::studentT, .location = 0, .scale = 3, .df = 3};
  const auto strata = strataOf(splitBySequence(randomTrial(random, 12), false));
  for (const CarryoverPrior prior : {CarryoverPrior{false, 0}, {false, 2}, {true, 0.3}, {true, 4}}) {
    expectRightGradient(CrossoverPosterior(strata, 1.1, 2, {onEffect, Prior{PriorFamily::flat}, onSd, onSd}, prior),
                        random);
  }
}

TEST(BayesCrossover, ThePriorRunsFromTheCrossoverToTheFirstPeriodAnalysis) {
  Random random(4);
  TrialData data = randomTrial(random, 200);
  data.period1[0] = data.period2[1] = 20;
  const Crossover classical = crossover({data});
  BayesCrossoverInput input = fewDraws(data);
  input.carryoverSd = 0;
  const BayesCrossover without = runJob<BayesCrossoverJob>(input);
  EXPECT_FALSE(without.carryover);
  EXPECT_NEAR(without.treatment.lower, classical.treatment.lower, 0.25 * classical.treatment.se);

  input.carryoverSd = 1e6;
  const Contrast parallel = crossoverContrasts(classical.ab, classical.ba).firstPeriod;
  const Posterior free = runJob<BayesCrossoverJob>(input).treatment;
  EXPECT_NEAR(free.median, parallel.estimate, 0.15 * parallel.se);
  EXPECT_TRUE(isNear(*free.sd, parallel.se, 0.15));
}

// A sceptical prior against a large effect: either the effect is there, or the within-subject SD is large.
TEST(BayesCrossover, TwoDistantModesGetTheSharesThatAGridGives) {
  Random random(6);
  TrialData data = randomTrial(random, 60);
  for (std::size_t i = 0; i < 60; ++i) (data.sequence.values[i] == 1 ? data.period1 : data.period2)[i] += 9;
  BayesCrossoverInput input = fewDraws(data);
  input.carryoverSd = 0;
  const auto shareByGrid = [&](const CrossoverPriors& priors) {
    const CrossoverPosterior posterior(strataOf(splitBySequence(data, false)), 1, 2, priors, {});
    CrossoverPosterior::Vector unused;
    const double height = posterior.logDensity({0, 0.7, 0}, unused);
    std::array<double, 2> mass{};
    for (int i = -15; i < 50; ++i) {
      for (int j = -30; j < 15; ++j)
        mass[i > 18] += std::exp(posterior.logDensity({i * 0.06, j * 0.2, 0}, unused) - height);
    }
    return mass[1] / (mass[0] + mass[1]);
  };
  CrossoverPriors priors = runJob<BayesCrossoverJob>(input).priors;
  const auto evenOdds = [&](double scale) {
    priors.treatment->scale = scale;
    return 0.5 - shareByGrid(priors);
  };
  ASSERT_TRUE(findCrossing(evenOdds, {.guess = 0.7, .step = 0.05, .least = 0.3, .most = 2}));
  input.priors = priors;
  EXPECT_NEAR(shareAbove(runJob<BayesCrossoverJob>(input).draws.withinSd, std::exp(18.5 * 0.06)), 0.5, 0.08);
}

TEST(BayesCrossover, ABoundedCarryoverStaysBelowTheEffectInAnyUnits) {
  Random random(5);
  const TrialData data = randomTrial(random, 14);
  BayesCrossoverInput input = fewDraws(data);
  input.bounded = true;
  const BayesCrossover fit = runJob<BayesCrossoverJob>(input);
  EXPECT_EQ(fit.partial, 2);
  for (std::size_t i = 0; i < fit.draws.treatment.size(); ++i) {
    ASSERT_LT(std::abs(fit.draws.carryover[i]), std::abs(fit.draws.treatment[i]));
  }
  static_cast<TrialData&>(input) = relabelled(inUnits(data, 1e-100));
  EXPECT_NEAR(runJob<BayesCrossoverJob>(input).treatment.median * -1e100, fit.treatment.median,
              0.2 * *fit.treatment.sd);
}

}  // namespace
}  // namespace credence
