#pragma once
// Drawing values is most of a large simulation's time, and this is about three times as quick as `Random`.

#include <array>
#include <span>

#include "core/api/job.hpp"

namespace credence {

/// One task's stream: SplitMix64, with normal values by Marsaglia and Tsang's ziggurat.
class QuickRandom {
 public:
  explicit QuickRandom(Count seed, Task task = {}) : state_(mixed(mixed(seed) + task.index)) {}

  /// On [0, 1).
  double uniform() { return static_cast<double>(static_cast<Count>(mixed(state_ += stride) >> 11U)) * 0x1p-53; }
  double normal();
  void fillNormal(std::span<double> values);

 private:
  static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

  static std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }

  double normalAtEdge(std::size_t layer, double z);

  std::uint64_t state_;
};

}  // namespace credence
