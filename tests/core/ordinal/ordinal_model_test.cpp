#include "core/ordinal/bootstrap.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

TwoConditionsInput lists(Numbers x, Numbers y) { return {{std::move(x), std::move(y)}}; }

/// Correlated pairs, rounded to `grain`.
TwoConditionsInput randomPairs(Random& random, Count n, double grain) {
  Numbers x = normalValues(random, n);
  Numbers y = normalValues(random, n, -0.3, 0.8);
  for (Count i = 0; i < n; ++i) {
    y[i] = grain * std::round((y[i] + 0.6 * x[i]) / grain);
    x[i] = grain * std::round(x[i] / grain);
  }
  return lists(x, y);
}

/// Two rows for each of 40 subjects, with the predictors `arm` and `age`.
OrdinalModelInput randomTrial(Random& random) {
  OrdinalModelInput input;
  input.y = normalValues(random, 80);
  Numbers arm;
  Numbers subject;
  for (int i = 0; i < 80; ++i) {
    arm.push_back(i % 2);
    subject.push_back(i % 40);
  }
  input.predictors = {{"arm", arm}, {"age", normalValues(random, 80, 60, 10)}};
  input.cluster = subject;
  return input;
}

TEST(PairedOrdinal, AnIncreasingTransformationChangesNeitherPValue) {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const TwoConditionsInput raw = randomPairs(random, countBetween(random, 12, 60), trial % 2 == 0 ? 1 : 0.01);
    TwoConditionsInput bent = raw;
    for (Column* column : {&bent.x, &bent.y}) {
      for (double& value : column->values) value = trial % 3 == 0 ? -std::exp(-value) : 1e100 * std::exp(3 * value);
    }
    EXPECT_EQ(pairedOrdinal(bent).logOddsRatio.p, pairedOrdinal(raw).logOddsRatio.p);
    EXPECT_EQ(rankDifference({bent}).p, rankDifference({raw}).p);
  }
}

TEST(PairedOrdinal, SwappingTheListsMirrorsTheResult) {
  Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    TwoConditionsInput input = randomPairs(random, countBetween(random, 12, 60), trial % 2 == 0 ? 1 : 0.01);
    input.x.values[0] = missing;
    const TwoConditions forwards = pairedOrdinal(input);
    std::swap(input.x, input.y);
    const TwoConditions backwards = pairedOrdinal(input);
    EXPECT_NEAR(backwards.logOddsRatio.estimate, -forwards.logOddsRatio.estimate, 1e-9);
    EXPECT_TRUE(isNear(*backwards.logOddsRatio.se, *forwards.logOddsRatio.se));
    EXPECT_EQ(backwards.conditions[0].observed, forwards.conditions[1].observed);
    for (std::size_t m = 0; m < forwards.measures.size(); ++m) {
      EXPECT_NEAR(backwards.measures[m].difference.estimate, -forwards.measures[m].difference.estimate, 1e-9);
    }
  }
}

TEST(PairedOrdinal, LabelsFitAsTheirPlacesDo) {
  TwoConditionsInput words{{{{0, 1, 2, 2, 1, missing}, {"mid", "high", "low"}}, {{0, 0, 1, 0, 0, 1}, {"low", "mid"}}}};
  words.levels = Labels{"low", "unused", "mid", "high"};
  const TwoConditions labelled = pairedOrdinal(words);
  EXPECT_EQ(labelled.logOddsRatio.p, pairedOrdinal(lists({1, 7, 0, 0, 7, missing}, {0, 0, 1, 0, 0, 1})).logOddsRatio.p);
  EXPECT_EQ(labelled.measures[2].first.estimate, 3);
  EXPECT_FALSE(labelled.measures[0].ratio);
}

TEST(PairedOrdinal, ExplainsDataWithoutAFitOrASandwich) {
  const auto refusal = [](Numbers x, Numbers y) { return refusedField([&] { pairedOrdinal(lists(x, y)); }); };
  EXPECT_EQ(refusal({6, 7, 8, 9, 10}, {1, 2, 3, 4, 5}), "x");
  EXPECT_EQ(refusal({1, 1, 2, 2, 2}, {2, 2, 3, 3, 3}), "x");
  EXPECT_EQ(refusal({1, 2, 3, 4, 5}, {1, 2, 3, 4, 5}), "x");
  EXPECT_EQ(refusal({2, 5, 3, 8}, {1, 4, 6, 2}), "x");
  EXPECT_EQ(refusal({1, 2, 3, 4, 5}, {2.5, missing, missing, missing, missing}), "y");
  EXPECT_EQ(refusal({1, 2, 3, 4, 5}, {1, 2}), "y");
}

TEST(TwoGroupOrdinal, TwoLevelsAreFittedExactly) {
  const TwoConditions fit = twoGroupOrdinal(lists({1, 1, 1, 0}, {1, 0, 0, 0, 0}));
  EXPECT_TRUE(isNear(fit.oddsRatio.estimate, 12));
  EXPECT_TRUE(isNear(fit.meanX.estimate, 0.75));
  EXPECT_TRUE(isNear(fit.measures.back().ratio->estimate, 0.75 / 0.2));
  EXPECT_TRUE(isNear(fit.conditions[1].fitted[1], 0.2));
  EXPECT_TRUE(isNear(fit.conditions[1].logits.y[0], std::log(4)));
}

