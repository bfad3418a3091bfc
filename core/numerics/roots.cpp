#include "core/numerics/roots.hpp"

#include <algorithm>

#include <boost/math/tools/toms748_solve.hpp>

#include "core/api/deadline.hpp"

namespace credence {

std::optional<double> findCrossing(const std::function<double(double)>& increasing, Search search) {
  const auto at = [&](double x) {
    checkDeadline();
    return increasing(x);
  };
  double near = std::clamp(search.guess, search.least, search.most);
  double atNear = at(near);
  if (atNear == 0) return near;
  const bool upwards = atNear < 0;
  double far = near;
  double atFar = atNear;
  for (double step = upwards ? search.step : -search.step; upwards ? atFar < 0 : atFar > 0; step *= 4) {
    near = far;
    atNear = atFar;
    far = std::clamp(near + step, search.least, search.most);
    if (std::isinf(far) || near == (upwards ? search.most : search.least)) return std::nullopt;
    atFar = at(far);
  }
  if (std::isnan(atFar)) return std::nullopt;
  if (!upwards) {
    std::swap(near, far);
    std::swap(atNear, atFar);
  }
  // The absolute part lets a root at zero converge.
  const auto closeEnough = [&](double a, double b) {
    return b - a <= 1e-13 * std::max(std::abs(a), search.step / 100);
  };
  std::uintmax_t iterations = 200;
  const auto [a, b] = boost::math::tools::toms748_solve(at, near, far, atNear, atFar, closeEnough, iterations);
  return (a + b) / 2;
}

std::optional<Count> firstCount(const std::function<bool(Count)>& holds, Count guess, Count least, Count most) {
  if (least > most) return std::nullopt;
  Count fails = least - 1;
  Count passes = most + 1;
  // Doubling strides from the guess bracket the answer; a stride that leaves the bracket gives way to bisection.
  Count probe = std::clamp(guess, least, most);
  for (Count stride = 1; passes - fails > 1; stride = std::min(2 * stride, most - least + 1)) {
    if (probe <= fails || probe >= passes) probe = fails + (passes - fails) / 2;
    checkDeadline();
    if (holds(probe)) {
      passes = probe;
      probe -= stride;
    } else {
      fails = probe;
      probe += stride;
    }
  }
  return passes <= most ? std::optional(passes) : std::nullopt;
}

}  // namespace credence
