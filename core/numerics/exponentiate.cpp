#include "core/numerics/exponentiate.hpp"

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "core/numerics/lanes.hpp"

namespace credence {

void exponentiate(std::span<double> values, double factor) {
  using Bits = std::uint64_t __attribute__((vector_size(16)));
  // Adding this rounds to a whole number, which is left in the lowest bits with an exponent's bias.
  constexpr double rounder = 0x1.8p52 + 1023;
  std::size_t i = 0;
  for (; i + 2 <= values.size(); i += 2) {
    const Lanes x = loadLanes(&values[i]) * factor;
    const Lanes rounded = x * std::numbers::log2e + rounder;
    const Lanes r = x - (rounded - rounder) * std::numbers::ln2;
    // Taylor's series, grouped so that the products do not wait for each other.
    const Lanes r2 = r * r;
    const Lanes r4 = r2 * r2;
    const Lanes low = (1 + r) + r2 * (0.5 + r * (1.0 / 6));
    const Lanes middle = (1.0 / 24 + r * (1.0 / 120)) + r2 * (1.0 / 720 + r * (1.0 / 5040));
    const Lanes high = (1.0 / 40320 + r * (1.0 / 362880)) + r2 * (1.0 / 3628800 + r * (1.0 / 39916800));
    const Lanes power = (low + r4 * (middle + r4 * high)) * std::bit_cast<Lanes>(std::bit_cast<Bits>(rounded) << 52U);
    std::memcpy(&values[i], &power, sizeof power);
  }
  if (i < values.size()) values[i] = std::exp(values[i] * factor);
}

}  // namespace credence
