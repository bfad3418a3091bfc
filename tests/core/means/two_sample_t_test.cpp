#include "core/means/two_sample_t.hpp"

#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

TwoSampleTInput randomInput(Random& random) {
  TwoSampleTInput input;
  input.x = normalValues(random, countBetween(random, 2, 30), random.normal(), std::exp(random.normal()));
  input.y = normalValues(random, countBetween(random, 2, 30));
  input.equalVariance = random.uniform() < 0.5;
  return input;
}

TEST(TwoSampleT, SwappingTheGroupsMirrorsTheResult) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    TwoSampleTInput input = randomInput(random);
    const TwoSampleT forward = twoSampleT(input);
    std::swap(input.x, input.y);
    const TwoSampleT backward = twoSampleT(input);
    EXPECT_TRUE(isNear(backward.lower, -forward.upper));
    EXPECT_TRUE(isNear(backward.effectSize.lower, -forward.effectSize.upper));
    EXPECT_TRUE(isNear(backward.p, forward.p));
  }
}

TEST(TwoSampleT, AChangeOfUnitsChangesNoP) {
  Random random(2);
  for (const double factor : {1e-140, 1e-9, 1e9, 1e140}) {
    TwoSampleTInput input = randomInput(random);
    const double p = twoSampleT(input).p;
    input.x = scaled(std::get<Numbers>(input.x), factor);
    input.y = scaled(std::get<Numbers>(input.y), factor);
    EXPECT_TRUE(isNear(twoSampleT(input).p, p));
  }
}

TEST(TwoSampleT, SummaryFiguresAgreeWithTheValues) {
  Random random(3);
  for (int trial = 0; trial < 50; ++trial) {
    TwoSampleTInput input = randomInput(random);
    const TwoSampleT raw = twoSampleT(input);
    input.x = SummaryFigures{raw.x.n, raw.x.mean, raw.x.sd};
    input.y = SummaryFigures{raw.y.n, raw.y.mean, raw.y.sd};
    EXPECT_TRUE(isNear(twoSampleT(input).p, raw.p));
  }
}

TEST(TwoSampleT, TheIntervalExcludesTheNullExactlyWhenTheTestRejects) {
  Random random(4);
  for (int trial = 0; trial < 300; ++trial) {
    TwoSampleTInput input = randomInput(random);
    input.alternative = static_cast<Alternative>(trial % 3);
    input.mu = random.normal();
    const TwoSampleT test = twoSampleT(input);
    EXPECT_EQ(test.p < 0.05, input.mu < test.lower || input.mu > test.upper);
  }
}

TEST(TwoSampleT, NamesTheValueThatHasNoLogarithm) {
  TwoSampleTInput input;
  input.x = Numbers{1, 2, 3};
  input.y = Numbers{1, missing, 0};
  input.log = true;
  EXPECT_EQ(refusedField([&] { twoSampleT(input); }), "y[2]");
}

}  // namespace
}  // namespace credence
