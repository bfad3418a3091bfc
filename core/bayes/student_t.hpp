#pragma once
// The Student-t likelihood, which is nearly all of the sampler's time.

#include <span>

#include "core/bayes/prior.hpp"

namespace credence {

/// The part of one value's log density that depends on ν alone, and its derivative in ν.
LogDensity studentTConstant(double nu);

/// The rest of a sample's log likelihood, apart from −n log σ, and its derivatives.
struct StudentTKernel {
  double value = 0;
  double byLocation = 0;
  double byLogScale = 0;
  double byNu = 0;
};

StudentTKernel studentTKernel(std::span<const double> values, double location, double scale, double nu);

struct LocationScale {
  double location = 0;
  double scale = 0;
};

/// A fit that outliers do not drag away, for a sampler to start from. The sorted values must not all be equal.
LocationScale fitStudentT(std::span<const double> ordered);

}  // namespace credence
