#include "core/crossover/binary_models.hpp"

#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

std::array<Coefficient, 4> treatmentEffects(const CrossoverCounts& counts) {
  return {fitTransition(counts).coefficients[treatmentTerm], fitConditional(counts).treatment, fitGee(counts).treatment,
          fitRandomIntercept(counts).treatment};
}

TEST(BinaryCrossoverModels, RelabellingMirrorsEveryEffectAndNoFitFails) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    CrossoverCounts counts;
    for (OutcomeCounts* sequence : {&counts.ab, &counts.ba}) {
      for (double& count : *sequence) count = countBetween(random, 0, trial % 2 == 0 ? 3 : 40);
    }
    const auto effects = treatmentEffects(counts);
    const auto mirrored = treatmentEffects({counts.ba, counts.ab});
    for (int model = 0; model < 4; ++model) {
      SCOPED_TRACE(text("trial ", trial, ", model ", model));
      EXPECT_NE(effects[model].status, FitStatus::failed);
      ASSERT_EQ(effects[model].status, mirrored[model].status);
      if (effects[model].status == FitStatus::infinite) {
        EXPECT_EQ(effects[model].estimate, -mirrored[model].estimate);
      }
      if (!effects[model].isFinite()) continue;
      EXPECT_NEAR(effects[model].estimate, -mirrored[model].estimate, 1e-7);
      EXPECT_TRUE(isNear(effects[model].se, mirrored[model].se, 1e-6));
    }
  }
}

TEST(BinaryCrossoverModels, MultiplyingTheCountsKeepsTheEstimates) {
  const auto few = treatmentEffects({{12, 2, 7, 29}, {13, 6, 5, 26}});
  const auto many = treatmentEffects({{12e6, 2e6, 7e6, 29e6}, {13e6, 6e6, 5e6, 26e6}});
  for (int model = 0; model < 4; ++model) {
    EXPECT_TRUE(isNear(many[model].estimate, few[model].estimate, 1e-8));
    EXPECT_TRUE(isNear(many[model].se * 1000, few[model].se, 1e-6));
  }
}

// With the same table in mirror image the random-intercept model is saturated, so it agrees with conditioning.
TEST(BinaryCrossoverModels, QuadratureHoldsForAnySubjectSd) {
  for (const double concordant : {10.0, 1e3, 1e5, 1e7}) {
    const CrossoverCounts counts{{concordant, 2, 7, 3 * concordant}, {concordant, 7, 2, 3 * concordant}};
    const RandomInterceptFit fit = fitRandomIntercept(counts);
    EXPECT_TRUE(isNear(fit.treatment.estimate, std::log(3.5), 1e-6)) << concordant;
    EXPECT_GT(fit.subjectSd, concordant / 10);
  }
}

TEST(BinaryCrossoverModels, NegativeAssociationPutsTheSubjectSdAtZero) {
  const RandomInterceptFit fit = fitRandomIntercept({{2, 8, 12, 3}, {4, 9, 7, 5}});
  EXPECT_EQ(fit.subjectSd, 0);
  EXPECT_EQ(fit.treatment.status, FitStatus::boundary);
  EXPECT_TRUE(isNear(fit.treatment.estimate, std::log(15.0 / 10 * 14 / 11 * 13 / 12 * 14 / 11) / 2));
}

}  // namespace
}  // namespace credence
