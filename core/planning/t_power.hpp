#pragma once
// The power of a t-test, with no checks: cheap enough for inner loops.

#include "core/numerics/distributions.hpp"
#include "core/numerics/inference.hpp"

namespace credence {

/// The chance that a non-central t passes the critical value. Both tails count when the test is two-sided.
inline double tPowerBeyond(double critical, double df, double ncp, Alternative alternative) {
  const double above = alternative == Alternative::less ? 0 : noncentralTAbove(critical, df, ncp);
  const double below = alternative == Alternative::greater ? 0 : noncentralTBelow(-critical, df, ncp);
  return std::min(1.0, above + below);
}

/// A t-test of fixed size. Making one finds the critical value, so keep it while only the effect changes.
class TPower {
 public:
  /// `se` is the estimate's standard error, in the units in which effects are given.
  TPower(double df, double se, double alpha, Alternative alternative)
      : df_(df), se_(se), critical_(-tQuantile(tailShare(alpha, alternative), df)), alternative_(alternative) {}

  /// One sample or n pairs, with effects in SDs.
  static TPower oneGroup(double n, double alpha, Alternative alternative) {
    return {n - 1, 1 / std::sqrt(n), alpha, alternative};
  }

  /// The pooled test, with effects in SDs.
  static TPower twoGroups(double n, double n2, double alpha, Alternative alternative) {
    return {n + n2 - 2, std::sqrt(1 / n + 1 / n2), alpha, alternative};
  }

  [[nodiscard]] double critical() const { return critical_; }

  [[nodiscard]] double at(double effect) const { return tPowerBeyond(critical_, df_, effect / se_, alternative_); }

 private:
  double df_;
  double se_;
  double critical_;
  Alternative alternative_;
};

}  // namespace credence
