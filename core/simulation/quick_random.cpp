#include "core/simulation/quick_random.hpp"

namespace credence {
namespace {

constexpr std::size_t layers = 256;
constexpr double tailStart = 3.654152885361009;
constexpr double layerArea = 0.004928673233974658;

double bell(double z) { return std::exp(-z * z / 2); }

/// Layers of equal area cover the bell, from the base upwards. The base's width stands for the tail too.
const std::array<double, layers + 1> widths = []() noexcept {
  std::array<double, layers + 1> width{layerArea / bell(tailStart), tailStart};
  for (std::size_t i = 1; i + 1 < layers; ++i) {
    width[i + 1] = std::sqrt(-2 * std::log(bell(width[i]) + layerArea / width[i]));
  }
  return width;
}();

}  // namespace

void QuickRandom::fillNormal(std::span<double> values) {
  // A local copy stays in a register.
  std::uint64_t state = state_;
  for (double& value : values) {
    const std::uint64_t bits = mixed(state += stride);
    const std::size_t layer = bits % layers;
    value = static_cast<double>(static_cast<Count>(bits) >> 11U) * 0x1p-52 * widths[layer];
    if (std::abs(value) >= widths[layer + 1]) [[unlikely]] {
      state_ = state;
      value = normalAtEdge(layer, value);
      state = state_;
    }
  }
  state_ = state;
}

double QuickRandom::normal() {
  double value = 0;
  fillNormal({&value, 1});
  return value;
}

/// `z` lies in the part of its layer that the curve crosses.
[[gnu::noinline]] double QuickRandom::normalAtEdge(std::size_t layer, double z) {
  if (layer > 0) {
    const double floor = bell(widths[layer]);
    return floor + uniform() * (bell(widths[layer + 1]) - floor) < bell(z) ? z : normal();
  }
  for (;;) {
    const double beyond = -std::log(1 - uniform()) / tailStart;
    if (-2 * std::log(1 - uniform()) > beyond * beyond) return std::copysign(tailStart + beyond, z);
  }
}

}  // namespace credence
