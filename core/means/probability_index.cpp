#include "core/means/probability_index.hpp"

#include <numbers>

#include "core/means/two_sample_t.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/sample.hpp"
#include "core/proportions/intervals.hpp"

namespace credence {
namespace {

/// For each of the sorted `values`, the share of the sorted `others` below it, with ties counting half.
Group placementsOf(const Numbers& values, const Numbers& others) {
  Numbers shares(values.size());
  std::size_t below = 0;
  std::size_t atOrBelow = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    while (below < others.size() && others[below] < values[i]) ++below;
    while (atOrBelow < others.size() && others[atOrBelow] <= values[i]) ++atOrBelow;
    shares[i] = (static_cast<double>(below) + atOrBelow) / (2.0 * others.size());
  }
  return groupOfObserved(shares);
}

Estimate concordanceOf(const Numbers& x, const Numbers& y, double tail) {
  const Group ofX = placementsOf(x, y);
  const Group ofY = placementsOf(y, x);
  const double c = ofX.mean;
  if (ofX.se == 0 && ofY.se == 0) {
    // The placements show no variance, as when the groups do not overlap. It is at most c(1 − c) / min(n) (Birnbaum and
    // Klose 1957), which is a binomial proportion's.
    const double size = std::min(ofX.n, ofY.n);
    const auto [lower, upper] = wilsonLimits(c * size, size, tail);
    return {c, lower, upper};
  }
  // Brunner and Munzel's variance and degrees of freedom are Welch's for the placements. The logit keeps the limits
  // within 0 and 1.
  const Contrast contrast = welchContrast(ofX, ofY);
  const double factor = std::exp(-tQuantile(tail, contrast.df) * contrast.se / (c * (1 - c)));
  return {c, c / (c + (1 - c) * factor), c / (c + (1 - c) / factor)};
}

}  // namespace

ProbabilityIndex probabilityIndex(const ProbabilityIndexInput& input) {
  const double tail = (1 - checkProbability("level", input.level)) / 2;
  const Group x = groupOf("x", input.x, input.log);
  const Group y = groupOf("y", input.y, input.log);
  const auto* valuesX = std::get_if<Numbers>(&input.x);
  const auto* valuesY = std::get_if<Numbers>(&input.y);
  ProbabilityIndex index;
  if (valuesX && valuesY) {
    const auto [c, lower, upper] =
        concordanceOf(sorted(observed("x", *valuesX)), sorted(observed("y", *valuesY)), tail);
    index = {c, lower, upper, 2 * c - 1, Interval{2 * lower - 1, 2 * upper - 1}};
    if (x.se == 0 && y.se == 0) return index;
  }
  // The SD of X − Y is √2 times the SD in which Cohen's d is measured.
  const EffectSize d = tTest(contrastOf(x, y, input.equalVariance, input.x), {.level = input.level}).effectSize;
  const auto indexOf = [](double effect) { return normalBelow(effect / std::numbers::sqrt2); };
  index.normalTheory = indexOf(d.estimate);
  index.normalTheoryInterval = {indexOf(d.lower), indexOf(d.upper)};
  return index;
}

}  // namespace credence
