#include "core/ordinal/wald.hpp"

#include <algorithm>

#include "core/numerics/distributions.hpp"
#include "core/numerics/lanes.hpp"
#include "core/numerics/newton.hpp"

namespace credence {
namespace {

/// A subject that decides an effect is fitted exactly, so the sandwich sees no error in it.
constexpr double leastEffectiveSubjects = 2.5;

constexpr double fewSubjects = 10;

/// Just short of separation the fit is almost perfect, so the sandwich is sure of a huge effect that the likelihood
/// itself cannot tell from 0.
bool isNearlySeparated(double logOddsRatio, double variance, double modelVariance) {
  const double size = std::abs(logOddsRatio);
  return size > 5 && size > 3 * std::sqrt(variance) && size < 2 * std::sqrt(modelVariance);
}

Numbers product(const Numbers& matrix, const Numbers& vector) {
  Numbers result(vector.size());
  for (std::size_t j = 0; j < vector.size(); ++j) {
    result[j] = dotProduct(vector, std::span(matrix).subspan(j * vector.size()));
  }
  return result;
}

double quadraticForm(const Numbers& matrix, const Numbers& vector) {
  return dotProduct(vector, product(matrix, vector));
}

}  // namespace

Wald::Wald(const OrdinalStudy& study, const OrdinalFit& fit, double level)
    : study_(study), fit_(fit), critical_(-normalQuantile((1 - level) / 2)), covariance_(fit.covariance) {
  const std::size_t width = fit.slopes.size();
  if (study.clusters > 0) {
    covariance_ = sandwichOf(fit, study.cellOf, study.clusterOf, study.clusters);
    inverseCrossProducts_ = invertInformation(crossProductsOf(study.cells), width).covariance;
  }
  for (std::size_t j = 0; j < width; ++j) {
    Numbers weights(width);
    weights[j] = 1;
    coefficients_.emplace_back(study.design.columns()[j].name, effectOf(weights, study.spreads[j]));
  }
}

/// (Σ share)² / Σ share², where a subject's share is of the effect's variance under least squares.
double Wald::effectiveSubjects(const Numbers& weights) const {
  const Numbers direction = product(inverseCrossProducts_, weights);
  const double total = dotProduct(direction, weights);
  Numbers reach(study_.cells.level.size());
  for (std::size_t j = 0; j < direction.size(); ++j) {
    for (std::size_t i = 0; i < reach.size(); ++i) reach[i] += direction[j] * study_.cells.columns[j][i];
  }
  Numbers shares(study_.clusters);
  for (std::size_t row = 0; row < study_.cellOf.size(); ++row) {
    shares[study_.clusterOf[row]] += reach[study_.cellOf[row]] * reach[study_.cellOf[row]] / total;
  }
  return total > 0 ? 1 / dotProduct(shares, shares) : 0;
}

OrdinalEffect Wald::effectOf(const Numbers& weights, double unit) const {
  OrdinalEffect effect{{dotProduct(weights, fit_.slopes) / unit}};
  if (study_.clusters > 0 && effect.effectiveSubjects.emplace(effectiveSubjects(weights)) < leastEffectiveSubjects) {
    return effect;
  }
  const double variance = quadraticForm(covariance_, weights);
  const double modelVariance = quadraticForm(fit_.covariance, weights);
  if (hasCollapsed(variance, modelVariance)) return effect;
  if (effect.effectiveSubjects < fewSubjects && isNearlySeparated(effect.estimate * unit, variance, modelVariance)) {
    return effect;
  }
  const double se = effect.se.emplace(std::sqrt(variance) / unit);
  effect.lower = effect.estimate - critical_ * se;
  effect.upper = effect.estimate + critical_ * se;
  effect.p = 2 * normalBelow(-std::abs(effect.z.emplace(effect.estimate / se)));
  return effect;
}

TermTest Wald::testOf(std::string name, TermPart part, std::uint64_t involves) const {
  const auto isCurved = [&](DesignColumn::Factor factor) {
    return involves == 1ULL << factor.predictor && factor.term > 0;
  };
  Places chosen;
  bool supported = true;
  for (std::uint32_t j = 0; j < coefficients_.size(); ++j) {
    const DesignColumn& column = study_.design.columns()[j];
    if ((column.involves & involves) != involves) continue;
    if (part == TermPart::nonlinear && std::ranges::none_of(column.factors, isCurved)) continue;
    chosen.push_back(j);
    supported = supported && coefficients_[j].second.se;
  }
  TermTest test{std::move(name), part, std::ssize(chosen)};
  Numbers slopes;
  Numbers covariance;
  for (const std::uint32_t j : chosen) {
    slopes.push_back(fit_.slopes[j]);
    for (const std::uint32_t other : chosen) covariance.push_back(covariance_[j * coefficients_.size() + other]);
  }
  const InverseInformation inverse = invertInformation(std::move(covariance), chosen.size());
  if (supported && inverse.positive && inverse.rank == test.df) {
    test.p = chiSquareAbove(test.chiSquare.emplace(std::abs(quadraticForm(inverse.covariance, slopes))), test.df);
  }
  return test;
}

std::vector<TermTest> Wald::termTests() const {
  std::vector<TermTest> tests;
  std::uint64_t last = 0;
  for (const DesignColumn& column : study_.design.columns()) {
    if (std::exchange(last, column.involves) == column.involves) continue;
    std::string name;
    for (const auto [j, term] : column.factors)
      name += text(name.empty() ? "" : " * ", study_.design.predictors()[j].name);
    const bool single = column.factors.size() == 1;
    tests.push_back(testOf(name, single ? TermPart::overall : TermPart::interaction, last));
    if (single && !study_.design.predictors()[column.factors[0].predictor].knots.empty()) {
      tests.push_back(testOf(name, TermPart::nonlinear, last));
    }
  }
  return tests;
}

}  // namespace credence
