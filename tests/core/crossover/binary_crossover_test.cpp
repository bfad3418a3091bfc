#include "core/crossover/binary_crossover.hpp"

#include "core/crossover/transition_model.hpp"
#include "core/ordinal/rank_tests.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

BinaryCrossover ofCounts(const CrossoverCounts& counts, Alternative alternative = Alternative::twoSided) {
  const auto whole = [](const OutcomeCounts& cells) { return std::vector<Count>(cells.begin(), cells.end()); };
  return binaryCrossover({{alternative}, whole(counts.ab), whole(counts.ba)});
}

CrossoverCounts randomCounts(Random& random, Count most) {
  CrossoverCounts counts;
  for (OutcomeCounts* sequence : {&counts.ab, &counts.ba}) {
    for (double& count : *sequence) count = countBetween(random, 0, most);
    ++(*sequence)[countBetween(random, 0, 3)];
  }
  return counts;
}

/// Period 2's rows come first, so that nothing depends on the order of rows.
TransitionInput asRows(const CrossoverCounts& counts) {
  TransitionInput input;
  input.treatment = Column({}, {"A", "B"});
  for (const int period : {1, 0}) {
    double subject = 0;
    for (int cell = 0; cell < 8; ++cell) {
      for (int i = 0; i < (cell < 4 ? counts.ab : counts.ba)[cell % 4]; ++i) {
        input.subject.values.push_back(++subject);
        input.period.push_back(period + 1);
        input.y.push_back(period == 0 ? cell / 2 % 2 : cell % 2);
        input.treatment->values.push_back(cell / 4 == period ? 0 : 1);
      }
    }
  }
  return input;
}

const CrossoverCounts cerebrovascular{{12, 2, 7, 29}, {13, 6, 5, 26}};

TEST(BinaryCrossover, AnEmptyCellStopsOnlyTheConditionalModel) {
  const BinaryCrossover fit = ofCounts({{6, 0, 6, 22}, {9, 4, 2, 18}});
  EXPECT_EQ(fit.conditional.treatment.status, FitStatus::infinite);
  EXPECT_EQ(fit.conditional.treatment.sign, 1);
  EXPECT_FALSE(fit.conditional.treatment.estimate);
  for (const ModelTerm& term : {fit.transition.treatment, fit.gee.treatment, fit.glmm.treatment}) {
    EXPECT_EQ(term.status, FitStatus::converged);
    EXPECT_LT(*term.se, 1);
  }
  EXPECT_TRUE(isNear(fit.mainlandGart.p, 2.0 / 33));
}

TEST(BinaryCrossover, RelabellingSwapsTheOneSidedTests) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const CrossoverCounts counts = randomCounts(random, trial % 2 == 0 ? 2 : 15);
    const BinaryCrossover fit = ofCounts(counts, Alternative::greater);
    const BinaryCrossover mirrored = ofCounts({counts.ba, counts.ab}, Alternative::less);
    EXPECT_TRUE(isNear(fit.prescott.p, mirrored.prescott.p));
    EXPECT_TRUE(isNear(fit.mainlandGart.p, mirrored.mainlandGart.p));
    EXPECT_NEAR(fit.transition.treatmentTest->p, mirrored.transition.treatmentTest->p, 1e-6);
  }
}

// Without subjects whose outcomes agree, the scores take two values, and so are their own ranks.
TEST(BinaryCrossover, PrescottIsARankSumTestWhereEverySubjectChanges) {
  Random random(2);
  for (int trial = 0; trial < 30; ++trial) {
    const auto some = [&] { return static_cast<double>(countBetween(random, 1, 15)); };
    const CrossoverCounts counts{{0, some(), some(), 0}, {0, some(), some(), 0}};
    const auto scores = [](const OutcomeCounts& n) {
      Numbers values(n[firstOnly], 1);
      values.resize(n[firstOnly] + n[secondOnly], -1);
      return values;
    };
    RankSumInput input;
    input.x = scores(counts.ab);
    input.y = scores(counts.ba);
    input.alternative = static_cast<Alternative>(trial % 3);
    EXPECT_TRUE(isNear(prescott(counts, input.alternative).p, rankSum(input).p));
  }
}

TEST(BinaryCrossover, TheExactTestsMeetTheirApproximationsAtTheLimit) {
  const auto expectMeeting = [](const CrossoverTest& atLimit, const CrossoverTest& beyond) {
    EXPECT_TRUE(atLimit.exact);
    EXPECT_FALSE(beyond.exact);
    EXPECT_TRUE(isNear(beyond.p, atLimit.p, 0.005));
  };
  const auto prescottWith = [](double n) { return prescott({{3000, 1600, 1700, 3700}, {3000, 1700, 1600, n}}, {}); };
  expectMeeting(prescottWith(3700), prescottWith(3701));
  const auto gartWith = [](double n) { return mainlandGart({{1e9, 24900, 25100, 0}, {0, n, 25000, 0}}, {}, 0.95); };
  expectMeeting(gartWith(25000), gartWith(25001));
}

TEST(TransitionModel, TwoPeriodsAreItsSpecialCase) {
  Random random(3);
  for (int trial = 0; trial < 40; ++trial) {
    const CrossoverCounts counts = randomCounts(random, 12);
    const CrossoverTransition special = ofCounts(counts).transition;
    const TransitionModel general = transitionModel(asRows(counts));
    EXPECT_LE(general.patterns, 6);
    ASSERT_EQ(general.terms[1].status, special.treatment.status);
    EXPECT_NEAR(general.terms[1].z.value_or(0), special.treatment.z.value_or(0), 1e-7);
    EXPECT_NEAR(general.terms[3].z.value_or(0), special.afterFailure.z.value_or(0), 1e-7);
    EXPECT_NEAR(general.noHistory->statistic, special.noHistory->statistic, 1e-8);
  }
}

TEST(TransitionModel, ACovariatesUnitsAndOriginChangeNoTest) {
  Random random(4);
  TransitionInput input = asRows(cerebrovascular);
  const Numbers values = normalValues(random, 200);
  input.covariates = {{"x", values}};
  const TransitionModel fit = transitionModel(input);
  for (const double unit : {1e-100, 1e100}) {
    input.covariates = {{"x", scaled(values, unit, 1e6 * unit)}};
    const TransitionModel other = transitionModel(input);
    EXPECT_TRUE(isNear(*other.terms[2].estimate * unit, *fit.terms[2].estimate, 1e-7));
    EXPECT_TRUE(isNear(*other.terms[1].z, *fit.terms[1].z, 1e-7));
  }
}

TEST(TransitionModel, NamesTheRowsAndTermsThatItCannotUse) {
  TransitionInput input = asRows(cerebrovascular);
  input.y[100] = missing;
  input.covariates = {{"period again", input.period}};
  const TransitionModel fit = transitionModel(input);
  EXPECT_EQ(fit.dropped, Numbers{100});
  EXPECT_EQ(fit.withoutHistory, Numbers{0});
  EXPECT_EQ(fit.subjects, 99);
  EXPECT_EQ(fit.terms[1].status, FitStatus::converged);
  EXPECT_EQ(fit.terms[2].status, FitStatus::undetermined);

  input.order = 2;
  EXPECT_EQ(refusedField([&] { transitionModel(input); }), "order");
  input.period[105] = 2;
  EXPECT_EQ(refusedField([&] { transitionModel(input); }), "period[105]");
}

}  // namespace
}  // namespace credence
