#pragma once

#include <cmath>

namespace credence {

inline double logistic(double logit) { return 1 / (1 + std::exp(-logit)); }

}  // namespace credence
