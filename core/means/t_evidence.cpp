#include "core/means/t_evidence.hpp"

#include <numbers>

#include "core/means/group.hpp"
#include "core/means/t_test.hpp"
#include "core/numerics/curves.hpp"
#include "core/numerics/log_tails.hpp"

namespace credence {
namespace {

double logOnePlusExp(double u) { return std::max(u, 0.0) + std::log1p(std::exp(-std::abs(u))); }

/// The log Bayes factor under a normal prior whose variance is e^u times the estimate's sampling variance.
double logFactorGiven(double u, double t, double df, Alternative alternative) {
  const double logInflation = logOnePlusExp(u);
  const double unexplained = std::exp(2 * std::log(std::abs(t)) - logInflation);
  const double explained = t * t * std::exp(u - logInflation);
  const double twoSided = (df + 1) / 2 * std::log1p(explained / (df + unexplained)) - logInflation / 2;
  if (alternative == Alternative::twoSided) return twoSided;
  // Cutting the prior at 0 multiplies the factor by twice the posterior probability of the side that is kept.
  const double posteriorT = std::copysign(std::sqrt(explained * ((df + 1) / (df + unexplained))), t);
  return twoSided + std::numbers::ln2 + logTBelow(alternative == Alternative::less ? -posteriorT : posteriorT, df + 1);
}

double logSumExp(const Numbers& terms) {
  const double largest = std::ranges::max(terms);
  double sum = 0;
  for (const double term : terms) sum += term > largest - 36 ? std::exp(term - largest) : 0;
  return largest + std::log(sum);
}

}  // namespace

Support supportT(const SupportTInput& input) {
  checkFinite("estimate", input.estimate);
  checkPositive("se", input.se);
  const double df = checkFinite("df", input.df);
  // Welch's degrees of freedom can round to just below 1.
  if (df < 0.99) refuse("df", "Must be at least 1, not ", df, ".");
  const double nullT = (checkFinite("mu", input.mu) - input.estimate) / input.se;
  if (std::abs(nullT) > largestMagnitude) refuse("mu", "Must be within ", largestMagnitude, " standard errors.");
  const auto logLikelihood = [&](double t) { return -(df + 1) / 2 * std::log1p(t * t / df); };
  const auto reachOf = [&](double ratio) { return std::sqrt(df * std::expm1(2 * std::log(ratio) / (df + 1))); };
  const auto placeOf = [&](double t) {
    const double place = input.estimate + t * input.se;
    return input.log ? std::exp(place) : place;
  };
  const auto within = [&](double ratio) { return Interval{placeOf(-reachOf(ratio)), placeOf(reachOf(ratio))}; };

  Support support{.support8 = within(8), .support32 = within(32), .logLikelihoodRatio = -logLikelihood(nullT)};
  const double reach = reachOf(400);
  // The curves take in the null value unless that would squeeze them to a spike.
  const double shownNull = std::abs(nullT) < 5 * reach ? 1.08 * nullT : 0;
  const auto pAt = [&](double t) { return pValueOf({"", 0, 1, df}, t, input.alternative); };
  support.pValue = detailedCurve({std::min(-reach, shownNull), std::max(reach, shownNull)}, {-reach, reach}, pAt);
  for (double& t : support.pValue.x) {
    addPoint(support.likelihood, placeOf(t), std::exp(logLikelihood(t)));
    t = placeOf(t);
  }
  return support;
}

BayesFactor bayesFactorT(const BayesFactorTInput& input) {
  const double t = checkFinite("t", input.t);
  const double n = checkCount("n", input.n, input.n2 ? 1 : 2, largestSummarisedSample);
  const double n2 = input.n2 ? checkCount("n2", *input.n2, n > 1 ? 1 : 2, largestSummarisedSample) : 0;
  if (!(input.scale >= 1e-6 && input.scale <= 1e6)) {
    refuse("scale", "Must be from 0.000001 to 1000000, not ", input.scale, ".");
  }
  const double df = input.n2 ? n + n2 - 2 : n - 1;
  const double size = input.n2 ? n * n2 / (n + n2) : n;

  // A Cauchy prior is a mixture of normal ones. In the log of their variance the integrand is smooth and dies out both
  // ways, so the trapezoid rule gives ten digits; and another prior scale only shifts the weights along the same grid.
  constexpr double step = 0.4;
  constexpr int shifts = 12;
  const double centre = std::log(size * input.scale * input.scale);
  const double peak = std::max(0.0, 2 * std::log(std::abs(t)));
  const int first = -shifts - 13;
  const int last = static_cast<int>((std::max(peak - centre, shifts * step) + 25) / step);
  Numbers factors;
  Numbers weights;
  for (int i = first; i <= last; ++i) factors.push_back(logFactorGiven(centre + i * step, t, df, input.alternative));
  const double logUnit = std::log(step / std::sqrt(2 * std::numbers::pi));
  for (int i = first - shifts; i <= last + shifts; ++i)
    weights.push_back(logUnit - (i * step + std::exp(-i * step)) / 2);

  BayesFactor result;
  Numbers terms(factors.size());
  for (int shift = -shifts; shift <= shifts; ++shift) {
    for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = factors[i] + weights[i + (shifts - shift)];
    addPoint(result.sensitivity, input.scale * std::exp(shift * step / 2), logSumExp(terms));
  }
  result.logBf10 = result.sensitivity.y[shifts];
  result.bf10 = std::exp(result.logBf10);
  return result;
}

}  // namespace credence
