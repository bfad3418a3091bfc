#pragma once
// exp and log to a relative 1e-12, inline. As library calls they were a third of a small model's time in the sampler.

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace credence {

/// For x within ±700, as one double or several lanes. `Bits` is the unsigned type of the same shape.
template <class Bits, class Real>
[[gnu::always_inline]] inline Real expBySeries(Real x) {
  // Adding this leaves the nearest whole power of 2, with the exponent's bias, in the last bits.
  constexpr double shifter = 0x1.8p52 + 1023;
  const Real shifted = x * std::numbers::log2e + shifter;
  const Real r = x - (shifted - shifter) * std::numbers::ln2;
  const Real r2 = r * r;
  const Real r4 = r2 * r2;
  // Taylor's series, grouped so that few operations wait for each other.
  const Real low = (1 + r) + r2 * (0.5 + r * (1.0 / 6));
  const Real middle = (1.0 / 24 + r * (1.0 / 120)) + r2 * (1.0 / 720 + r * (1.0 / 5040));
  const Real high = (1.0 / 40320 + r * (1.0 / 362880)) + r2 * (1.0 / 3628800 + r * (1.0 / 39916800));
  return (low + r4 * (middle + r4 * high)) * std::bit_cast<Real>(std::bit_cast<Bits>(shifted) << 52U);
}

[[gnu::always_inline]] inline double quickExp(double x) {
  return std::abs(x) < 700 ? expBySeries<std::uint64_t>(x) : std::exp(x);
}

[[gnu::always_inline]] inline double quickLog(double x) {
  if (!(x > 1e-300 && x < 1e300)) return std::log(x);
  // x is 2^power × m with m between √½ and √2, and log m is 2 atanh s.
  const auto bits = std::bit_cast<std::int64_t>(x);
  const std::int64_t power = (bits - std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2)) >> 52;
  const auto m = std::bit_cast<double>(bits - power * (std::int64_t{1} << 52));
  const double s = (m - 1) / (m + 1);
  const double s2 = s * s;
  const double s4 = s2 * s2;
  const double low = (2 + s2 * (2.0 / 3)) + s4 * (2.0 / 5 + s2 * (2.0 / 7));
  const double high = (2.0 / 9 + s2 * (2.0 / 11)) + s4 * (2.0 / 13 + s2 * (2.0 / 15));
  return static_cast<std::int32_t>(power) * std::numbers::ln2 + s * (low + s4 * s4 * high);
}

}  // namespace credence
