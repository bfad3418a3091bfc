#include "core/crossover/crossover.hpp"

#include "core/means/one_sample_t.hpp"
#include "core/numerics/distributions.hpp"
#include "core/planning/mean_design.hpp"

namespace credence {
namespace {

Estimate asRatio(const Estimate& logs) { return {std::exp(logs.estimate), std::exp(logs.lower), std::exp(logs.upper)}; }

ContrastTest testOf(const Contrast& contrast, const TTestOptions& options, double mu = 0,
                    Alternative alternative = Alternative::twoSided) {
  const auto [lower, upper] = sided(limitsOf(contrast, tailShare(1 - options.level, alternative)), alternative);
  ContrastTest test{{contrast.estimate, lower, upper},
                    contrast.se,
                    (contrast.estimate - mu) / contrast.se,
                    contrast.df,
                    pValueOf(contrast, mu, alternative)};
  if (options.log) test.ratio = asRatio(test);
  return test;
}

Numbers changesOf(const SequenceValues& values, double factor) {
  Numbers changes = values.period1;
  for (std::size_t i = 0; i < changes.size(); ++i) changes[i] = factor * (changes[i] - values.period2[i]);
  return changes;
}

Contrast pairedContrast(const Trial& trial) {
  Numbers differences = changesOf(trial.ab, 1);
  const Numbers reversed = changesOf(trial.ba, -1);
  differences.append_range(reversed);
  return meanContrast(groupOfObserved(differences, false));
}

RankSum kochTest(const Trial& trial, const TTest& treatment, bool log) {
  double largest = log ? 1 : 0;
  for (const Numbers* values : {&trial.ab.period1, &trial.ab.period2, &trial.ba.period1, &trial.ba.period2}) {
    for (const double value : *values) largest = std::max(largest, std::abs(value));
  }
  RankSumInput halves;
  halves.x = changesOf(trial.ab, 0.5);
  halves.y = changesOf(trial.ba, 0.5);
  halves.alternative = treatment.alternative;
  halves.mu = treatment.mu;
  halves.level = treatment.level;
  halves.noise = std::numeric_limits<double>::epsilon() * largest;
  return rankSum(halves);
}

void addSpreads(Crossover& result, const CrossoverContrasts& contrasts, double level) {
  const double within = contrasts.treatment.sd;
  const auto [lower, upper] = unitSdLimits(contrasts.treatment.df, (1 - level) / 2);
  result.withinSd = {within, within * lower, within * upper};
  result.differenceSd = within * std::sqrt(2.0);
  result.betweenSd = betweenSubjectSd(contrasts);
}

void addRatios(Crossover& result, const Contrast& treatment) {
  const auto [lower, upper] = limitsOf(treatment, 0.05);
  result.ratio90 = {std::exp(lower), std::exp(upper)};
  if (result.koch.shift) result.kochRatio = asRatio(*result.koch.shift);
  result.withinCv = std::sqrt(std::expm1(treatment.sd * treatment.sd));
  result.meanA = std::exp(result.meanA);
  result.meanB = std::exp(result.meanB);
  for (Numbers* changes : {&result.changesAb, &result.changesBa}) {
    for (double& change : *changes) change = std::exp(change);
  }
}

}  // namespace

CrossoverContrasts checkedContrasts(const SequenceSummary& ab, const SequenceSummary& ba) {
  if (ab.total.n + ba.total.n < 3) refuse("period1", "Needs at least 3 subjects with both periods, but has 2.");
  const CrossoverContrasts contrasts = crossoverContrasts(ab, ba);
  if (contrasts.treatment.se == 0) {
    refuse("period1", "In each sequence every subject changes by the same amount, so there is no standard error.");
  }
  return contrasts;
}

Crossover crossover(const CrossoverInput& input) {
  Trial trial = splitBySequence(input, input.log);
  Crossover result;
  const auto& ab = result.ab = summariseSequence(trial.ab.period1, trial.ab.period2, input.log);
  const auto& ba = result.ba = summariseSequence(trial.ba.period1, trial.ba.period2, input.log);
  const CrossoverContrasts contrasts = checkedContrasts(ab, ba);

  result.treatment = tTest(contrasts.treatment, input);
  result.paired = testOf(pairedContrast(trial), input, result.treatment.mu, input.alternative);
  result.period = testOf(contrasts.period, input);
  if (contrasts.carryover.se > 0) result.carryover = testOf(contrasts.carryover, input);
  result.koch = kochTest(trial, result.treatment, input.log);
  addSpreads(result, contrasts, input.level);
  result.meanA = (ab.period1.mean + ba.period2.mean) / 2;
  result.meanB = (ab.period2.mean + ba.period1.mean) / 2;
  result.changesAb = changesOf(trial.ab, 1);
  result.changesBa = changesOf(trial.ba, 1);
  result.n = ab.total.n + ba.total.n;
  result.dropped = std::move(trial.incomplete);
  if (input.log) addRatios(result, contrasts.treatment);
  return result;
}

}  // namespace credence
