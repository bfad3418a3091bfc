#include "core/proportions/intervals.hpp"

#include "core/numerics/distributions.hpp"

namespace credence {
namespace {

double wilsonLower(double successes, double trials, double z) {
  const double centre = successes + z * z / 2;
  const double margin = z * std::sqrt(successes * (trials - successes) / trials + z * z / 4);
  if (z <= 0) return std::min(1.0, (centre - margin) / (trials + z * z));
  // The product of the quadratic's roots gives the smaller without cancellation, and exactly 0 for no successes.
  return successes * successes / (trials * (centre + margin));
}

}  // namespace

Interval wilsonLimits(double successes, double trials, double tail) {
  const double z = -normalQuantile(tail);
  return {wilsonLower(successes, trials, z), successes == trials && z > 0 ? 1 : wilsonLower(successes, trials, -z)};
}

Interval clopperPearsonLimits(Count successes, Count trials, double tail) {
  const Count failures = trials - successes;
  return {successes == 0 ? 0 : betaQuantile(tail, successes, failures + 1),
          failures == 0 ? 1 : betaQuantile(1 - tail, successes + 1, failures)};
}

Interval waldLimits(Count successes, Count trials, double tail) {
  const double estimate = static_cast<double>(successes) / trials;
  const double margin = -normalQuantile(tail) * std::sqrt(estimate * (1 - estimate) / trials);
  return {estimate - margin, estimate + margin};
}

}  // namespace credence
