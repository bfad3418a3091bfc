#include "core/ordinal/random_intercept.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/quadrature.hpp"
#include "core/ordinal/bayes_paired_ordinal.hpp"
#include "core/ordinal/fit.hpp"
#include "tests/core/support/gradient.hpp"

namespace credence {
namespace {

template <class Function>
double meanOver(double sd, Function f) {
  double sum = 0;
  for (int z = -12; z < 12; ++z) {
    sum += integrate([&](double at) { return normalDensity(at) * f(sd * at); }, z, z + 1, 1e-8);
  }
  return sum;
}

TEST(SubjectEffect, AgreesWithAdaptiveQuadratureAtEverySd) {
  Random random(1);
  SubjectEffect effect;
  for (const double sd : {0.0, 0.01, 0.3, 0.7, 1.0, 1.5, 2.5, 5.0, 20.0, 150.0}) {
    for (int trial = 0; trial < 12; ++trial) {
      const double x = 1.5 * (1 + sd) * random.normal();
      const double y = x + 2 * random.normal();
      SubjectEffect::Edges edges{x, x + random.uniform(), y, y + random.uniform()};
      if (trial % 3 == 1) edges[0] = -infinity;
      if (trial % 4 == 1) edges[2] = -infinity;
      if (trial % 4 == 2) edges[3] = infinity;
      effect.prepare(sd, std::max(std::abs(x), std::abs(y)) + 1);
      const auto pair = [&](double u) {
        return logistic(u - edges[0]) * logistic(edges[1] - u) * logistic(u - edges[2]) * logistic(edges[3] - u);
      };
      EXPECT_TRUE(isNear(effect.ofPair(edges).value, meanOver(sd, pair), 1e-4)) << sd;
      EXPECT_NEAR(effect.chanceAbove(x), meanOver(sd, [&](double u) { return logistic(u - x); }), 1e-6) << sd;
    }
  }
}

TEST(RandomInterceptModel, HasTheRightGradient) {
  Random random(2);
  const PairedLevels data{levelsOf(Numbers{0, 0, 1, 0, 1, 0, 3, 2, 4, 4, 3, 1, 2, 4}),
                          {{0, 0}, {1, 0}, {1, 0}, {3, 2}, {4, 4}, {3, 1}, {2, -1}, {-1, 4}}};
  const Measures measures({}, data.outcome, false);
  const Prior normal{.family = PriorFamily::normal, .location = 0, .scale = 2.5};
  expectRightGradient(RandomInterceptModel(data, measures, normal, normal), random);
}

TEST(BayesPairedOrdinal, SwappingTheListsMirrorsThePosterior) {
  BayesPairedOrdinalInput input;
  input.x = Numbers{2, 2, 1, 0, 2, 1, 2, missing, 1, 2};
  input.y = Numbers{1, 2, 0, 0, 1, 1, 0, 1, 2, 1};
  input.draws = 500;
  const BayesPairedOrdinal forwards = runJob<BayesPairedOrdinalJob>(input);
  std::swap(input.x, input.y);
  const BayesPairedOrdinal backwards = runJob<BayesPairedOrdinalJob>(input);
  EXPECT_EQ(forwards.halfPairs, 1);
  for (const auto quantity : {&BayesPairedOrdinal::logOddsRatio, &BayesPairedOrdinal::meanDifference}) {
    EXPECT_NEAR(*(backwards.*quantity).mean, -*(forwards.*quantity).mean, 6 * *(forwards.*quantity).mcse);
  }
}

TEST(BayesPairedOrdinal, RefusesWhatNoPosteriorCanDescribe) {
  BayesPairedOrdinalInput input;
  const auto refusal = [&] { return refusedField([&] { BayesPairedOrdinalJob::plan(input, 0); }); };
  input.x = input.y = Numbers{3, 3, 3};
  EXPECT_EQ(refusal(), "x");
  input.y = Numbers{1, 2, 3};
  EXPECT_EQ(refusal(), "(answered)");
  input.priors.logOddsRatio = Prior{.family = PriorFamily::cauchy, .location = 0, .scale = 1};
  EXPECT_EQ(refusal(), "priors.logOddsRatio.family");
}

}  // namespace
}  // namespace credence
