#pragma once
// Two doubles at a time. Eigen has no WebAssembly SIMD, and compilers may not reorder a floating-point sum themselves.

#include <cstring>
#include <span>

namespace credence {

using Lanes = double __attribute__((vector_size(16)));

inline Lanes loadLanes(const double* first) {
  Lanes lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

inline double sumOf(Lanes lanes) { return lanes[0] + lanes[1]; }

inline double sumOf(std::span<const double> values) {
  Lanes even{};
  Lanes odd{};
  std::size_t i = 0;
  for (; i + 4 <= values.size(); i += 4) {
    even += loadLanes(&values[i]);
    odd += loadLanes(&values[i + 2]);
  }
  double sum = sumOf(even + odd);
  for (; i < values.size(); ++i) sum += values[i];
  return sum;
}

/// Over the length of `a`.
inline double dotProduct(std::span<const double> a, std::span<const double> b) {
  Lanes even{};
  Lanes odd{};
  std::size_t i = 0;
  for (; i + 4 <= a.size(); i += 4) {
    even += loadLanes(&a[i]) * loadLanes(&b[i]);
    odd += loadLanes(&a[i + 2]) * loadLanes(&b[i + 2]);
  }
  double sum = sumOf(even + odd);
  for (; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace credence
