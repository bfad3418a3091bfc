#pragma once
// Maximum likelihood for P(Y ≥ level k) = logistic(intercept k + x·slopes), with an intercept for every level but the
// lowest. Time and memory are linear in the rows. Nothing here refuses.

#include <span>

#include "core/api/input.hpp"
#include "core/numerics/logistic.hpp"

namespace credence {

using Places = std::vector<std::uint32_t>;

/// Rows of data, each standing for `weight` equal ones. There are two or more levels, and every one occurs.
struct OrdinalCells {
  std::size_t levels = 0;
  Places level;
  Numbers weight;
  /// Each about 0, and of order 1.
  std::vector<Numbers> columns;
};

enum class OrdinalStatus { converged, separated, collinear };

struct OrdinalFit {
  OrdinalStatus status = OrdinalStatus::converged;
  /// Decreasing. Under separation these and the slopes are a point far along the way to the maximum at infinity.
  Numbers intercepts;
  Numbers slopes;
  double logLikelihood = 0;
  /// With all slopes at 0.
  double nullLogLikelihood = 0;
  /// Under separation, the direction in which the slopes run away.
  Numbers escape;
  /// Of the slopes, from the observed information, row after row.
  Numbers covariance;
  /// For each slope, how far one row of each cell pulls it. Their sums over a subject make the sandwich.
  std::vector<Numbers> influence;
};

OrdinalFit fitOrdinal(const OrdinalCells& cells);

/// The cluster sandwich covariance of the slopes, with no small-sample factor. Both lists have an entry for each row.
Numbers sandwichOf(const OrdinalFit& fit, const Places& cellOf, const Places& clusterOf, std::size_t clusters);

/// Whether a sandwich variance is 0 but for rounding, as when every subject's scores cancel.
inline bool hasCollapsed(double sandwichVariance, double modelVariance) {
  return !(sandwichVariance > 1e-14 * modelVariance);
}

}  // namespace credence
