#include "core/numerics/binary_regression.hpp"

#include <algorithm>
#include <array>

#include "core/numerics/distributions.hpp"
#include "core/numerics/lanes.hpp"
#include "core/numerics/newton.hpp"

namespace credence {
namespace {

/// What one row adds to the log-likelihood, and to its derivatives by the linear predictor.
struct RowTerms {
  double value = 0;
  double slope = 0;
  double observedWeight = 0;
  double expectedWeight = 0;
};

// Both links take the distance of the linear predictor from 0, and the counts of the likelier and the rarer outcome.

RowTerms logitTerms(double distance, double likely, double rare) {
  const double odds = std::exp(-distance);
  const double p = 1 / (1 + odds);
  const double weight = (likely + rare) * odds * p * p;
  const double logP = odds < 1e-3 ? -std::log1p(odds) : std::log(p);
  return {(likely + rare) * logP - rare * distance, (likely * odds - rare) * p, weight, weight};
}

RowTerms probitTerms(double distance, double likely, double rare) {
  const double q = normalAbove(distance);
  if (q < 1e-300) return {rare > 0 ? -infinity : 0};
  const double density = normalDensity(distance);
  const double up = density / (1 - q);
  const double down = density / q;
  return {likely * std::log1p(-q) + (rare > 0 ? rare * std::log(q) : 0), likely * up - rare * down,
          likely * up * (up + distance) + rare * down * (down - distance), (likely + rare) * up * down};
}

enum class Weights : std::uint8_t { observed, expected, equal };

/// Sums over the rows. A row with one kind of outcome, which the fit misses by less than `settled`, is left out.
void addRows(const BinaryDesign& design, const Numbers& beta, Weights weights, double settled, Slopes& sum) {
  // A block of every column fits in the first-level cache.
  constexpr std::size_t block = 256;
  std::array<double, block> slope;     // NOLINT(*-member-init): written before it is read
  std::array<double, block> weight;    // NOLINT(*-member-init)
  std::array<double, block> weighted;  // NOLINT(*-member-init)
  const std::size_t size = beta.size();
  for (std::size_t first = 0; first < design.successes.size(); first += block) {
    const std::size_t rows = std::min(block, design.successes.size() - first);
    const auto column = [&](std::size_t j) { return design.columns[j].subspan(first, rows); };
    std::fill_n(slope.begin(), rows, 0);
    for (std::size_t j = 0; j < size; ++j) {
      const auto x = column(j);
      const double coefficient = beta[j];
      for (std::size_t i = 0; i < rows; ++i) slope[i] += coefficient * x[i];
    }
    for (std::size_t i = 0; i < rows; ++i) {
      const double eta = slope[i];
      const double likely = (eta < 0 ? design.failures : design.successes)[first + i];
      const double rare = (eta < 0 ? design.successes : design.failures)[first + i];
      const RowTerms terms = design.link == BinaryLink::logit ? logitTerms(std::abs(eta), likely, rare)
                                                              : probitTerms(std::abs(eta), likely, rare);
      sum.value += terms.value;
      slope[i] = eta < 0 ? -terms.slope : terms.slope;
      weight[i] = weights == Weights::observed ? terms.observedWeight : terms.expectedWeight;
      if (weights == Weights::equal) weight[i] = likely + rare > 0 ? 1 : 0;
      if (-terms.value < settled && rare == 0) weight[i] = 0;
    }
    for (std::size_t j = 0; j < size; ++j) {
      const auto x = column(j);
      sum.gradient[j] += dotProduct(x, slope);
      for (std::size_t i = 0; i < rows; ++i) weighted[i] = weight[i] * x[i];
      for (std::size_t k = 0; k <= j; ++k) {
        sum.information[k * size + j] = sum.information[j * size + k] += dotProduct(column(k), weighted);
      }
    }
  }
}

}  // namespace

BinaryRegression fitBinaryRegression(const BinaryDesign& design, Numbers start) {
  const std::size_t size = design.columns.size();
  start.resize(size);
  // Rounding hides a smaller misfit from Newton's method.
  const double settled = std::max(1e-7, 1e-11 * (sumOf(design.successes) + sumOf(design.failures)));
  Maximum best = maximise([&](const Numbers& beta, Slopes& sum) { addRows(design, beta, Weights::observed, 0, sum); },
                          std::move(start));
  const auto inverseWith = [&](Weights weights, double leftOut) {
    Slopes sum{0, Numbers(size), Numbers(size * size)};
    addRows(design, best.at, weights, leftOut, sum);
    return invertInformation(std::move(sum.information), size);
  };
  if (design.link != BinaryLink::logit) best.inverse = inverseWith(Weights::expected, 0);

  // A direction that only settled rows determine has almost no information, so an ordinary fit skips this search.
  bool doubtful = std::cmp_less(best.inverse.rank, size);
  for (std::size_t j = 0; j < size && !doubtful; ++j) {
    const double squares = dotProduct(design.columns[j], design.columns[j]);
    doubtful = best.inverse.covariance[j * (size + 1)] * squares * settled > 1e-3;
  }
  const InverseInformation ofAllRows = doubtful ? inverseWith(Weights::equal, 0) : best.inverse;
  const InverseInformation ofUnsettled = doubtful ? inverseWith(Weights::equal, settled) : best.inverse;
  if (ofUnsettled.rank < ofAllRows.rank) best.inverse = inverseWith(Weights::expected, settled);

  BinaryRegression fit{best.converged, std::vector<Coefficient>(size), std::move(best.inverse.covariance), best.value,
                       ofAllRows.rank};
  for (std::size_t j = 0; j < size && fit.converged; ++j) {
    if (!ofAllRows.determined[j]) {
      fit.coefficients[j] = {FitStatus::undetermined};
    } else if (!ofUnsettled.determined[j]) {
      // A coefficient that stayed small while others ran away could have any value.
      const auto [least, most] = std::ranges::minmax(design.columns[j]);
      const bool ranAway = std::abs(best.at[j]) * std::max(-least, most) > (design.link == BinaryLink::logit ? 8 : 2);
      fit.coefficients[j] = ranAway ? infiniteCoefficient(best.at[j]) : Coefficient{FitStatus::undetermined};
    } else if (best.inverse.determined[j]) {
      fit.coefficients[j] = {FitStatus::converged, best.at[j], std::sqrt(fit.covariance[j * (size + 1)])};
    }
  }
  return fit;
}

}  // namespace credence
