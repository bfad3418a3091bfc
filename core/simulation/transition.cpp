#include "core/simulation/transition.hpp"

#include "core/crossover/binary_models.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/logistic.hpp"
#include "core/numerics/order.hpp"
#include "core/simulation/shape.hpp"

namespace credence {
namespace {

/// Each term has a row of sums with these columns, and a row of kept estimates.
enum : std::size_t { finite, errors, squares, fourthPowers, standardErrors };
constexpr std::size_t termCount = 4;

OutcomeCounts drawSequence(Count subjects, bool startsOnA, const Numbers& beta, QuickRandom& random) {
  const double second = beta[interceptTerm] + (startsOnA ? 0 : beta[treatmentTerm]);
  const double inFirst = logistic(beta[interceptTerm] + (startsOnA ? beta[treatmentTerm] : 0));
  const std::array inSecond{logistic(second + beta[afterFailureTerm]), logistic(second + beta[afterSuccessTerm])};
  OutcomeCounts counts{};
  for (Count subject = 0; subject < subjects; ++subject) {
    const std::size_t first = random.uniform() < inFirst;
    counts[2 * first + (random.uniform() < inSecond[first])] += 1;
  }
  return counts;
}

FiniteEstimates summariseTerm(const StudyTally& tally, std::size_t term, double truth) {
  const double n = tally.sum(term, finite);
  const auto mean = [&](std::size_t column) { return tally.sum(term, column) / n; };
  const double bias = mean(errors);
  const double variance = std::max(0.0, mean(squares) - bias * bias) * n / (n - 1);
  const double sd = std::sqrt(variance);
  FiniteEstimates result{
      withMonteCarloError(bias, variance / n),
      withMonteCarloError(mean(squares), (mean(fourthPowers) - mean(squares) * mean(squares)) / (n - 1)), sd,
      mean(standardErrors)};
  const auto kept = tally.keptIn(term);
  if (sd < 1e-6 || kept.empty()) return result;

  const Numbers ordered = sorted({kept.begin(), kept.end()});
  const double centre = truth + bias;
  result.histogram = histogramOf(ordered, {centre - 4 * sd, centre + 4 * sd}, 32);
  result.normal = sampleCurve(centre - 4 * sd, centre + 4 * sd, 65,
                              [&](double at) { return normalDensity((at - centre) / sd) / sd; });
  result.quantiles = normalQuantilePlot(ordered);
  for (double& quantile : result.quantiles.y) quantile = (quantile - centre) / sd;
  return result;
}

}  // namespace

StudySize TransitionSimulation::check(const Input& input) {
  const double n = checkCount("n", input.n, 4, mostTrialSubjects);
  checkLogOdds("coefficients", input.coefficients, termCount);
  return {2 * n, 5 + n / 200};
}

void TransitionSimulation::simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally) {
  for (Count study = block.first; study < block.end; ++study) {
    const BinaryRegression fit = fitTransition({drawSequence(input.n - input.n / 2, true, input.coefficients, random),
                                                drawSequence(input.n / 2, false, input.coefficients, random)});
    for (std::size_t term = 0; term < termCount; ++term) {
      const Coefficient& coefficient = fit.coefficients[term];
      if (!coefficient.isFinite()) continue;
      const double error = coefficient.estimate - input.coefficients[term];
      std::size_t column = finite;
      for (const double amount : {1.0, error, error * error, error * error * error * error, coefficient.se}) {
        tally.add(term, column++, amount);
      }
      if (study < mostPlotted) tally.keep(term, coefficient.estimate);
    }
  }
}

TransitionStudies TransitionSimulation::summarise(const Input& input, const StudyTally& tally) {
  TransitionStudies result{reportOf("Maximum partial likelihood in the transition model", input, tally),
                           std::vector<TermStudies>(termCount)};
  for (std::size_t k = 0; k < termCount; ++k) {
    TermStudies& term = result.terms[k];
    term.truth = input.coefficients[k];
    term.failed = tally.studies - static_cast<Count>(tally.sum(k, finite));
    if (tally.sum(k, finite) >= 2) term.estimates = summariseTerm(tally, k, term.truth);
  }
  return result;
}

}  // namespace credence