TEST(OrdinalModel, APredictorsUnitsChangeOnlyItsCoefficient) {
  Random random(3);
  OrdinalModelInput input = randomTrial(random);
  input.splines = {{"age", 4}};
  const OrdinalModel years = ordinalModel(input);
  const Numbers ages = input.predictors[1].second.values;
  for (const double unit : {1e-140, 1e140}) {
    input.predictors[1].second = scaled(ages, unit, 1e4 * unit);
    const OrdinalModel other = ordinalModel(input);
    EXPECT_TRUE(isNear(other.coefficients[2].second.estimate * unit, years.coefficients[2].second.estimate, 1e-6));
    EXPECT_TRUE(isNear(*other.tests[1].p, *years.tests[1].p, 1e-6));
  }
}

TEST(OrdinalModel, CopyingEveryRowWithinItsSubjectAddsNothing) {
  Random random(4);
  OrdinalModelInput input = randomTrial(random);
  const OrdinalEffect once = ordinalModel(input).coefficients[1].second;
  for (Column* column : {&input.y, &*input.cluster, &input.predictors[0].second, &input.predictors[1].second}) {
    const Numbers copy = column->values;
    column->values.append_range(copy);
  }
  EXPECT_TRUE(isNear(*ordinalModel(input).coefficients[1].second.se, *once.se, 1e-6));
}

TEST(OrdinalModel, NamesThePredictorAtFault) {
  Random random(5);
  const OrdinalModelInput trial = randomTrial(random);
  const auto refusalWith = [&](Numbers extra) {
    OrdinalModelInput input = trial;
    input.predictors.emplace_back("extra", std::move(extra));
    return refusedField([&] { ordinalModel(input); });
  };
  Numbers high = trial.y.values;
  for (double& value : high) value = value > 1;
  EXPECT_EQ(refusalWith(high), "predictors.extra");
  EXPECT_EQ(refusalWith(trial.y.values), "predictors.extra");
  EXPECT_EQ(refusalWith(scaled(trial.predictors[1].second.values, 12, 3)), "predictors.extra");
  EXPECT_EQ(refusalWith(Numbers(80, 2)), "predictors.extra");
  EXPECT_EQ(refusalWith(Numbers(79, 2)), "predictors.extra");
  EXPECT_EQ(refusalWith(scaled(high, infinity)), "predictors.extra");

  OrdinalModelInput few = trial;
  for (double& subject : few.cluster->values) subject = std::fmod(subject, 4);
  EXPECT_EQ(refusedField([&] { ordinalModel(few); }), "cluster");
}

TEST(OrdinalModel, GivesNoPForAnEffectThatOneSubjectDecides) {
  Random random(6);
  OrdinalModelInput input = randomTrial(random);
  Numbers centre(80);
  centre[7] = centre[47] = 1;
  input.predictors.emplace_back("centre", centre);
  const OrdinalModel model = ordinalModel(input);
  EXPECT_TRUE(model.coefficients[0].second.p);
  EXPECT_FALSE(model.coefficients[2].second.p);
  EXPECT_FALSE(model.tests[2].p);
}

TEST(OrdinalModel, GivesNoTinyPJustShortOfSeparation) {
  OrdinalModelInput input;
  input.y = Numbers{1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 0, 1};
  input.predictors = {
      {"a", Numbers{-0.639, 1.378, -1.549, -0.509, 0.188, -1.542, 0.538, 1.549, -0.655, 1.159, 1.746, -0.335}}};
  input.splines = {{"a", 3}};
  input.cluster = Numbers{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5};
  const OrdinalModel model = ordinalModel(input);
  for (const OrdinalContrast& contrast : model.contrasts) {
    if (std::abs(contrast.logOddsRatio.estimate) < 9) continue;
    EXPECT_GT(contrast.logOddsRatio.p.value_or(1), 0.002);
  }
  EXPECT_GT(std::abs(model.contrasts.back().logOddsRatio.estimate), 9);
  EXPECT_GT(model.tests[0].p.value_or(1), 0.002);
}

TEST(OrdinalBootstrap, AgreesWithTheSandwichInALargeStudy) {
  Random random(7);
  const TwoConditionsInput input = randomPairs(random, 400, 1);
  const OrdinalEffect wald = pairedOrdinal(input).logOddsRatio;
  const OrdinalBootstrap bootstrap = runJob<PairedBootstrapJob>({input, {.replicates = 1500}});
  EXPECT_EQ(bootstrap.failed, 0);
  EXPECT_NEAR(std::log(*bootstrap.contrasts[0].oddsRatio.lower), *wald.lower, 0.25 * *wald.se);
  EXPECT_NEAR(std::log(*bootstrap.contrasts[0].oddsRatio.upper), *wald.upper, 0.25 * *wald.se);
}

TEST(OrdinalBootstrap, CountsSeparatedResamplesAtTheirLimit) {
  const TwoConditionsInput input = lists({4, 6, 7, 8, 9, 10}, {1, 2, 3, 1.5, 5, 2.5});
  const OrdinalBootstrap bootstrap = runJob<PairedBootstrapJob>({input, {.replicates = 1000}});
  // They overlap only in resamples that hold both the first subject and the fifth.
  EXPECT_NEAR(bootstrap.separated / 1000.0, 2 * std::pow(5.0 / 6, 6) - std::pow(4.0 / 6, 6), 0.05);
  EXPECT_EQ(bootstrap.contrasts[0].oddsRatio.upper, infinity);
  EXPECT_LT(*bootstrap.contrasts[0].measures[0].first.upper, 10);
}

}  // namespace
}  // namespace credence
