#include "core/bayes/one_sample_model.hpp"
#include "core/mcmc/question.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/quadrature.hpp"
#include "tests/core/support/gradient.hpp"

namespace credence {
namespace {

using enum PriorFamily;

BayesOneSample fitOf(const SampleOrPairs& data, std::optional<DataFamily> family = {},
                     const OneSamplePriors& priors = {}) {
  return runJob<BayesOneSampleJob>({{.draws = 2000}, data, family, priors});
}

TEST(StudentTConstant, IsTheRatioOfGammaFunctions) {
  for (const double nu : {1.0, 1.3, 7.0, 40.0, 1000.0}) {
    const double exact = logGamma((nu + 1) / 2) - logGamma(nu / 2) - std::log(nu / 2) / 2;
    EXPECT_NEAR(studentTConstant(nu).value, exact, 3e-10) << nu;
  }
}

TEST(OneSampleModel, GradientMatchesFiniteDifferences) {
  Random random(1);
  for (const DataFamily family : {DataFamily::studentT, DataFamily::normal}) {
    for (const Prior& prior : {Prior{normal, 0.3, 0.7}, Prior{cauchy, 0.3, 0.7}, Prior{cauchy, 1, 0.02}, Prior{flat}}) {
      for (const Count n : {3, 700}) {
        const ModelledSample sample = modelledSample("x", normalValues(random, n, 1, 2), false);
        expectRightGradient(OneSampleModel({sample, family}, resolvePriors({prior, prior}, sample.group, family)),
                            random);
      }
    }
  }
}

TEST(BayesOneSample, FlatPriorsGiveATOnTwoFewerDegreesOfFreedomThanValues) {
  const BayesOneSample fit = fitOf({SummaryFigures{8, 3, 2}}, {}, {.sigma = Prior{flat}});
  const double scale = 2 * std::sqrt(7.0 / 6 / 8);
  EXPECT_NEAR(shareAbove(fit.draws.mu, 4), tAbove(1 / scale, 6), 0.015);
  EXPECT_NEAR(fit.sigma.median, 2 * std::sqrt(7 / chiSquareQuantile(0.5, 6)), 4 * fit.sigma.mcseMedian);
}

TEST(BayesOneSample, PairsAreTheirDifferences) {
  const BayesOneSample paired = fitOf({Numbers{3, 9, missing, 4, 8}, Numbers{1, 2, 5, 5, 4}});
  EXPECT_EQ(paired.draws.mu, fitOf({Numbers{2, 7, -1, 4}}).draws.mu);
  EXPECT_EQ(paired.x.missing, 1);
}

/// With σ integrated out under a flat prior, the normal model's posterior of μ has a closed form.
TEST(BayesOneSample, WeighsBothModesWhenThePriorIsFarFromTheData) {
  struct Case {
    Prior prior;
    double n, between;
  };
  for (const auto& [prior, n, between] : {Case{{normal, 169, 10}, 30, 20}, Case{{normal, 200, 10}, 30, 20},
                                          Case{{normal, 1e4, 10}, 8, 20}, Case{{cauchy, 0.8, 0.001}, 30, 0.6}}) {
    const PriorDensity onMu(prior);
    const auto logDensity = [&, n = n](double mu) {
      return onMu(mu).value - (n - 1) / 2 * std::log(n - 1 + n * mu * mu);
    };
    const double centre = *prior.location;
    const double peak = std::max(logDensity(0), logDensity(centre));
    const auto mass = [&](double from, double to) {
      return integrate([&](double mu) { return std::exp(logDensity(mu) - peak); }, from, to);
    };
    const double above = mass(between, centre) + mass(centre, centre + 100);
    const BayesOneSample fit = fitOf({SummaryFigures{static_cast<Count>(n), 0, 1}}, {}, {prior, Prior{flat}});
    EXPECT_NEAR(shareAbove(fit.draws.mu, between), above / (above + mass(-5, 0) + mass(0, between)), 0.04) << centre;
  }
}

TEST(BayesOneSample, UnitsAndOffsetsChangeNoProbability) {
  const Numbers x{-0.4, 0.3, 1.1, 0.8, 2.5, 0.1};
  const double probability = fitOf({x}).probabilityAbove;
  for (const double factor : {1e-9, 1e-6, 1e6, 1e140}) {
    EXPECT_NEAR(fitOf({scaled(x, factor)}).probabilityAbove, probability, 0.02);
  }
  EXPECT_NEAR(shareAbove(fitOf({scaled(x, 1, 1e9)}).draws.mu, 1e9), probability, 0.02);
}

TEST(BayesOneSample, IgnoresAGrossOutlier) {
  const BayesOneSample fit = fitOf({Numbers{98, 105, 99, 106, 102, 97, 103, 1e9}});
  EXPECT_GT(fit.mu.lower, 90);
  EXPECT_LT(fit.mu.upper, 115);
}

TEST(BayesOneSample, RefusesWhatHasNoProperPosterior) {
  EXPECT_EQ(refusedField([] { fitOf({Numbers{5, 5, 5, 5, 6}}); }), "x");
  EXPECT_EQ(refusedField([] { fitOf({Numbers{5, 5, 5, 5, 6}}, DataFamily::normal); }), "(answered)");
  // Differences that are equal as decimals, but not in binary.
  EXPECT_EQ(refusedField([] { fitOf({Numbers{0.3, 1.3, 7.3, 2.4, 9}, Numbers{0.2, 1.2, 7.2, 2.3, 8}}); }), "x");
  EXPECT_EQ(refusedField([] { fitOf({Numbers{1, 2}}, {}, {.sigma = Prior{flat}}); }), "priors.sigma.family");
  EXPECT_EQ(refusedField([] { fitOf({SummaryFigures{8, 3, 2}}, DataFamily::studentT); }), "family");
}

}  // namespace
}  // namespace credence
