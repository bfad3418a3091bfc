#include "core/planning/precision.hpp"

#include "core/means/two_sample_t.hpp"
#include "core/planning/prior_worth.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

template <class Input, class Call>
void expectEnoughAndOneFewerNot(Input input, Call call) {
  const auto isEnough = [wanted = input.chance.value_or(0)](const PrecisionPlan& plan) {
    return plan.mmoe.value_or(plan.margin) <= plan.target && plan.chance.value_or(1) >= wanted;
  };
  const auto plan = call(input);
  EXPECT_TRUE(isEnough(plan));
  input.n = plan.n - 1;
  input.chance.reset();
  EXPECT_FALSE(isEnough(call(input)));
}

TEST(Precision, NAchievesTheMarginAndOneFewerDoesNot) {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const auto chance = trial % 2 == 0 ? std::optional(0.5 + 0.49 * random.uniform()) : std::nullopt;
    const double margin = 0.1 * std::exp(-3 * random.uniform());

    PrecisionMeanInput mean;
    mean.design = static_cast<TDesign>(countBetween(random, 0, 3));
    mean.sd = 0.3;
    mean.margin = margin;
    mean.chance = chance;
    expectEnoughAndOneFewerNot(mean, precisionMean);

    PrecisionProportionInput proportion;
    proportion.p = 0.02 + 0.96 * random.uniform();
    proportion.interval = static_cast<ProportionInterval>(trial % 3);
    proportion.prior = {0.5 + 3 * random.uniform(), 0.5 + 3 * random.uniform()};
    proportion.margin = margin;
    proportion.chance = chance;
    expectEnoughAndOneFewerNot(proportion, precisionProportion);

    PrecisionSdInput sd;
    sd.mmoe = 1 + 5 * margin;
    expectEnoughAndOneFewerNot(sd, precisionSd);
  }
}

TEST(Precision, TheTableReturnsThePlansOwnSize) {
  PrecisionSdInput input;
  input.sensitivity = true;
  for (Count n = 20; n < 40; ++n) {
    input.n = n;
    EXPECT_EQ(precisionSd(input).sensitivity->scenarios[2].n, n);
  }
}

TEST(Precision, TheChanceIsTheShareOfSimulatedWelchIntervalsThatAreNarrowEnough) {
  PrecisionMeanInput input;
  input.n = 5;
  input.n2 = 9;
  input.sd = 2;
  input.sd2 = 1;
  input.margin = 2.5;
  constexpr int studies = 20'000;
  Random random(2);
  double share = 0;
  for (int study = 0; study < studies; ++study) {
    const Group x = groupOf("x", normalValues(random, 5, 0, 2), false);
    const Group y = groupOf("y", normalValues(random, 9), false);
    const auto [lower, upper] = limitsOf(welchContrast(x, y), 0.025);
    if (upper - lower <= 5) share += 1.0 / studies;
  }
  EXPECT_NEAR(*precisionMean(input).chance, share, 3.5 * std::sqrt(0.25 / studies));
}

TEST(PriorWorth, TheExtraSubjectsRestoreTheFlatPriorsProbability) {
  Random random(3);
  for (int trial = 0; trial < 50; ++trial) {
    PriorWorthInput input{countBetween(random, 20, 200), 0.05 + 0.1 * random.uniform(), 1, -0.2 * random.uniform(),
                          0.1 + random.uniform()};
    const PriorWorth worth = priorWorth(input);
    input.n += static_cast<Count>(*worth.extraN);
    EXPECT_LT(priorWorth(input).above, worth.aboveFlat);
    ++input.n;
    EXPECT_GE(priorWorth(input).above, worth.aboveFlat);
  }
}

}  // namespace
}  // namespace credence
