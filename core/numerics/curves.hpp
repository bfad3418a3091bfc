#pragma once

#include <functional>

#include "core/numerics/inference.hpp"

namespace credence {

void addPoint(Curve& curve, double x, double y);

/// `f` across `whole`, and more finely across the part of `detail` that lies in it, so that a narrow peak keeps its
/// shape on a wide axis. Points at which `f` is infinite are left out.
Curve detailedCurve(Interval whole, Interval detail, const std::function<double(double)>& f);

}  // namespace credence
