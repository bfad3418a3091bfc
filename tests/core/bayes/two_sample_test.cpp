#include "core/bayes/two_sample_model.hpp"
#include "tests/core/support/gradient.hpp"

namespace credence {
namespace {

using enum PriorFamily;

TEST(TwoSampleModel, GradientMatchesFiniteDifferences) {
  Random random(1);
  for (const PriorFamily family : {normal, studentT, cauchy}) {
    const Prior prior{.family = family, .location = 0.3, .scale = 0.7, .df = family == studentT ? 4 : 1};
    for (const Count n : {2, 9, 700}) {
      const TwoSampleModel model(sorted(normalValues(random, n, 1, 2)), sorted(normalValues(random, 6)),
                                 {prior, prior, prior, Prior{.family = gamma, .shape = 2, .rate = 0.1}});
      expectRightGradient(model, random);
    }
  }
}

TEST(BayesTwoSample, AChangeOfUnitsChangesNoProbability) {
  Random random(2);
  BayesTwoSampleInput input{{.draws = 2500}, normalValues(random, 8, 0.5), normalValues(random, 11)};
  const double probability = runJob<BayesTwoSampleJob>(input).probabilityAbove;
  for (const double factor : {1e-6, 1e6}) {
    BayesTwoSampleInput rescaled{{.draws = 2500}, scaled(input.x, factor), scaled(input.y, factor)};
    EXPECT_NEAR(runJob<BayesTwoSampleJob>(rescaled).probabilityAbove, probability, 0.025);
  }
}

TEST(BayesTwoSample, RefusesDataWhoseTiesCollapseTheScale) {
  const BayesTwoSampleInput input{{}, {1, 2, 3, 4}, {5, 5, 5, 5, 5, 5, 5, 6}};
  EXPECT_EQ(refusedField([&] { runJob<BayesTwoSampleJob>(input); }), "y");
}

}  // namespace
}  // namespace credence
