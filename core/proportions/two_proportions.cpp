#include "core/proportions/two_proportions.hpp"

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"
#include "core/proportions/fisher.hpp"
#include "core/proportions/intervals.hpp"

namespace credence {
namespace {

constexpr Interval differences{-1, 1};
constexpr Interval ratios{0, infinity};
/// With every cell above this, the conditional odds ratio is the plain one to five digits, and slow to find.
constexpr Count largestExactCell = 200'000;

Estimate sidedEstimate(double estimate, Interval limits, Alternative alternative, Interval range) {
  const auto [lower, upper] = sided(limits, alternative, range);
  return {estimate, lower, upper};
}

Estimate wilsonEstimate(Tally tally, double tail) {
  const auto [lower, upper] = wilsonLimits(tally.successes, tally.trials, tail);
  return {tally.share(), lower, upper};
}

/// How far a score statistic falls short of `z`. It is bounded for the root finder's sake, since the variance vanishes
/// at the ends of the range.
double shortfall(double score, double variance, double z) {
  return std::atan(z - score / std::sqrt(std::max(variance, 1e-300)));
}

// Each function below gives a lower limit. Swapping the groups gives the upper.

/// Newcombe (1998), method 10.
double newcombeLower(Tally x, Tally y, double tail) {
  const Estimate first = wilsonEstimate(x, tail);
  const Estimate second = wilsonEstimate(y, tail);
  return x.share() - y.share() - std::hypot(x.share() - first.lower, second.upper - y.share());
}

/// Koopman (1984): the score test of a risk ratio, at the proportions that are most likely under it.
double koopmanLower(Tally x, Tally y, double z) {
  if (x.successes == 0) return 0;
  const auto atLog = [&](double logRatio) {
    const double ratio = std::exp(logRatio);
    const double u = ratio * (x.trials + y.successes);
    const double v = y.trials + x.successes;
    const double root = std::sqrt((u - v) * (u - v) + 4 * ratio * x.failures() * y.failures());
    const double py = 2.0 * (x.successes + y.successes) / (u + v + root);
    const double px = ratio * py;
    return shortfall(x.share() - ratio * y.share(), px * (1 - px) / x.trials + ratio * px * (1 - py) / y.trials, z);
  };
  const double guess = std::log(x.share() * y.trials / std::max<Count>(1, y.successes));
  return std::exp(findCrossing(atLog, {.guess = guess, .step = 0.5}).value_or(missing));
}

/// Cornfield (1956), uncorrected: moves counts off the diagonal, keeping the margins, until Pearson's statistic is z².
double cornfieldLower(Tally x, Tally y, double z) {
  const double a = x.successes;
  const double b = x.failures();
  const double c = y.successes;
  const double d = y.failures();
  const double most = std::min(a, d);
  if (most == 0) return 0;
  const auto excess = [&](double m) {
    return std::atan(m * std::sqrt(1 / (a - m) + 1 / (b + m) + 1 / (c + m) + 1 / (d - m)) - z);
  };
  const double step = std::sqrt(most) / 2;
  const double m = findCrossing(excess, {step, step, 1e-100, most}).value_or(missing);
  return (a - m) * (d - m) / ((b + m) * (c + m));
}

/// Tango (1998): the score test of a paired difference, at the most likely share `q` of pairs with y alone.
double tangoLower(double onlyX, double onlyY, double n, double z) {
  if (onlyY == n) return -1;
  const auto at = [&](double delta) {
    const double b = (2 * n - onlyX + onlyY) * delta - onlyX - onlyY;
    const double q = (std::sqrt(std::max(0.0, b * b + 8 * n * onlyY * delta * (1 - delta))) - b) / (4 * n);
    return shortfall(onlyX - onlyY - n * delta, n * (2 * q + delta * (1 - delta)), z);
  };
  const double estimate = (onlyX - onlyY) / n;
  const double step = z * std::sqrt(onlyX + onlyY + 1) / n;
  return findCrossing(at, {estimate - step, step / 4, -1, estimate}).value_or(missing);
}

/// P(X > Y) for independent beta variables: the mean of the wider one's distribution function over the narrower one.
/// In the log odds the density is smooth and log-concave, so the trapezoid rule gives ten digits.
double probabilityGreater(BetaShape x, BetaShape y) {
  const auto varianceOf = [](BetaShape shape) { return 1 / shape.alpha + 1 / shape.beta; };
  // X > Y is the same as 1 − Y > 1 − X.
  if (varianceOf(x) > varianceOf(y)) return probabilityGreater({y.beta, y.alpha}, {x.beta, x.alpha});
  const double step = std::min(0.35, 0.5 * std::sqrt(varianceOf(x)));
  const double total = x.alpha + x.beta;
  double weights = 0;
  double sum = 0;
  for (const int direction : {1, -1}) {
    double weight = 1;
    for (int i = std::min(0, direction); weight > 1e-13; i += direction) {
      const double odds = x.alpha / x.beta * std::exp(i * step);
      weight = std::exp(x.alpha * i * step - total * std::log1p(x.alpha / total * std::expm1(i * step)));
      weights += weight;
      sum += weight *
             (odds < 1 ? betaBelow(odds / (1 + odds), y.alpha, y.beta) : betaAbove(1 / (1 + odds), y.beta, y.alpha));
    }
  }
  return sum / weights;
}

void setChiSquare(ProportionContrast& contrast, double z, Alternative alternative) {
  contrast.chiSquare = z * z;
  contrast.pChiSquare = symmetricP(z, alternative, normalBelow);
}

}  // namespace

TwoProportions twoProportions(const TwoProportionsInput& input) {
  const Tally x = input.x;
  const Tally y = input.y;
  const Alternative alternative = input.alternative;
  checkTally("x.", x);
  checkTally("y.", y);
  // Below this, the prior's mass lies at log odds that a double cannot hold.
  constexpr double leastShape = 0.05;
  const double alpha = checkShape("alpha", input.alpha, leastShape);
  const double beta = checkShape("beta", input.beta, leastShape);
  const double tail = tailOf(input.level, alternative);
  const double z = -normalQuantile(tail);
  const double difference = x.share() - y.share();

  TwoProportions result{{wilsonEstimate(x, (1 - input.level) / 2), wilsonEstimate(y, (1 - input.level) / 2)}};
  result.difference =
      sidedEstimate(difference, {newcombeLower(x, y, tail), -newcombeLower(y, x, tail)}, alternative, differences);
  const Tally pooled{x.successes + y.successes, x.trials + y.trials};
  if (pooled.successes > 0) {
    result.riskRatio =
        sidedEstimate(x.share() / y.share(), {koopmanLower(x, y, z), 1 / koopmanLower(y, x, z)}, alternative, ratios);
  }
  if (pooled.successes > 0 && pooled.failures() > 0) {
    if (std::min({x.successes, x.failures(), y.successes, y.failures()}) <= largestExactCell) {
      const Estimate exact = *conditionalOddsRatio({x.trials, y.trials, pooled.successes}, x.successes, tail);
      result.conditionalOddsRatio = sidedEstimate(exact.estimate, {exact.lower, exact.upper}, alternative, ratios);
    }
    const double oddsRatio = static_cast<double>(x.successes * y.failures()) / (y.successes * x.failures());
    result.oddsRatio =
        sidedEstimate(oddsRatio, {cornfieldLower(x, y, z), 1 / cornfieldLower(y, x, z)}, alternative, ratios);
    const double variance = pooled.share() * pooled.failures() / x.trials / y.trials;
    setChiSquare(result, difference / std::sqrt(variance), alternative);
  }
  result.pFisher = fisherP(x.successes, x.trials, y.successes, y.trials, alternative);
  result.probabilityGreater =
      probabilityGreater({alpha + x.successes, beta + x.failures()}, {alpha + y.successes, beta + y.failures()});
  return result;
}

PairedProportions pairedProportions(const PairedProportionsInput& input) {
  const Count both = checkCount("both", input.both, 0, mostTrials);
  const Count onlyX = checkCount("onlyX", input.onlyX, 0, mostTrials);
  const Count onlyY = checkCount("onlyY", input.onlyY, 0, mostTrials);
  const Count discordant = onlyX + onlyY;
  const Count n = both + discordant + checkCount("neither", input.neither, 0, mostTrials);
  if (n == 0) refuse("both", "Needs at least 1 pair, but all four counts are 0.");
  const Alternative alternative = input.alternative;
  const double tail = tailOf(input.level, alternative);
  const double z = -normalQuantile(tail);

  const double eachTail = (1 - input.level) / 2;
  PairedProportions result{
      {wilsonEstimate({both + onlyX, n}, eachTail), wilsonEstimate({both + onlyY, n}, eachTail)}, n, 1};
  const double excess = onlyX - onlyY;
  result.difference = sidedEstimate(excess / n, {tangoLower(onlyX, onlyY, n, z), -tangoLower(onlyY, onlyX, n, z)},
                                    alternative, differences);
  if (discordant == 0) return result;
  setChiSquare(result, excess / std::sqrt(discordant), alternative);
  result.pExact = symmetricP(excess, alternative, [&](double most) {
    return binomialAtMost((discordant + static_cast<Count>(most)) / 2, discordant, 0.5);
  });
  const auto lowerOdds = [&](Count count) {
    const double share = clopperPearsonLimits(count, discordant, tail).lower;
    return share / (1 - share);
  };
  result.oddsRatio =
      sidedEstimate(static_cast<double>(onlyX) / onlyY, {lowerOdds(onlyX), 1 / lowerOdds(onlyY)}, alternative, ratios);
  return result;
}

}  // namespace credence
