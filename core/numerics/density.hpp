#pragma once

#include <span>

#include "core/numerics/inference.hpp"

namespace credence {

/// A Gaussian kernel density over the central 99.5% of sorted values, or at least 96% where the tails are very long.
/// Empty if those are all equal.
Curve densityOfSorted(std::span<const double> ordered);

}  // namespace credence
