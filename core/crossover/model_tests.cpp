#include "core/crossover/model_tests.hpp"

#include "core/numerics/distributions.hpp"

namespace credence {
namespace {

std::optional<LikelihoodRatio> compare(const BinaryRegression& full, const BinaryDesign& design) {
  const BinaryRegression reduced = fitBinaryRegression(design);
  const Count df = full.rank - reduced.rank;
  if (!full.converged || !reduced.converged || df <= 0) return std::nullopt;
  double statistic = 2 * (full.logLikelihood - reduced.logLikelihood);
  // Equal likelihoods differ by rounding, which a square root would magnify.
  if (statistic < 1e-13 * (1 - full.logLikelihood)) statistic = 0;
  return LikelihoodRatio{statistic, df, chiSquareAbove(statistic, df)};
}

}  // namespace

ModelTerm waldTest(const Coefficient& coefficient, double level, Alternative alternative, BinaryLink link) {
  const auto [status, estimate, se] = coefficient;
  if (status == FitStatus::infinite) return {status, std::copysign(1.0, estimate)};
  if (!coefficient.isFinite()) return {status};
  const double margin = -normalQuantile(tailShare(1 - level, alternative)) * se;
  const auto [lower, upper] = sided({estimate - margin, estimate + margin}, alternative);
  ModelTerm term{status, {},   estimate, se, estimate / se, symmetricP(estimate / se, alternative, normalBelow),
                 lower,  upper};
  if (link == BinaryLink::logit) term.oddsRatio = {std::exp(estimate), std::exp(lower), std::exp(upper)};
  return term;
}

TransitionTests testTransition(const BinaryDesign& design, const BinaryRegression& fit, TransitionLayout layout,
                               Alternative alternative) {
  TransitionTests tests{.logLikelihood = fit.logLikelihood};
  BinaryDesign reduced = design;
  if (layout.treatments > 0) {
    reduced.columns.erase(reduced.columns.begin() + 1, reduced.columns.begin() + 1 + layout.treatments);
    tests.treatmentTest = compare(fit, reduced);
  }
  if (tests.treatmentTest && alternative != Alternative::twoSided) {
    const double root = std::copysign(std::sqrt(tests.treatmentTest->statistic), fit.coefficients[1].estimate);
    tests.treatmentTest->p = symmetricP(root, alternative, normalBelow);
    if (root != 0 && std::isnan(fit.coefficients[1].estimate)) tests.treatmentTest.reset();
  }
  if (layout.order == 0) return tests;

  const std::size_t history = design.columns.size() - layout.order * (layout.withFailures ? 2 : 1);
  reduced.columns.assign(design.columns.begin(), design.columns.begin() + history);
  tests.noHistory = compare(fit, reduced);
  if (!layout.withFailures) return tests;

  std::vector<Numbers> hasEarlier(layout.order, Numbers(design.successes.size()));
  for (std::size_t lag = 0; lag < layout.order; ++lag) {
    std::ranges::transform(design.columns[history + 2 * lag], design.columns[history + 2 * lag + 1],
                           hasEarlier[lag].begin(), std::plus{});
    reduced.columns.emplace_back(hasEarlier[lag]);
  }
  tests.equalHistory = compare(fit, reduced);
  return tests;
}

}  // namespace credence
