#pragma once

#include <span>

#include "core/numerics/inference.hpp"

namespace credence {

/// A Gaussian kernel density over the central 99.5% of sorted values. Empty if those are all equal.
Curve densityOfSorted(std::span<const double> ordered);

}  // namespace credence
