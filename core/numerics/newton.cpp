#include "core/numerics/newton.hpp"

#include "core/api/deadline.hpp"
#include "core/numerics/lanes.hpp"

namespace credence {
namespace {

/// One step of the sweep operator (Goodnight 1979). Eigen's decompositions reorder the parameters or stop at a zero
/// pivot, so they cannot say which parameters depend on each other.
void sweep(Numbers& matrix, std::size_t size, std::size_t k, double pivot) {
  double* const pivotRow = &matrix[k * size];
  pivotRow[k] = 1;
  for (std::size_t j = 0; j < size; ++j) pivotRow[j] /= pivot;
  for (std::size_t i = 0; i < size; ++i) {
    if (i == k) continue;
    double* const row = &matrix[i * size];
    const double factor = std::exchange(row[k], 0);
    for (std::size_t j = 0; j < size; ++j) row[j] -= factor * pivotRow[j];
  }
}

}  // namespace

InverseInformation invertInformation(Numbers information, std::size_t size) {
  constexpr double dependent = 1e-12;
  constexpr double involved = 1e-12;
  Numbers diagonal(size);
  for (std::size_t k = 0; k < size; ++k) diagonal[k] = std::abs(information[k * (size + 1)]);

  InverseInformation inverse{std::move(information), std::vector<bool>(size, true)};
  Numbers& matrix = inverse.covariance;
  for (std::size_t k = 0; k < size; ++k) {
    const double pivot = matrix[k * (size + 1)];
    if (std::abs(pivot) > dependent * diagonal[k] + std::numeric_limits<double>::min()) {
      // Turning a negative pivot round keeps Newton's step uphill where the likelihood is not concave.
      inverse.positive = inverse.positive && pivot > 0;
      sweep(matrix, size, k, std::abs(pivot));
      ++inverse.rank;
      continue;
    }
    // Column k now holds its regression on the earlier parameters.
    for (std::size_t j = 0; j < size; ++j) {
      const double weight = std::exchange(matrix[j * size + k], 0);
      matrix[k * size + j] = 0;
      if (j == k || (j < k && weight * weight * diagonal[j] > involved * diagonal[k])) inverse.determined[j] = false;
    }
  }
  return inverse;
}

Maximum maximise(const LogLikelihood& logLikelihood, Numbers start) {
  constexpr int mostSteps = 120;
  constexpr int mostHalvings = 60;
  const std::size_t size = start.size();
  Slopes slopes;
  const auto evaluate = [&](const Numbers& at) {
    checkDeadline();
    slopes.value = 0;
    slopes.gradient.assign(size, 0);
    slopes.information.assign(size * size, 0);
    logLikelihood(at, slopes);
  };

  Maximum best{.at = std::move(start)};
  evaluate(best.at);
  Numbers step(size);
  Numbers trial(size);
  double lastDecrement = infinity;
  for (int count = 0; count < mostSteps; ++count) {
    best.value = slopes.value;
    best.inverse = invertInformation(slopes.information, size);
    for (std::size_t i = 0; i < size; ++i) {
      step[i] = dotProduct(slopes.gradient, std::span(best.inverse.covariance).subspan(i * size));
    }
    // The squared distance to the maximum, in standard errors. Once small, it stops falling only through rounding.
    const double decrement = dotProduct(step, slopes.gradient);
    best.converged = decrement < 1e-15 || (decrement < 1e-8 && decrement >= lastDecrement);
    lastDecrement = decrement;

    const double noise = 1e-12 * std::abs(best.value);
    for (int halvings = 0;; ++halvings) {
      if (halvings == mostHalvings) return best;
      for (std::size_t i = 0; i < size; ++i) trial[i] = best.at[i] + std::ldexp(step[i], -halvings);
      if (best.converged) break;
      evaluate(trial);
      if (slopes.value >= best.value - noise) break;
    }
    best.at.swap(trial);
    if (best.converged) break;
  }
  return best;
}

}  // namespace credence
