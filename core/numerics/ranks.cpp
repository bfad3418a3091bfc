#include "core/numerics/ranks.hpp"

#include <algorithm>

#include "core/numerics/lanes.hpp"
#include "core/numerics/order.hpp"

namespace credence {
namespace {

/// Mid-ranks are multiples of a half; where all are whole, the tables are half as long.
double stepOf(std::span<const double> ranks) {
  return std::ranges::all_of(ranks, [](double rank) { return rank == std::floor(rank); }) ? 1 : 0.5;
}

/// Runs backwards, so `from` may be an earlier part of the same table.
void addInto(double* to, const double* from, std::size_t count) {
  for (; count >= 2; count -= 2) {
    const Lanes sum = loadLanes(to + count - 2) + loadLanes(from + count - 2);
    std::memcpy(to + count - 2, &sum, sizeof sum);
  }
  if (count == 1) *to += *from;
}

}  // namespace

Levels levelsOf(std::span<const double> values, std::span<const double> noise) {
  Levels levels;
  if (values.empty()) return levels;
  const std::vector<Placed> ordered = sortedWithPlaces(values);
  const double range = ordered.back().value - ordered.front().value;
  const auto ties = [&](Placed low, Placed high) {
    const double carried = noise.empty() ? 0 : noise[low.index] + noise[high.index];
    return high.value - low.value <= std::max(carried, 1e-12 * std::min(std::abs(low.value), range));
  };
  levels.values.resize(values.size());
  levels.counts.resize(values.size());
  levels.of.resize(values.size());
  std::uint32_t level = 0;
  Placed first = ordered.front();
  for (const Placed next : ordered) {
    if (!ties(first, next)) {
      first = next;
      ++level;
    }
    levels.values[level] = first.value;
    levels.counts[level] += 1;
    levels.of[next.index] = level;
  }
  levels.values.resize(level + 1);
  levels.counts.resize(level + 1);
  return levels;
}

Numbers midranksOf(const Levels& levels) {
  Numbers ranks = levels.counts;
  double below = 0;
  for (double& rank : ranks) {
    const double count = rank;
    rank = below + (count + 1) / 2;
    below += count;
  }
  return ranks;
}

double RankDistribution::atMost(double sum) const {
  const double count = std::clamp<double>(std::floor((sum - least) / step) + 1, 0, mass.size());
  return sumOf(std::span(mass).first(static_cast<std::size_t>(count)));
}

double RankDistribution::atLeast(double sum) const {
  const double skipped = std::clamp<double>(std::ceil((sum - least) / step), 0, mass.size());
  return sumOf(std::span(mass).subspan(static_cast<std::size_t>(skipped)));
}

RankDistribution signedRankDistribution(std::span<const double> ranks, double upTo) {
  const double step = stepOf(ranks);
  Numbers mass(static_cast<std::size_t>(upTo / step) + 1);
  mass[0] = std::ldexp(1.0, -static_cast<int>(ranks.size()));
  std::size_t reached = 1;
  for (const double rank : ranks) {
    const auto shift = static_cast<std::size_t>(rank / step);
    if (shift >= mass.size()) break;
    reached = std::min(reached + shift, mass.size());
    addInto(&mass[shift], mass.data(), reached - shift);
  }
  return {0, step, std::move(mass)};
}

RankDistribution rankSumDistribution(std::span<const double> ranks, Count size) {
  const double step = stepOf(ranks);
  const auto drawn = static_cast<std::size_t>(size);
  const std::size_t left = ranks.size() - drawn;
  std::vector<std::size_t> total{0};
  for (const double rank : ranks) total.push_back(total.back() + static_cast<std::size_t>(rank / step));
  // ways[k][s] counts the choices of k of the first i ranks whose sum is s above the least, which is total[k].
  const auto width = [&](std::size_t k, std::size_t i) { return total[i] - total[i - k] - total[k] + 1; };
  std::vector<Numbers> ways(drawn + 1);
  for (std::size_t k = 0; k <= drawn; ++k) ways[k].resize(width(k, left + k));
  ways[0][0] = 1;
  for (std::size_t i = 1; i <= ranks.size(); ++i) {
    for (std::size_t k = std::min(i, drawn); k > 0 && left + k >= i; --k) {
      const std::size_t shift = (total[i] - total[i - 1]) - (total[k] - total[k - 1]);
      addInto(&ways[k][shift], ways[k - 1].data(), width(k - 1, i - 1));
    }
  }
  Numbers mass = std::move(ways[drawn]);
  const double choices = sumOf(mass);
  for (double& share : mass) share /= choices;
  return {static_cast<double>(total[drawn]) * step, step, std::move(mass)};
}

}  // namespace credence
