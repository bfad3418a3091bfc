#include "core/bayes/success.hpp"

#include <algorithm>

#include "core/numerics/distributions.hpp"
#include "core/numerics/quadrature.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

constexpr double tolerance = 1e-8;

struct Beta {
  double alpha;
  double beta;

  [[nodiscard]] double mean() const { return alpha / (alpha + beta); }
  [[nodiscard]] double sd() const { return std::sqrt(mean() * (1 - mean()) / (alpha + beta + 1)); }
  /// P(this < other), over this one's density.
  [[nodiscard]] double below(const Beta& other) const {
    const auto integrand = [&](double p) {
      return betaDensity(p, alpha, beta) * betaAbove(p, other.alpha, other.beta);
    };
    return integrate(integrand, std::max(0.0, mean() - 20 * sd()), std::min(1.0, mean() + 20 * sd()), tolerance);
  }
};

/// At least k of n trials succeed exactly when the kth smallest of n uniform values is below the proportion.
double chanceOfAtLeast(double count, double n, TrueEffect effect) {
  const Beta kth{count, n - count + 1};
  // An uncertainty so far below the study's own moves the chance by less than the quadrature's error.
  if (effect.sd < 1e-4 * kth.sd()) return betaBelow(effect.mean, kth.alpha, kth.beta);
  const double size = effect.mean * (1 - effect.mean) / (effect.sd * effect.sd) - 1;
  const Beta truth{size * effect.mean, size * (1 - effect.mean)};
  const bool overTruth = truth.sd() < kth.sd() && std::min(truth.alpha, truth.beta) >= 1;
  return std::clamp(overTruth ? 1 - truth.below(kth) : kth.below(truth), 0.0, 1.0);
}

}  // namespace

double MeanSuccess::chance(double weight, double df, TrueEffect effect) const {
  // The posterior mean m is normal before the study.
  const double total = weight + priorWeight;
  const double centre = (weight * effect.mean + priorWeight * priorMean) / total;
  const double spread = weight / total * std::hypot(1 / std::sqrt(weight), effect.sd);
  const auto above = [&](double m) { return normalAbove((m - centre) / spread); };
  if (knownSd) return above(normalQuantile(probability) / std::sqrt(total));

  // With a sample SD of s the study succeeds where m > 0 and a m² − k (m − priorMean)² ≥ df s².
  const double a = total * df / std::pow(tQuantile(probability, df), 2);
  const double k = priorWeight * total / weight;
  const double pull = k * priorMean;
  const auto integrand = [&](double s) {
    const double squares = df * s * s;
    const double constant = pull * priorMean + squares;
    const double root = std::sqrt(a * constant - k * squares);
    if (!(pull + root > 0)) return 0.0;
    const double within = above(constant / (pull + root)) - (pull > root ? above(constant / (pull - root)) : 0);
    return within * chiSquareDensity(squares, df) * 2 * df * s;
  };
  const double reach = 9 / std::sqrt(2 * df);
  const double from = std::max(0.0, 1 - reach);
  // A large critical t confines success to small s, which a wider range would step over.
  const double furthest = std::max(0.0, centre) + 9 * spread;
  const double to = std::min(1 + reach, furthest * std::sqrt(a / df));
  return to > from ? std::clamp(integrate(integrand, from, to, tolerance), 0.0, 1.0) : 0;
}

double ProportionSuccess::surplus(double count, double n) const {
  return betaAbove(threshold, alpha + count, beta + n - count) - probability;
}

double ProportionSuccess::guessCount(double n) const {
  const double size = n + alpha + beta;
  return std::clamp(
      size * threshold + normalQuantile(probability) * std::sqrt(size * threshold * (1 - threshold)) - alpha, 0.0, n);
}

std::optional<Count> ProportionSuccess::criticalCount(Count n) const {
  return firstCount([&](Count count) { return surplus(count, n) >= 0; }, std::ceil(guessCount(n)), 1, n);
}

double ProportionSuccess::chance(Count n, TrueEffect effect) const {
  const auto count = criticalCount(n);
  return count ? chanceOfAtLeast(*count, n, effect) : 0;
}

double ProportionSuccess::envelope(Count n, TrueEffect effect) const {
  const double size = n;
  if (surplus(1, size) >= 0) return chance(n, effect);
  const auto count = findCrossing([&](double k) { return surplus(k, size); }, {guessCount(size), 1, 1, size});
  return count ? chanceOfAtLeast(*count, size, effect) : 0;
}

}  // namespace credence
