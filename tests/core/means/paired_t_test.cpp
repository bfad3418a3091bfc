#include "core/means/paired_t.hpp"

#include "core/means/box_plot.hpp"
#include "core/means/one_sample_t.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

PairedTInput randomInput(Random& random) {
  const Count n = countBetween(random, 3, 30);
  PairedTInput input;
  input.x = normalValues(random, n, random.normal(), std::exp(random.normal()));
  input.y = normalValues(random, n);
  return input;
}

Numbers& valuesOf(std::optional<Sample>& sample) { return std::get<Numbers>(*sample); }

TEST(PairedT, SwappingTheMembersMirrorsTheResult) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    PairedTInput input = randomInput(random);
    const PairedT forward = pairedT(input);
    std::swap(input.x, input.y);
    const PairedT backward = pairedT(input);
    EXPECT_TRUE(isNear(backward.lower, -forward.upper));
    EXPECT_TRUE(isNear(backward.effectSize.lower, -forward.effectSize.upper));
    EXPECT_TRUE(isNear(backward.p, forward.p));
  }
}

TEST(PairedT, AChangeOfUnitsChangesNoP) {
  Random random(2);
  for (const double factor : {1e-290, 1e-9, 1e9, 1e140}) {
    PairedTInput input = randomInput(random);
    const double p = pairedT(input).p;
    input.x = scaled(valuesOf(input.x), factor, 100 * factor);
    input.y = scaled(valuesOf(input.y), factor, 100 * factor);
    EXPECT_TRUE(isNear(pairedT(input).p, p));
  }
}

TEST(PairedT, EveryFormOfInputAgrees) {
  Random random(3);
  for (int trial = 0; trial < 50; ++trial) {
    PairedTInput values = randomInput(random);
    const PairedT raw = pairedT(values);
    const auto& [n, dropped, mean, sd, se, geometricMean] = raw.differences;
    const SummaryFigures x{n, raw.x->mean, raw.x->sd};
    const SummaryFigures y{n, raw.y->mean, {}, raw.y->se};
    EXPECT_TRUE(isNear(pairedT({{}, x, y, raw.correlation}).p, raw.p));
    EXPECT_TRUE(isNear(pairedT({{}, {}, {}, {}, SummaryFigures{n, mean, sd}}).p, raw.p));
    EXPECT_TRUE(isNear(oneSampleT({{}, SummaryFigures{n, mean, {}, se}}).p, raw.p));
    valuesOf(values.x).push_back(missing);
    valuesOf(values.y).push_back(99);
    EXPECT_TRUE(isNear(pairedT(values).p, raw.p));
    EXPECT_TRUE(isNear(pairedT(values).y->mean, raw.y->mean));
  }
}

TEST(PairedT, IntervalsAgreeWithTheirTests) {
  Random random(4);
  for (int trial = 0; trial < 300; ++trial) {
    PairedTInput input = randomInput(random);
    input.alternative = static_cast<Alternative>(trial % 3);
    input.mu = random.normal();
    input.equivalence = {-1, 1.5};
    const PairedT test = pairedT(input);
    EXPECT_EQ(test.p < 0.05, input.mu < test.lower || input.mu > test.upper);
    EXPECT_EQ(test.p < 0.05, test.effectSize.lower > 0 || test.effectSize.upper < 0);
    const Interval interval = test.equivalence->interval;
    EXPECT_EQ(test.equivalence->p<0.05, interval.lower> - 1 && interval.upper < 1.5);
  }
}

TEST(PairPlot, EachLineHasItsOwnDifference) {
  Random random(5);
  const PairPlot plot = pairPlot({normalValues(random, 1000), normalValues(random, 1000)});
  ASSERT_EQ(plot.pairs.x.size(), plot.differences.dots.size());
  for (std::size_t i = 0; i < plot.pairs.x.size(); ++i) {
    EXPECT_EQ(plot.pairs.x[i] - plot.pairs.y[i], plot.differences.dots[i]);
  }
}

}  // namespace
}  // namespace credence
