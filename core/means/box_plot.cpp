#include "core/means/box_plot.hpp"

#include "core/numerics/curves.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/pairs.hpp"
#include "core/numerics/sample.hpp"

namespace credence {
namespace {

constexpr Count mostDots = 200;

double inUnits(double value, bool log) { return log ? std::exp(value) : value; }

}  // namespace

BoxPlot boxOfSorted(const Numbers& ordered, bool log) {
  const double q1 = quantileOfSorted(ordered, 0.25);
  const double q3 = quantileOfSorted(ordered, 0.75);
  const double reach = 1.5 * (q3 - q1);
  BoxPlot box{.n = std::ssize(ordered),
              .mean = inUnits(momentsOf(ordered).mean, log),
              .q1 = inUnits(q1, log),
              .median = inUnits(quantileOfSorted(ordered, 0.5), log),
              .q3 = inUnits(q3, log),
              .lowerWhisker = inUnits(*std::ranges::lower_bound(ordered, q1 - reach), log),
              .upperWhisker = inUnits(*std::prev(std::ranges::upper_bound(ordered, q3 + reach)), log)};
  Count atOrBelow = 0;
  for (const Count rank : spreadCounts(0, box.n - 1, mostDots)) {
    const double dot = inUnits(ordered[rank], log);
    box.dots.push_back(dot);
    if (rank < atOrBelow) continue;
    atOrBelow = std::ranges::upper_bound(ordered, ordered[rank]) - ordered.begin();
    const double share = static_cast<double>(atOrBelow) / box.n;
    addPoint(box.ecdf, dot, share);
    if (share < 1) addPoint(box.normalEcdf, dot, normalQuantile(share));
  }
  return box;
}

BoxPlot boxPlot(const BoxPlotInput& input) {
  const Numbers ordered = sorted(observed("x", input.x, input.log));
  if (ordered.empty()) refuse("x", "Needs at least 1 value, but has 0.");
  return boxOfSorted(ordered, input.log);
}

PairPlot pairPlot(const PairPlotInput& input) {
  CompletePairs pairs = completePairs(input.x, input.y, input.log);
  if (pairs.x.empty()) refuse("x", "Needs at least 1 complete pair, but has 0.");
  Numbers differences = differencesOf(pairs);
  const std::vector<Placed> placed = sortedWithPlaces(differences);
  std::ranges::transform(placed, differences.begin(), &Placed::value);
  PairPlot plot{.differences = boxOfSorted(differences, input.log)};
  for (const Count rank : spreadCounts(0, std::ssize(placed) - 1, mostDots)) {
    const auto pair = placed[rank].index;
    addPoint(plot.pairs, inUnits(pairs.x[pair], input.log), inUnits(pairs.y[pair], input.log));
  }
  plot.x = boxOfSorted(sorted(std::move(pairs.x)), input.log);
  plot.y = boxOfSorted(sorted(std::move(pairs.y)), input.log);
  return plot;
}

}  // namespace credence
