#include "core/numerics/splines.hpp"

#include <algorithm>

#include "core/numerics/order.hpp"

namespace credence {
namespace {

Numbers distinct(Numbers ordered) {
  ordered.erase(std::unique(ordered.begin(), ordered.end()), ordered.end());
  return ordered;
}

Numbers quantileKnots(std::span<const double> ordered, Count count, double outer) {
  if (count == 1) return {quantileOfSorted(ordered, 0.5)};
  Numbers knots(count);
  for (Count i = 0; i < count; ++i) {
    knots[i] = quantileOfSorted(ordered, std::lerp(count == 2 ? 0.5 : outer, 1 - outer, i / (count - 1.0)));
  }
  return knots;
}

}  // namespace

Numbers defaultKnots(std::span<const double> ordered, Count count) {
  const Numbers values = distinct({ordered.begin(), ordered.end()});
  if (values.size() < 3) return {};
  const std::span inner = std::span(values).subspan(1, values.size() - 2);
  if (std::ssize(inner) <= count) return {inner.begin(), inner.end()};

  // A pile of values on a scale's floor or ceiling gets a knot beside it, and is left out of the quantiles.
  const auto isPile = [&](double value) {
    return 20 * std::ranges::equal_range(ordered, value).size() >= ordered.size();
  };
  const bool pilesInside = std::ranges::any_of(inner, isPile);
  const bool floor = !pilesInside && isPile(values.front());
  const bool ceiling = !pilesInside && isPile(values.back());
  const std::span rest(floor ? std::ranges::upper_bound(ordered, inner.front()) : ordered.begin(),
                       ceiling ? std::ranges::lower_bound(ordered, inner.back()) : ordered.end());

  const double outer = count > 6 ? 0.025 : count > 3 ? 0.05 : 0.1;
  Numbers knots = quantileKnots(rest, count - floor - ceiling, outer);
  if (rest.size() >= 5 && rest.size() < 100 && knots.size() > 1) {
    if (!floor) knots.front() = rest[4];
    if (!ceiling) knots.back() = rest[rest.size() - 5];
  }
  if (floor) knots.push_back(inner.front());
  if (ceiling) knots.push_back(inner.back());
  knots = distinct(sorted(std::move(knots)));
  return knots.size() >= 3 ? knots : quantileKnots(values, count, outer);
}

void splineTerms(double x, std::span<const double> knots, std::span<double> terms) {
  const double last = knots.back();
  const double lastButOne = knots[knots.size() - 2];
  const double range = last - knots.front();
  // Beyond the last knot the cubes cancel, so the line is continued from there instead.
  const double inside = std::min(x, last);
  const auto cube = [&](double knot) {
    const double past = std::max(inside - knot, 0.0) / range;
    return past * past * (past * range + 3 * (x - inside));
  };
  terms[0] = x;
  for (std::size_t j = 0; j + 2 < knots.size(); ++j) {
    terms[j + 1] = cube(knots[j]) - cube(lastButOne) * ((last - knots[j]) / (last - lastButOne));
  }
}

}  // namespace credence
