#include "core/proportions/binomial_evidence.hpp"

#include "core/numerics/curves.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/log_tails.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

/// The log odds below the estimate at which the likelihood has fallen by `ratio`.
double lowerSupportLogOdds(Tally tally, double ratio) {
  if (tally.successes == 0) return -infinity;
  const double most = std::log(static_cast<double>(tally.successes) / tally.failures());
  const auto excess = [&](double v) { return relativeLogLikelihood(tally, 1 / (1 + std::exp(-v))) + std::log(ratio); };
  const double guess = std::log(tally.successes / (tally.failures() + 1.0));
  return findCrossing(excess, {.guess = guess - 1, .most = most}).value_or(missing);
}

Interval supportInterval(Tally tally, double ratio) {
  return {1 / (1 + std::exp(-lowerSupportLogOdds(tally, ratio))),
          1 / (1 + std::exp(lowerSupportLogOdds({tally.failures(), tally.trials}, ratio)))};
}

double logBayesFactor(const SupportBinomialInput& input, double alpha, double beta) {
  const double p0 = input.p0;
  // The integral of p^(a − 1) (1 − p)^(b − 1) over the alternative.
  const auto logMass = [&](double a, double b) {
    if (input.alternative == Alternative::twoSided) return logBeta(a, b);
    const bool less = input.alternative == Alternative::less;
    return logBeta(a, b) + (less ? logBetaBelow(p0, 1 - p0, a, b) : logBetaBelow(1 - p0, p0, b, a));
  };
  return logMass(alpha + input.successes, beta + input.failures()) - logMass(alpha, beta) -
         input.successes * std::log(p0) - input.failures() * std::log1p(-p0);
}

}  // namespace

double relativeLogLikelihood(Tally tally, double p) {
  const double best = tally.share();
  return (tally.successes > 0 ? tally.successes * std::log(p / best) : 0) +
         (tally.failures() > 0 ? tally.failures() * std::log1p((best - p) / (1 - best)) : 0);
}

Support supportBinomial(const SupportBinomialInput& input) {
  checkTally("", input);
  const double p0 = checkProbability("p0", input.p0);
  const Alternative alternative = input.alternative;
  const Interval detail = supportInterval(input, 400);
  const double width = detail.upper - detail.lower;
  // The curves take in the null value unless that would squeeze them to a spike.
  const double shown = std::abs(p0 - input.share()) < 2.5 * width ? p0 : input.share();
  const Interval whole{std::max(0.0, std::min(detail.lower, shown - width / 20)),
                       std::min(1.0, std::max(detail.upper, shown + width / 20))};
  const auto likelihood = [&](double p) { return std::exp(relativeLogLikelihood(input, p)); };
  Support support{.exactPValue = Curve{},
                  .likelihood = detailedCurve(whole, detail, likelihood),
                  .support8 = supportInterval(input, 8),
                  .support32 = supportInterval(input, 32),
                  .logLikelihoodRatio = -relativeLogLikelihood(input, p0)};

  // The two-sided function has a cusp at the estimate.
  Numbers places = support.likelihood.x;
  places.insert(std::ranges::lower_bound(places, input.share()), input.share());
  for (const double p : places) {
    const double z = p == input.share() ? 0 : (input.share() - p) / std::sqrt(p * (1 - p) / input.trials);
    addPoint(support.pValue, p, symmetricP(z, alternative, normalBelow));
    const bool less =
        alternative == Alternative::twoSided ? z < 0 || input.successes == 0 : alternative == Alternative::less;
    const double tail = (less ? binomialAtMost : binomialAtLeast)(input.successes, input.trials, p);
    addPoint(*support.exactPValue, p, std::min(1.0, tail / tailShare(1, alternative)));
  }
  return support;
}

BayesFactor bayesFactorBinomial(const BayesFactorBinomialInput& input) {
  checkTally("", input);
  checkProbability("p0", input.p0);
  const double logBf10 = logBayesFactor(input, checkShape("alpha", input.alpha), checkShape("beta", input.beta));
  BayesFactor result{std::exp(logBf10), logBf10};
  for (int step = -10; step <= 20; ++step) {
    const double factor = std::exp(step / 4.0);
    addPoint(result.sensitivity, factor * (input.alpha + input.beta),
             logBayesFactor(input, factor * input.alpha, factor * input.beta));
  }
  return result;
}

}  // namespace credence
