#include "core/planning/prior_worth.hpp"

#include "core/numerics/distributions.hpp"
#include "core/planning/sizes.hpp"

namespace credence {
namespace {

constexpr Count mostPriors = 10;

double subjectsIn(const PriorWorthInput& input, double priorSd, std::string_view field) {
  const double ratio = input.sd / priorSd;
  if (!(ratio <= 1e50)) refuse(field, "This prior is too narrow beside an SD of ", input.sd, ".");
  return ratio * ratio;
}

/// With m subjects and a prior worth k, the posterior z is proportional to (m + k·lean) / √(m + k), and under a flat
/// prior to √n. Setting them equal gives a quadratic in √(m + k).
std::optional<double> extraSubjects(const PriorWorthInput& input, double n, double k) {
  const double lean = input.priorMean == input.cut ? 0 : (input.priorMean - input.cut) / (input.mean - input.cut);
  const double root = std::sqrt(1 + 4 * k * (1 - lean) / n);
  const double extra = 2 * k * (1 - lean) / (1 + root) - k * lean;
  return std::isfinite(extra) && n + extra >= 0 ? std::optional(extra) : std::nullopt;
}

PriorCost costOf(const PriorWorthInput& input, double priorSd, std::string_view field) {
  const double k = subjectsIn(input, priorSd, field);
  PriorCost cost{priorSd, normalAbove((input.cut + input.sd - input.priorMean) / priorSd),
                 extraSubjects(input, input.n, k)};
  for (const Count n : spreadCounts(1, std::max<Count>(100, 2 * input.n), 100)) {
    const auto extra = extraSubjects(input, n, k);
    if (!extra) continue;
    cost.extraByN.x.push_back(n);
    cost.extraByN.y.push_back(*extra);
  }
  return cost;
}

Curve normalCurve(double mean, double sd, double from, double to) {
  return sampleCurve(from, to, 81, [&](double x) { return normalDensity((x - mean) / sd) / sd; });
}

}  // namespace

PriorWorth priorWorth(const PriorWorthInput& input) {
  const double n = checkCount("n", input.n, 1, largestPlannedN);
  const double se = checkPositive("sd", input.sd) / std::sqrt(n);
  const double k = subjectsIn(input, checkPositive("priorSd", input.priorSd), "priorSd");
  const double fromCut = checkFinite("mean", input.mean) - checkFinite("cut", input.cut);
  const double priorFromCut = checkFinite("priorMean", input.priorMean) - input.cut;

  PriorWorth worth{"Normal prior and data, with a known SD"};
  worth.posteriorMean = std::lerp(input.mean, input.priorMean, k / (n + k));
  worth.posteriorSd = input.sd / std::sqrt(n + k);
  const double posteriorFromCut = n / (n + k) * fromCut + k / (n + k) * priorFromCut;
  worth.above = normalBelow(posteriorFromCut / worth.posteriorSd);
  worth.aboveFlat = normalBelow(fromCut / se);
  worth.priorN = k;
  const double shrinkage = fromCut == priorFromCut ? 1 : posteriorFromCut / fromCut;
  if (shrinkage >= 0 && std::isfinite(shrinkage)) worth.equivalentN = (n + k) * shrinkage * shrinkage;
  worth.extraN = extraSubjects(input, n, k);

  if (!input.priorVariances) worth.costs.push_back(costOf(input, input.priorSd, "priorSd"));
  for (const double variance : input.priorVariances.value_or(Numbers{})) {
    if (std::ssize(worth.costs) == mostPriors) refuse("priorVariances", "Give at most ", mostPriors, " values.");
    worth.costs.push_back(costOf(input, std::sqrt(checkPositive("priorVariances", variance)), "priorVariances"));
  }

  const auto around = [](double mean, double sd) { return normalCurve(mean, sd, mean - 4 * sd, mean + 4 * sd); };
  worth.posterior = around(worth.posteriorMean, worth.posteriorSd);
  worth.posteriorFlat = around(input.mean, se);
  worth.prior = normalCurve(input.priorMean, input.priorSd, std::min(worth.posterior.x[0], worth.posteriorFlat.x[0]),
                            std::max(worth.posterior.x.back(), worth.posteriorFlat.x.back()));
  return worth;
}

}  // namespace credence
