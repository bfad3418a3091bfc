#include "core/simulation/crossover.hpp"

#include "core/crossover/binary_models.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/logistic.hpp"
#include "core/numerics/order.hpp"
#include "core/simulation/shape.hpp"

namespace credence {
namespace {

constexpr std::array names{"transition", "conditional", "gee", "glmm"};

/// Each method has a row of sums, with a column for each status and then this one, and a row of kept statistics.
constexpr std::size_t rejections = static_cast<std::size_t>(FitStatus::failed) + 1;

/// `first` is 0 for the sequence that starts on A, and 1 for the other.
OutcomeCounts drawSequence(const CrossoverStudyInput& input, Count subjects, std::size_t first, QuickRandom& random) {
  const std::array fixed{input.periodEffects[0] + input.treatmentEffects[first],
                         input.periodEffects[1] + input.treatmentEffects[1 - first] + input.carryoverEffects[first]};
  OutcomeCounts counts{};
  std::array<double, 3> z{};
  for (Count subject = 0; subject < subjects; ++subject) {
    random.fillNormal(z);
    std::size_t outcomes = 0;
    for (std::size_t period = 0; period < 2; ++period) {
      const double chance = logistic(fixed[period] + input.subjectSd * z[2] + input.errorSd * z[period]);
      outcomes = 2 * outcomes + (random.uniform() < chance);
    }
    counts[outcomes] += 1;
  }
  return counts;
}

}  // namespace

StudySize CrossoverSimulation::check(const Input& input) {
  const double n = checkCount("n", input.n, 4, mostTrialSubjects);
  checkLogOdds("treatmentEffects", input.treatmentEffects, 2);
  checkLogOdds("periodEffects", input.periodEffects, 2);
  checkLogOdds("carryoverEffects", input.carryoverEffects, 2);
  checkBetween("subjectSd", input.subjectSd, 0, 20);
  checkBetween("errorSd", input.errorSd, 0, 20);
  checkProbability("alpha", input.alpha);
  return {2 * n, 30 + n / 30};
}

void CrossoverSimulation::simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally) {
  const double critical = -normalQuantile(input.alpha / 2);
  for (Count study = block.first; study < block.end; ++study) {
    const CrossoverCounts counts{drawSequence(input, input.n - input.n / 2, 0, random),
                                 drawSequence(input, input.n / 2, 1, random)};
    const std::array effects{fitTransition(counts).coefficients[treatmentTerm], fitConditional(counts).treatment,
                             fitGee(counts).treatment, fitRandomIntercept(counts).treatment};
    for (std::size_t method = 0; method < names.size(); ++method) {
      const Coefficient& effect = effects[method];
      tally.add(method, static_cast<std::size_t>(effect.status));
      if (!effect.isFinite()) continue;
      const double z = effect.estimate / effect.se;
      if (std::abs(z) > critical) tally.add(method, rejections);
      if (study < mostPlotted) tally.keep(method, z);
    }
  }
}

CrossoverStudies CrossoverSimulation::summarise(const Input& input, const StudyTally& tally) {
  CrossoverStudies result{reportOf("Two-sided Wald tests in four models of a binary AB/BA trial", input, tally)};
  for (std::size_t k = 0; k < names.size(); ++k) {
    const auto fits = [&](FitStatus status) {
      return static_cast<Count>(tally.sum(k, static_cast<std::size_t>(status)));
    };
    const auto kept = tally.keptIn(k);
    CrossoverMethod method{tally.rate(k, rejections), fits(FitStatus::infinite),
                           fits(FitStatus::undetermined) + fits(FitStatus::failed), fits(FitStatus::boundary),
                           normalQuantilePlot(sorted({kept.begin(), kept.end()}))};
    result.rejectionRate.emplace_back(names[k], method.rejection.estimate);
    result.methods.emplace_back(names[k], std::move(method));
  }
  return result;
}

}  // namespace credence
