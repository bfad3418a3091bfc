#include "core/numerics/curves.hpp"

namespace credence {

void addPoint(Curve& curve, double x, double y) {
  curve.x.push_back(x);
  curve.y.push_back(y);
}

Curve detailedCurve(Interval whole, Interval detail, const std::function<double(double)>& f) {
  Curve curve;
  const auto visit = [&](double x) {
    if (const double y = f(x); std::isfinite(y)) addPoint(curve, x, y);
  };
  const auto cover = [&](double from, double to, int steps) {
    for (int i = 0; from < to && i < steps; ++i) visit(std::lerp(from, to, static_cast<double>(i) / steps));
  };
  const double from = std::clamp(detail.lower, whole.lower, whole.upper);
  const double to = std::clamp(detail.upper, whole.lower, whole.upper);
  cover(whole.lower, from, 16);
  cover(from, to, 150);
  cover(to, whole.upper, 16);
  visit(whole.upper);
  return curve;
}

}  // namespace credence
