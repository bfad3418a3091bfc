#pragma once
// The vocabulary that all tests, intervals and plots share.

#include <algorithm>

#include "core/api/input.hpp"

namespace credence {

/// `greater` means that the contrast, first minus second, is above the null value.
BOOST_DEFINE_ENUM_CLASS(Alternative, twoSided, less, greater)

struct Interval {
  double lower = required;
  double upper = required;
};
BOOST_DESCRIBE_STRUCT(Interval, (), (lower, upper))

struct Estimate {
  double estimate = 0;
  double lower = 0;
  double upper = 0;
};
BOOST_DESCRIBE_STRUCT(Estimate, (), (estimate, lower, upper))

struct Curve {
  Numbers x;
  Numbers y;
};
BOOST_DESCRIBE_STRUCT(Curve, (), (x, y))

/// The share of `alpha` in each tail that the alternative uses.
inline double tailShare(double alpha, Alternative alternative) {
  return alternative == Alternative::twoSided ? alpha / 2 : alpha;
}

/// The P-value of a statistic with a symmetric null distribution, whose lower tail is `below`.
template <class LowerTail>
double symmetricP(double statistic, Alternative alternative, LowerTail below) {
  if (alternative == Alternative::twoSided) return std::min(1.0, 2 * below(-std::abs(statistic)));
  return below(alternative == Alternative::less ? statistic : -statistic);
}

/// Opens the side of an interval about which a one-sided alternative says nothing.
inline Interval sided(Interval limits, Alternative alternative, Interval range = {-infinity, infinity}) {
  return {alternative == Alternative::less ? range.lower : limits.lower,
          alternative == Alternative::greater ? range.upper : limits.upper};
}

/// `f` at evenly spaced points from `from` to `to`.
template <class Function>
Curve sampleCurve(double from, double to, int points, Function f) {
  Curve curve;
  for (int i = 0; i < points; ++i) {
    curve.x.push_back(std::lerp(from, to, i / (points - 1.0)));
    curve.y.push_back(f(curve.x.back()));
  }
  return curve;
}

/// At most `limit` evenly spread counts from `from` to `to`: all of them where they fit.
inline std::vector<Count> spreadCounts(Count from, Count to, Count limit) {
  const Count gaps = std::min(to - from, limit - 1);
  std::vector<Count> counts{from};
  for (Count i = 1; i <= gaps; ++i) counts.push_back(from + (to - from) * i / gaps);
  return counts;
}

}  // namespace credence
