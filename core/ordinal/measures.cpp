#include "core/ordinal/measures.hpp"

#include <algorithm>

#include "core/numerics/order.hpp"
#include "core/numerics/pairs.hpp"

namespace credence {
namespace {

constexpr std::size_t mostOfAKind = 20;
constexpr std::size_t shortScale = 7;

Numbers defaultThresholds(const Levels& outcome) {
  if (outcome.values.size() <= shortScale) return {outcome.values.begin() + 1, outcome.values.end()};
  std::size_t median = 0;
  for (double below = 0; 2 * (below += outcome.counts[median]) <= outcome.of.size();) ++median;
  return {outcome.values[std::max<std::size_t>(median, 1)]};
}

double quantileOf(std::span<const double> values, std::span<const double> exceedance, double share, bool interpolates) {
  // The slack keeps a share that is met exactly, as in a saturated model, from hanging on rounding.
  const double above = 1 - share + (interpolates ? 0 : 1e-9);
  const std::size_t next =
      std::partition_point(exceedance.begin() + 1, exceedance.end(), [=](double p) { return p > above; }) -
      exceedance.begin();
  const double spread = exceedance.size() < 3 ? 0 : exceedance[1] - exceedance.back();
  if (!interpolates || spread == 0) return values[next - 1];

  // Each step of the curve stands between its two levels, nearer the upper one the higher it is.
  const auto place = [&](std::size_t k) {
    if (k == 0 || k == values.size()) return k == 0 ? values.front() : values.back();
    return std::lerp(values[k - 1], values[k], (exceedance[1] - exceedance[k]) / spread);
  };
  const double drop = exceedance[next - 1] - (next == values.size() ? 0 : exceedance[next]);
  return std::lerp(place(next - 1), place(next), drop > 0 ? (exceedance[next - 1] - above) / drop : 0);
}

}  // namespace

Derived derivedFrom(Numbers draws, double level) {
  if (draws.size() == 1) return {draws[0]};
  const Numbers ordered = sorted(std::move(draws));
  return {quantileOfSorted(ordered, 0.5), quantileOfSorted(ordered, (1 - level) / 2),
          quantileOfSorted(ordered, (1 + level) / 2)};
}

Measures::Measures(const MeasureOptions& options, const Levels& outcome, bool labelled)
    : list_(1),
      interpolates_(!labelled && options.quantileMethod == QuantileMethod::interpolated),
      hasRatios_(!labelled && outcome.values.front() >= 0) {
  const auto add = [&](std::string_view field, MeasureKind kind, const Numbers& places, auto check) {
    if (places.size() > mostOfAKind)
      refuse(field, "Must have at most ", mostOfAKind, " values, not ", places.size(), ".");
    for (const double place : places) list_.push_back({kind, check(field, place)});
  };
  add("quantiles", MeasureKind::quantile, options.quantiles, checkProbability);
  add("thresholds", MeasureKind::exceedance, options.thresholds.value_or(defaultThresholds(outcome)), checkFinite);
}

void Measures::append(std::span<const double> values, std::span<const double> exceedance, Numbers& out) const {
  double mean = values.back() * exceedance.back();
  for (std::size_t k = 0; k + 1 < values.size(); ++k) mean += values[k] * (exceedance[k] - exceedance[k + 1]);
  for (const auto [kind, at] : list_) {
    if (kind == MeasureKind::exceedance) {
      const std::size_t level = std::ranges::lower_bound(values, at) - values.begin();
      out.push_back(level == values.size() ? 0 : exceedance[level]);
    } else {
      out.push_back(kind == MeasureKind::mean ? mean : quantileOf(values, exceedance, at, interpolates_));
    }
  }
}

Numbers Measures::ratios(std::size_t measure, const Numbers& first, const Numbers& second) const {
  if (!hasRatios_ && list_[measure].measure != MeasureKind::exceedance) return {};
  Numbers ratios = first;
  for (std::size_t i = 0; i < ratios.size(); ++i) {
    ratios[i] /= std::abs(second[i]);
    if (std::isnan(ratios[i])) return {};
  }
  return ratios;
}

MeasureComparison Measures::compare(std::size_t measure, const Numbers& first, const Numbers& second,
                                    double level) const {
  MeasureComparison comparison{list_[measure], derivedFrom(first, level), derivedFrom(second, level),
                               derivedFrom(differencesOf({first, second}), level)};
  if (Numbers draws = ratios(measure, first, second); !draws.empty()) {
    comparison.ratio = derivedFrom(std::move(draws), level);
  }
  return comparison;
}

}  // namespace credence
