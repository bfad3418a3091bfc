#include "core/bayes/two_sample_model.hpp"
#include "core/mcmc/question.hpp"
#include "core/numerics/distributions.hpp"
#include "tests/core/support/gradient.hpp"

namespace credence {
namespace {

using enum PriorFamily;

TEST(TwoSampleModel, GradientMatchesFiniteDifferences) {
  Random random(1);
  for (const DataFamily family : {DataFamily::studentT, DataFamily::normal}) {
    for (const Prior& prior : {Prior{normal, 0.3, 0.7}, Prior{studentT, 0.3, 0.1, 4}, Prior{flat}}) {
      for (const Count n : {2, 9, 700}) {
        const SampleLikelihood x(modelledSample("x", normalValues(random, n, 1, 2), false), family);
        const SampleLikelihood y(modelledSample("y", normalValues(random, 6), false), family);
        for (const auto& onRatio : {std::optional(prior), std::optional<Prior>()}) {
          expectRightGradient(TwoSampleModel(x, y, {prior, onRatio, prior, resolveNuPrior({}, family)}), random);
        }
      }
    }
  }
}

TEST(BayesTwoSample, FlatPriorsAndEqualSdsGiveThePooledTTest) {
  const BayesTwoSample fit = runJob<BayesTwoSampleJob>({{.draws = 2500},
                                                        SummaryFigures{3, 2, 1},
                                                        SummaryFigures{5, 1, 1},
                                                        false,
                                                        {},
                                                        true,
                                                        {.delta = Prior{flat}, .logScale = Prior{flat}}});
  EXPECT_NEAR(fit.probabilityAbove, tBelow(1 / std::sqrt(1 / 3.0 + 1 / 5.0), 6), 0.012);
}

TEST(BayesTwoSample, AChangeOfUnitsChangesNoProbability) {
  Random random(2);
  const Numbers x = normalValues(random, 8, 0.5);
  const Numbers y = normalValues(random, 11);
  const auto probabilityAt = [&](double factor) {
    return runJob<BayesTwoSampleJob>({{.draws = 2500}, scaled(x, factor), scaled(y, factor)}).probabilityAbove;
  };
  const double probability = probabilityAt(1);
  for (const double factor : {1e-6, 1e6}) EXPECT_NEAR(probabilityAt(factor), probability, 0.025);
}

TEST(BayesTwoSample, AnswersForTwoValuesBesideMany) {
  Random random(3);
  const BayesTwoSample fit = runJob<BayesTwoSampleJob>({{.draws = 1000}, Numbers{4, 6}, normalValues(random, 100)});
  EXPECT_NEAR(fit.muX.median, 5, 0.2);
  EXPECT_FALSE(fit.muX.mean);
}

TEST(BayesTwoSample, FindsTheNarrowModeWhenOneOfThreeValuesIsFarOut) {
  Random random(4);
  const BayesTwoSample fit = runJob<BayesTwoSampleJob>({{.draws = 1000}, Numbers{1, 2, 1e6}, normalValues(random, 9)});
  EXPECT_NEAR(fit.muX.median, 1.5, 0.2);
}

TEST(BayesTwoSample, RefusesDataWhoseTiesCollapseTheScale) {
  BayesTwoSampleInput input{{.draws = 1000}, Numbers{1, 2, 3, 4}, Numbers{5, 5, 5, 5, 5, 5, 5, 6}};
  EXPECT_EQ(refusedField([&] { runJob<BayesTwoSampleJob>(input); }), "y");
  input.family = DataFamily::normal;
  EXPECT_EQ(refusedField([&] { runJob<BayesTwoSampleJob>(input); }), "(answered)");
  input.y = Numbers{5, 5, 5};
  EXPECT_EQ(refusedField([&] { runJob<BayesTwoSampleJob>(input); }), "y");
  input.equalScales = true;
  EXPECT_EQ(refusedField([&] { runJob<BayesTwoSampleJob>(input); }), "(answered)");
}

}  // namespace
}  // namespace credence
