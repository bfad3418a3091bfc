#include "core/crossover/binary_crossover.hpp"

#include "core/crossover/margins.hpp"
#include "core/numerics/lanes.hpp"

namespace credence {
namespace {

constexpr Count largestCell = 1'000'000'000;

OutcomeCounts checkedCounts(std::string_view field, const std::optional<std::vector<Count>>& cells) {
  if (given(field, cells).size() != 4) {
    refuse(field, "Needs 4 counts, for the outcomes (0, 0), (0, 1), (1, 0) and (1, 1), but has ", cells->size(), ".");
  }
  OutcomeCounts counts;
  for (int i = 0; i < 4; ++i) counts[i] = checkCount(text(field, "[", i, "]"), (*cells)[i], 0, largestCell);
  if (sumOf(counts) == 0) {
    refuse(field, "This sequence has no subjects. With one order, treatment cannot be told from period.");
  }
  return counts;
}

OutcomeCounts tally(const SequenceValues& values) {
  OutcomeCounts counts{};
  for (std::size_t i = 0; i < values.period1.size(); ++i) ++counts[2 * values.period1[i] + values.period2[i]];
  return counts;
}

CrossoverCounts countsOf(const BinaryCrossoverInput& input, Numbers& dropped) {
  if (!input.sequence && !input.period1 && !input.period2 && !input.sequences) {
    return {checkedCounts("ab", input.ab), checkedCounts("ba", input.ba)};
  }
  if (input.ab || input.ba) refuse(input.ab ? "ab" : "ba", "Give the counts or the subjects' rows, not both.");
  const TrialData data{given("sequence", input.sequence), given("period1", input.period1),
                       given("period2", input.period2), input.sequences};
  checkBinary("period1", data.period1);
  checkBinary("period2", data.period2);
  Trial trial = splitBySequence(data, false);
  dropped = std::move(trial.incomplete);
  return {tally(trial.ab), tally(trial.ba)};
}

BinarySequence describeSequence(const OutcomeCounts& counts) {
  const PeriodMargins margins(counts);
  const double n = sumOf(counts);
  return {{counts.begin(), counts.end()}, static_cast<Count>(n), {margins.successes[0] / n, margins.successes[1] / n}};
}

CrossoverTransition transitionOf(const CrossoverCounts& counts, const WaldOptions& options) {
  const TransitionPatterns patterns(counts);
  const BinaryRegression fit = fitBinaryRegression(patterns.design());
  const auto& terms = fit.coefficients;
  return {testTransition(patterns.design(), fit, {}, options.alternative),
          waldTest(terms[interceptTerm], options.level),
          waldTest(terms[treatmentTerm], options.level, options.alternative),
          waldTest(terms[afterSuccessTerm], options.level), waldTest(terms[afterFailureTerm], options.level)};
}

CrossoverModel modelOf(const CrossoverFit& fit, const WaldOptions& options) {
  return {waldTest(fit.treatment, options.level, options.alternative), waldTest(fit.period, options.level),
          waldTest(fit.sequence, options.level)};
}

}  // namespace

BinaryCrossover binaryCrossover(const BinaryCrossoverInput& input) {
  checkProbability("level", input.level);
  BinaryCrossover result{static_cast<const WaldOptions&>(input)};
  const CrossoverCounts counts = countsOf(input, result.dropped);
  result.transition = transitionOf(counts, input);
  result.conditional = modelOf(fitConditional(counts), input);
  result.conditional.sequence.reset();
  result.gee = modelOf(fitGee(counts), input);
  const RandomInterceptFit mixed = fitRandomIntercept(counts);
  result.glmm = modelOf(mixed, input);
  if (!std::isnan(mixed.subjectSd)) result.glmm.subjectSd = mixed.subjectSd;
  result.mainlandGart = mainlandGart(counts, input.alternative, input.level);
  result.prescott = prescott(counts, input.alternative);
  result.ab = describeSequence(counts.ab);
  result.ba = describeSequence(counts.ba);
  result.n = result.ab.n + result.ba.n;
  return result;
}

}  // namespace credence
