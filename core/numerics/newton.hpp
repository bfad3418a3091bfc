#pragma once
// Newton's method for a log-likelihood of a few parameters. Nothing here throws.

#include <functional>

#include "core/api/input.hpp"

namespace credence {

/// A log-likelihood at one point.
struct Slopes {
  double value = 0;
  Numbers gradient;
  /// Minus the Hessian, row after row.
  Numbers information;
};

/// Adds the log-likelihood at a point to `Slopes` that start at zero.
using LogLikelihood = std::function<void(const Numbers&, Slopes&)>;

/// A generalised inverse of an information matrix.
struct InverseInformation {
  /// Row after row. A parameter that depends on earlier ones has zeros, as if it were held fixed.
  Numbers covariance;
  /// False for each parameter that the information does not determine, whether or not it was held fixed.
  std::vector<bool> determined;
  Count rank = 0;
  bool positive = true;
};

InverseInformation invertInformation(Numbers information, std::size_t size);

struct Maximum {
  /// Whether the likelihood stopped rising. It also does so on the way to a maximum at infinity.
  bool converged = false;
  Numbers at;
  double value = 0;
  InverseInformation inverse;
};

Maximum maximise(const LogLikelihood& logLikelihood, Numbers start);

}  // namespace credence
