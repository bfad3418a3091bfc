#pragma once
// Logistic and probit regression. Nothing here throws, so a simulation can count the fits that fail.

#include <span>

#include "core/api/input.hpp"

namespace credence {

BOOST_DEFINE_ENUM_CLASS(BinaryLink, logit, probit)

/// `boundary`: a variance is estimated as 0, and the other estimates stand. `infinite`: the likelihood rises without
/// end. `undetermined`: the data say nothing about the parameter. `failed`: the search did not converge.
BOOST_DEFINE_ENUM_CLASS(FitStatus, converged, boundary, infinite, undetermined, failed)

struct Coefficient {
  FitStatus status = FitStatus::failed;
  double estimate = missing;
  double se = missing;

  [[nodiscard]] bool isFinite() const { return status == FitStatus::converged || status == FitStatus::boundary; }
};

inline Coefficient infiniteCoefficient(double sign) { return {FitStatus::infinite, std::copysign(infinity, sign)}; }

/// A row is a pattern of predictors with its counts; a single subject has counts of 0 and 1. The caller owns the
/// numbers. Columns should be of moderate size, and not far from 0 for their spread.
struct BinaryDesign {
  /// The intercept, if wanted, is a column of ones.
  std::vector<std::span<const double>> columns;
  std::span<const double> successes;
  std::span<const double> failures;
  BinaryLink link = BinaryLink::logit;
};

struct BinaryRegression {
  bool converged = false;
  /// Where the outcomes are separated, the coefficients that the other rows determine stay finite.
  std::vector<Coefficient> coefficients;
  /// The inverse of the expected information, row after row. It holds for the finite coefficients.
  Numbers covariance;
  /// The supremum, without binomial coefficients.
  double logLikelihood = 0;
  /// The number of independent columns.
  Count rank = 0;
};

/// Maximum likelihood, from zeros unless there is a `start`.
BinaryRegression fitBinaryRegression(const BinaryDesign& design, Numbers start = {});

}  // namespace credence
