#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/seed_seq.hpp>

#include "core/api/job.hpp"

namespace credence {

inline constexpr Count largestSeed = 4'294'967'295;

/// The random stream of one task. Boost's distributions, unlike the standard library's, are the same everywhere.
class Random {
 public:
  explicit Random(Count seed, Task task = {}) : engine_(seeded(seed, task)) {}

  /// On [0, 1).
  double uniform() { return static_cast<double>(static_cast<Count>(engine_() >> 11U)) * 0x1p-53; }
  double normal() { return boost::random::normal_distribution<double>()(engine_); }

 private:
  using Engine = boost::random::mt19937_64;

  static Engine seeded(Count seed, Task task) {
    boost::random::seed_seq sequence{seed, task.attempt, task.index};
    return Engine(sequence);
  }

  Engine engine_;
};

}  // namespace credence
