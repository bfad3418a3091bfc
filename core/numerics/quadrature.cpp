#include "core/numerics/quadrature.hpp"

#include <boost/math/quadrature/gauss_kronrod.hpp>

#include "core/api/deadline.hpp"

namespace credence {

double integrate(const std::function<double(double)>& f, double from, double to, double tolerance) {
  checkDeadline();
  constexpr unsigned deepest = 12;
  return boost::math::quadrature::gauss_kronrod<double, 31>::integrate(std::cref(f), from, to, deepest, tolerance);
}

}  // namespace credence
