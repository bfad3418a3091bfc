#pragma once
// Restricted cubic splines: cubic between the knots, and straight beyond the outer two.

#include <span>

#include "core/api/input.hpp"

namespace credence {

/// Up to `count` increasing knots for sorted values, where Harrell's Hmisc::rcspline.eval puts them. Ties can leave
/// fewer; a spline needs three.
Numbers defaultKnots(std::span<const double> ordered, Count count);

/// Writes the knots.size() − 1 terms at `x`: x itself, then the cubic ones, which are in the units of x as in rms.
void splineTerms(double x, std::span<const double> knots, std::span<double> terms);

}  // namespace credence
