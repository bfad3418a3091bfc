#include "core/bayes/predictive.hpp"

#include "core/bayes/modelled_sample.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/random.hpp"

namespace credence {
namespace {

struct Draw {
  double location, scale, nu;
  Count index;
};

double checkedDraw(const char* field, const Numbers& draws, std::size_t size, Count index, double least) {
  if (draws.size() != size) refuse(field, "Must have ", size, " draws, as the location has, not ", draws.size(), ".");
  const double draw = draws[index];
  if (!(draw >= least && std::isfinite(draw))) refuse(text(field, "[", index, "]"), "A draw cannot be ", draw, ".");
  return draw;
}

constexpr double leastScale = std::numeric_limits<double>::min();

/// At most `most` draws, evenly spread. Normal data have an infinite ν.
std::vector<Draw> someDraws(const GroupDraws& draws, Count most) {
  const std::size_t size = draws.location.size();
  if (size < 20) refuse("location", "Needs at least 20 draws, but has ", size, ".");
  std::vector<Draw> chosen;
  for (const Count i : spreadCounts(0, size - 1, most)) {
    chosen.push_back({checkedDraw("location", draws.location, size, i, -infinity),
                      checkedDraw("scale", draws.scale, size, i, leastScale),
                      draws.nu ? checkedDraw("nu", *draws.nu, size, i, 1) : infinity, i});
  }
  return chosen;
}

double standardBelow(double z, double nu) { return nu == infinity ? normalBelow(z) : tBelow(z, nu); }

/// The order statistics of a sample of n at these ranks, from 0, without drawing the rest: the gaps between uniform
/// order statistics are in proportion to gamma variables.
Numbers orderStatistics(const Draw& draw, const std::vector<Count>& ranks, Count n, Random& random) {
  const auto gap = [&](Count width) { return gammaQuantile(random.uniform() + 0x1p-60, width); };
  Numbers values;
  double total = 0;
  Count previous = -1;
  for (const Count rank : ranks) values.push_back(total += gap(rank - std::exchange(previous, rank)));
  total += gap(n - previous);
  for (double& value : values) {
    const double z = draw.nu == infinity ? normalQuantile(value / total) : tQuantile(value / total, draw.nu);
    value = draw.location + draw.scale * z;
  }
  return values;
}

/// Two t variables are normals over roots of χ² variables. Given the logit u of one χ²'s share of their sum, their
/// difference is a t on 2ν degrees of freedom; u's density is as cosh(u/2)^−ν, which the trapezoid rule suits.
double exceedance(const Draw& draw, double scaleY) {
  const double spread = std::hypot(draw.scale, scaleY);
  const double z = draw.location / spread;
  if (draw.nu == infinity) return normalBelow(z);
  const double share = std::pow(draw.scale / spread, 2);
  const auto given = [&](double u) {
    return tBelow(z * std::sqrt(2 / (1 + share * std::exp(-u) + (1 - share) * std::exp(u))), 2 * draw.nu);
  };
  const double step = 1 / std::sqrt(0.4 + draw.nu / 6);
  double sum = given(0);
  double weights = 1;
  for (int i = 1;; ++i) {
    const double weight = std::exp(-draw.nu * std::log1p(2 * std::pow(std::sinh(i * step / 4), 2)));
    if (weight < 1e-5) return sum / weights;
    sum += weight * (given(i * step) + given(-i * step));
    weights += 2 * weight;
  }
}

}  // namespace

PredictiveCheck predictiveCheck(const PredictiveCheckInput& input) {
  constexpr Count replicates = 20;
  constexpr Count mostSteps = 60;
  const ModelledSample sample = input.y ? modelledSample({.x = input.x, .y = *input.y, .log = input.log})
                                        : modelledSample("x", input.x, input.log);
  const Count n = sample.group.n;
  const std::vector<Count> ranks = spreadCounts(0, n - 1, mostSteps);
  const auto stepsThrough = [&](const Numbers& values) {
    Curve curve{{values.front()}, {0}};
    curve.x.append_range(values);
    for (const Count rank : ranks) curve.y.push_back((rank + 1.0) / n);
    for (double& value : curve.x) value = input.log ? std::exp(std::clamp(value, -700.0, 700.0)) : value;
    return curve;
  };

  Numbers values(ranks.size());
  std::ranges::transform(ranks, values.begin(), [&](Count rank) { return sample.ordered[rank]; });
  PredictiveCheck check{stepsThrough(values)};
  Random random(checkCount("seed", input.seed, 0, largestSeed));
  for (const Draw& draw : someDraws(input, replicates)) {
    check.replicates.push_back(stepsThrough(orderStatistics(draw, ranks, n, random)));
  }

  const std::vector<Draw> draws = someDraws(input, 2000);
  const auto anyBelow = [&](double offset, const Draw& draw) {
    return -std::expm1(n * std::log1p(-standardBelow(offset / draw.scale, draw.nu))) / draws.size();
  };
  for (const Draw& draw : draws) {
    check.lowerMinimum += anyBelow(values.front() - draw.location, draw);
    check.higherMaximum += anyBelow(draw.location - values.back(), draw);
  }
  return check;
}

Posterior posteriorIndex(const PosteriorIndexInput& input) {
  Numbers chances;
  for (const Draw& draw : someDraws(input, 4000)) {
    chances.push_back(input.scaleY ? exceedance(draw, checkedDraw("scaleY", *input.scaleY, input.location.size(),
                                                                  draw.index, leastScale))
                                   : standardBelow(draw.location / draw.scale, draw.nu));
  }
  return Summariser(1, std::ssize(chances), checkProbability("level", input.level))(chances, true);
}

}  // namespace credence
