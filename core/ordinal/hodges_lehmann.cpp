#include "core/ordinal/hodges_lehmann.hpp"

#include <numeric>

#include "core/api/deadline.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/ranks.hpp"

namespace credence {
namespace {

/// The sums a[i] + b[j] of two increasing lists, searched without being formed.
struct Sums {
  std::span<const double> a;
  std::span<const double> b;
  /// Only those with j ≥ i.
  bool triangle = false;

  [[nodiscard]] double size() const {
    const auto n = static_cast<double>(a.size());
    return triangle ? n * (n + 1) / 2 : n * static_cast<double>(b.size());
  }

  /// How many sums are at most `pivot`, and the nearest on either side.
  struct Split {
    double count = 0;
    double below = -infinity;
    double above = infinity;
  };
  [[nodiscard]] Split splitAt(double pivot) const {
    checkDeadline();
    Split split;
    std::size_t end = b.size();
    for (std::size_t i = 0; i < a.size(); ++i) {
      const std::size_t begin = triangle ? i : 0;
      end = std::max(end, begin);
      while (end > begin && a[i] + b[end - 1] > pivot) --end;
      if (end < b.size()) split.above = std::min(split.above, a[i] + b[end]);
      if (end == begin) break;
      split.count += static_cast<double>(end - begin);
      split.below = std::max(split.below, a[i] + b[end - 1]);
    }
    return split;
  }

  /// The sum at `place`, from 1. The bracket's ends are always sums, so ties end the search early.
  [[nodiscard]] double at(double place) const {
    double low = a.front() + b.front();
    double high = a.back() + b.back();
    double before = 0;
    double through = size();
    for (bool halve = true; low < high; halve = !halve) {
      const double pivot = std::lerp(low, high, halve ? 0.5 : (place - 0.5 - before) / (through - before));
      const Split split = splitAt(pivot < high ? pivot : low);
      if (split.count == place) return split.below;
      if (split.count > place) {
        high = split.below;
        through = split.count;
      } else {
        low = split.above;
        before = split.count;
      }
    }
    return low;
  }
};

/// The place from each end of the sums at which the interval stops, and the probability that this leaves in a tail.
struct Depth {
  double place = 0;
  double tail = 0;
};

Depth exactDepth(const RankDistribution& null, double tail) {
  Depth depth;
  for (const double mass : null.mass) {
    if (depth.tail + mass > tail * (1 + 1e-12)) break;
    depth = {depth.place + 1, depth.tail + mass};
  }
  return depth;
}

Depth normalDepth(double sums, double variance, double tail) {
  const double sd = std::sqrt(variance);
  const double place = std::clamp(std::floor(sums / 2 + 0.5 + normalQuantile(tail) * sd), 0.0, sums);
  return {place, place == 0 ? 0 : normalBelow((place - 0.5 - sums / 2) / sd)};
}

Numbers untiedRanks(double count) {
  Numbers ranks(static_cast<std::size_t>(count));
  std::iota(ranks.begin(), ranks.end(), 1.0);
  return ranks;
}

Shift shiftOf(const Sums& sums, Depth depth, Alternative alternative) {
  const double size = sums.size();
  const double middle = sums.at(std::ceil(size / 2));
  Interval limits{-infinity, infinity};
  if (depth.place > 0) limits = sided({sums.at(depth.place), sums.at(size + 1 - depth.place)}, alternative);
  return {{std::fmod(size, 2) == 1 ? middle : (middle + sums.at(size / 2 + 1)) / 2, limits.lower, limits.upper},
          1 - depth.tail / tailShare(1, alternative)};
}

}  // namespace

Shift pseudomedian(Numbers values, double level, Alternative alternative) {
  for (double& value : values) value /= 2;
  const Numbers halves = sorted(std::move(values));
  const Sums sums{halves, halves, true};
  const auto n = static_cast<double>(halves.size());
  const double tail = tailShare(1 - level, alternative);
  const Depth depth =
      n <= mostExactPairs
          ? exactDepth(signedRankDistribution(untiedRanks(n), sums.size() * (tail < 0.5 ? 0.5 : 1)), tail)
          : normalDepth(sums.size(), sums.size() * (2 * n + 1) / 12, tail);
  return shiftOf(sums, depth, alternative);
}

Shift medianDifference(Numbers x, Numbers y, double level, Alternative alternative) {
  for (double& value : y) value = -value;
  x = sorted(std::move(x));
  y = sorted(std::move(y));
  const Sums sums{x, y};
  const auto n = static_cast<double>(x.size() + y.size());
  const double tail = tailShare(1 - level, alternative);
  const Depth depth =
      sums.size() <= mostExactComparisons
          ? exactDepth(rankSumDistribution(untiedRanks(n), std::min(std::ssize(x), std::ssize(y))), tail)
          : normalDepth(sums.size(), sums.size() * (n + 1) / 12, tail);
  return shiftOf(sums, depth, alternative);
}

}  // namespace credence
