#include "core/means/box_plot.hpp"

#include "core/numerics/inference.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/sample.hpp"

namespace credence {

BoxPlot boxPlot(const BoxPlotInput& input) {
  constexpr Count mostDots = 200;
  const Numbers ordered = sorted(observed("x", input.x, input.log));
  if (ordered.empty()) refuse("x", "Needs at least 1 value, but has 0.");
  const auto inUnits = [&](double value) { return input.log ? std::exp(value) : value; };

  const double q1 = quantileOfSorted(ordered, 0.25);
  const double q3 = quantileOfSorted(ordered, 0.75);
  const double reach = 1.5 * (q3 - q1);
  BoxPlot box{.n = std::ssize(ordered),
              .q1 = inUnits(q1),
              .median = inUnits(quantileOfSorted(ordered, 0.5)),
              .q3 = inUnits(q3),
              .lowerWhisker = inUnits(*std::ranges::lower_bound(ordered, q1 - reach)),
              .upperWhisker = inUnits(*std::prev(std::ranges::upper_bound(ordered, q3 + reach)))};
  for (const Count rank : spreadCounts(0, box.n - 1, mostDots)) box.dots.push_back(inUnits(ordered[rank]));
  return box;
}

}  // namespace credence
