#include "core/proportions/beta_binomial.hpp"

#include <numeric>

#include "core/numerics/curves.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/lanes.hpp"
#include "core/numerics/roots.hpp"
#include "core/numerics/shares.hpp"

namespace credence {
namespace {

constexpr Count mostFutureTrials = 200'000;

double meanOf(BetaShape shape) { return shape.alpha / (shape.alpha + shape.beta); }

double sdOf(BetaShape shape) {
  const double weight = shape.alpha + shape.beta;
  return std::sqrt(shape.alpha * shape.beta / (weight + 1)) / weight;
}

/// Subtracts within whichever tail is the smaller, which keeps the digits of a small probability.
double probabilityOf(Interval range, BetaShape shape) {
  const auto [a, b] = shape;
  return std::max(0.0, range.lower > meanOf(shape) ? betaAbove(range.lower, a, b) - betaAbove(range.upper, a, b)
                                                   : betaBelow(range.upper, a, b) - betaBelow(range.lower, a, b));
}

Curve densityOf(BetaShape shape) {
  const double reach = 6 * sdOf(shape);
  const double logArea = logBeta(shape.alpha, shape.beta);
  return detailedCurve({0, 1}, {meanOf(shape) - reach, meanOf(shape) + reach}, [&](double p) {
    if (p == 0 || p == 1) return betaDensity(p, shape.alpha, shape.beta);
    return std::exp((shape.alpha - 1) * std::log(p) + (shape.beta - 1) * std::log1p(-p) - logArea);
  });
}

/// The beta-binomial probabilities of 0 to `trials` successes, each from the one before.
Numbers predictiveMasses(BetaShape shape, Count trials) {
  Numbers mass(trials + 1);
  for (Count k = 0; k < trials; ++k) {
    mass[k + 1] = mass[k] + std::log((trials - k) * (k + shape.alpha) / ((k + 1) * (trials - k - 1 + shape.beta)));
  }
  const double largest = std::ranges::max(mass);
  for (double& one : mass) one = std::exp(one - largest);
  const double total = sumOf(mass);
  for (double& one : mass) one /= total;
  return mass;
}

Predictive predictiveOf(BetaShape shape, Count trials, double tail) {
  const Numbers mass = predictiveMasses(shape, trials);
  Numbers atLeast(mass.size());
  std::partial_sum(mass.rbegin(), mass.rend(), atLeast.rbegin());
  // The least count that is exceeded with at most this probability.
  const auto upperQuantile = [&](double above) {
    return std::partition_point(atLeast.begin() + 1, atLeast.end(), [&](double p) { return p > above + 1e-12; }) -
           atLeast.begin() - 1;
  };
  Predictive predictive{{trials * meanOf(shape), 1.0 * upperQuantile(1 - tail), 1.0 * upperQuantile(tail)}};
  constexpr Count mostBars = 201;
  const bool all = trials <= 50;
  for (const Count k : spreadCounts(all ? 0 : upperQuantile(1 - 1e-5), all ? trials : upperQuantile(1e-5), mostBars)) {
    addPoint(predictive.mass, k, mass[k]);
    predictive.atLeast.push_back(k == 0 ? 1 : std::min(1.0, atLeast[k]));
  }
  return predictive;
}

/// A point where `f` is negative, if any, by golden-section search for its one minimum. `f` may be level on the right.
std::optional<double> negativePoint(const std::function<double(double)>& f, double from, double to) {
  if (f(from) < 0) return from;
  constexpr double golden = 0.3819660112501051;
  double best = std::lerp(from, to, golden);
  double atBest = f(best);
  while (atBest >= 0 && to - from > 1e-6) {
    const bool rightwards = to - best > best - from;
    const double next = std::lerp(best, rightwards ? to : from, golden);
    const double atNext = f(next);
    if (rightwards ? atNext < atBest : atNext <= atBest) {
      (rightwards ? from : to) = std::exchange(best, next);
      atBest = atNext;
    } else {
      (rightwards ? to : from) = next;
    }
  }
  return atBest < 0 ? std::optional(best) : std::nullopt;
}

}  // namespace

BetaShape betaPrior(const BetaPriorInput& input) {
  const double mean = checkProbability("mean", input.mean);
  const double cut = checkProbability("cut", input.cut);
  const double wanted = checkProbability("probabilityAbove", input.probabilityAbove);
  if (mean == 0.5 && cut == 0.5) refuse("cut", "Every prior with mean 0.5 has half above 0.5. Choose another value.");
  const auto shapeOf = [&](double logWeight) {
    return BetaShape{mean * std::exp(logWeight), (1 - mean) * std::exp(logWeight)};
  };
  const auto excess = [&](double logWeight) {
    const auto [alpha, beta] = shapeOf(logWeight);
    return betaAbove(cut, alpha, beta) - wanted;
  };
  // As α + β grows the tail turns at most once, so the last crossing lies above any point of the opposite sign.
  const double most = std::log(mostTrials);
  const double least = std::min(most, std::log(2e-6 / std::min(mean, 1 - mean)));
  const double sign = excess(most) < 0 ? -1 : 1;
  const std::function<double(double)> rising = [&](double logWeight) { return sign * excess(logWeight); };
  const auto start = negativePoint(rising, least, most);
  const auto root = start ? findCrossing(rising, {.guess = *start, .step = 2, .most = most}) : std::nullopt;
  if (!root) {
    refuse("probabilityAbove", "No beta prior with mean ", mean, " has probability ", wanted, " above ", cut,
           ". Try a ", sign < 0 ? "smaller" : "larger", " one.");
  }
  return shapeOf(*root);
}

BetaBinomial betaBinomial(const BetaBinomialInput& input) {
  checkTally("", input, 0);
  const BetaShape prior{checkShape("alpha", input.alpha), checkShape("beta", input.beta)};
  const double tail = tailOf(input.level, Alternative::twoSided);
  const BetaShape shape{prior.alpha + input.successes, prior.beta + input.failures()};
  const auto [a, b] = shape;
  BetaBinomial result{shape, meanOf(shape), betaQuantile(0.5, a, b), sdOf(shape)};
  result.lower = betaQuantile(tail, a, b);
  result.upper = betaQuantile(1 - tail, a, b);
  if (const auto& range = input.between) {
    if (checkShare("between.lower", range->lower) > checkShare("between.upper", range->upper)) {
      refuse("between.upper", "Must be at least the lower end, ", range->lower, ", not ", range->upper, ".");
    }
    result.probability = probabilityOf(*range, shape);
    result.probabilityBelow = betaBelow(range->lower, a, b);
    result.probabilityAbove = betaAbove(range->upper, a, b);
    result.priorProbability = probabilityOf(*range, prior);
  }
  if (input.future)
    result.predictive = predictiveOf(shape, checkCount("future", *input.future, 1, mostFutureTrials), tail);
  result.prior = densityOf(prior);
  result.likelihood = densityOf({input.successes + 1.0, input.failures() + 1.0});
  result.posterior = densityOf(shape);
  return result;
}

}  // namespace credence
