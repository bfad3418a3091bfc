#include "core/numerics/exponentiate.hpp"

#include "core/numerics/lanes.hpp"
#include "core/numerics/quick_math.hpp"

namespace credence {

void exponentiate(std::span<double> values, double factor) {
  using Bits = std::uint64_t __attribute__((vector_size(16)));
  std::size_t i = 0;
  for (; i + 2 <= values.size(); i += 2) {
    const Lanes power = expBySeries<Bits>(loadLanes(&values[i]) * factor);
    std::memcpy(&values[i], &power, sizeof power);
  }
  if (i < values.size()) values[i] = std::exp(values[i] * factor);
}

}  // namespace credence
