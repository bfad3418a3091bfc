#pragma once

#include <span>

namespace credence {

/// Replaces each value by exp(`factor` × value), to 13 digits and two at a time. No product may pass ±700.
void exponentiate(std::span<double> values, double factor = 1);

}  // namespace credence
