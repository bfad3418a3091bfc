#include "core/probability/distribution.hpp"

#include "core/numerics/curves.hpp"
#include "core/numerics/shares.hpp"

namespace credence {
namespace {

constexpr Count mostCurves = 12;

double inUnits(const Law& law, double z) { return law.location + law.scale * z; }

double densityAt(const Law& law, double z) {
  const bool outside = z < law.support.lower || z > law.support.upper || std::isinf(z);
  return outside ? 0 : law.density(z) / law.scale;
}

double tailAt(const Law& law, double z, bool above) {
  if (z < law.support.lower || z == -infinity) return above ? 1 : 0;
  if (z >= law.support.upper) return above ? 0 : 1;
  return law.tail(z, above);
}

/// Nearly all of the distribution, but of heavy tails only as much as leaves its middle visible.
Interval bulkOf(const Law& law) {
  const auto quantile = [&](double tail, bool above) {
    return std::clamp(quantileOf(law, tail, above), -1e100, 1e100);
  };
  const double q1 = quantile(0.25, false);
  const double q3 = quantile(0.25, true);
  const double reach = law.discrete ? infinity : (law.symmetric ? 2 : 4) * (q3 - q1);
  double lower = std::max(quantile(1e-4, false), q1 - reach);
  double upper = std::min(quantile(1e-4, true), q3 + reach);
  const double near = std::max((upper - lower) / 2, law.discrete ? 5.0 : 0);
  if (lower - law.support.lower <= near) lower = law.support.lower;
  if (law.support.upper - upper <= near) upper = law.support.upper;
  return {inUnits(law, lower), inUnits(law, upper)};
}

Curve curveOf(const Law& law, Interval whole, Interval bulk) {
  const auto height = [&](double x) { return densityAt(law, (x - law.location) / law.scale); };
  if (!law.discrete) return detailedCurve(whole, bulk, height);
  Curve masses;
  for (const Count k : spreadCounts(bulk.lower, bulk.upper, 160)) addPoint(masses, k, height(k));
  return masses;
}

}  // namespace

DistributionPoint distribution(const DistributionInput& input) {
  const Law law = lawOf(input, "");
  const int asked = !!input.at + !!input.lowerTail + !!input.upperTail + !!input.twoTails;
  if (asked != 1) refuse("at", "Give exactly one of at, lowerTail, upperTail and twoTails.");
  if (input.at && !std::isinf(*input.at)) checkFinite("at", *input.at);
  const double z = input.at          ? (*input.at - law.location) / law.scale
                   : input.lowerTail ? quantileOf(law, checkShare("lowerTail", *input.lowerTail), false)
                   : input.upperTail ? quantileOf(law, checkShare("upperTail", *input.upperTail), true)
                                     : quantileOf(law, checkShare("twoTails", *input.twoTails) / 2, true);
  const auto above = [&](double place) { return tailAt(law, place, true); };
  const auto justBelow = [&](double place) { return law.discrete ? std::ceil(place) - 1 : place; };
  DistributionPoint point{input.at.value_or(inUnits(law, z)), densityAt(law, z), tailAt(law, z, false), above(z),
                          above(justBelow(z))};
  if (law.symmetric || input.twoTails) {
    const double upper = std::max(z, law.symmetric ? -z : z);
    const double lower = law.symmetric ? -upper : std::min(upper, quantileOf(law, *input.twoTails / 2, false));
    point.central = {inUnits(law, lower), inUnits(law, upper)};
    point.twoTails = std::min(1.0, tailAt(law, justBelow(lower), false) + above(upper));
  }
  return point;
}

DistributionCurves distributionCurves(const DistributionCurvesInput& input) {
  const Count count = std::ssize(input.distributions);
  if (count < 1 || count > mostCurves)
    refuse("distributions", "Draws from 1 to ", mostCurves, " curves, not ", count, ".");
  const auto lawAt = [&](Count i) { return lawOf(input.distributions[i], text("distributions[", i, "].")); };
  std::vector<Interval> bulks(count);
  Interval whole{infinity, -infinity};
  for (Count i = 0; i < count; ++i) {
    bulks[i] = bulkOf(lawAt(i));
    whole = {std::min(whole.lower, bulks[i].lower), std::max(whole.upper, bulks[i].upper)};
  }
  const double width = whole.upper - whole.lower;
  if (const double at = input.at.value_or(missing); at < whole.lower && at > whole.lower - 2 * width) {
    whole.lower = at - width / 20;
  } else if (at > whole.upper && at < whole.upper + 2 * width) {
    whole.upper = at + width / 20;
  }
  DistributionCurves result{std::vector<Curve>(count)};
  for (Count i = 0; i < count; ++i) result.curves[i] = curveOf(lawAt(i), whole, bulks[i]);
  return result;
}

}  // namespace credence
