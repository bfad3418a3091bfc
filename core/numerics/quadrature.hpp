#pragma once

#include <functional>

namespace credence {

/// ∫ f by adaptive Gauss-Kronrod, to a relative error of about `tolerance`. Either limit may be infinite.
/// It can step over a narrow peak, so centre and scale the integrand, or split the range at the peak.
double integrate(const std::function<double(double)>& f, double from, double to, double tolerance = 1e-10);

}  // namespace credence
