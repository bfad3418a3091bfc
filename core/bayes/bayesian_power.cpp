#include "core/bayes/bayesian_power.hpp"

#include "core/api/deadline.hpp"
#include "core/bayes/planned_study.hpp"
#include "core/bayes/success.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

/// The chance of success at a size and a true effect, in the user's terms.
struct Criterion {
  std::function<double(Count, TrueEffect)> chance;
  /// Never below `chance`, and smooth in n.
  std::function<double(Count, TrueEffect)> envelope;
  Count least = 1;
  /// The SD of one value, and the range of possible effects.
  double sd = 0;
  Interval range{-infinity, infinity};
};

Criterion meanCriterion(const BayesianPowerInput& input, const PlannedSizes& sizes, BayesianPower& result) {
  using enum PriorFamily;
  if (input.priorAlpha != 1 || input.priorBeta != 1) refuse("priorAlpha", "A beta prior is for a proportion.");
  const double sd = checkPositive("sd", given("sd", input.sd));
  const Prior prior =
      resolvePrior("prior", input.prior.value_or(Prior{.family = flat}), {normal, flat}, {.dataSd = sd});
  const double threshold = result.threshold;
  const double perUnit = (result.side == Side::above ? 1 : -1) / sd;
  const MeanSuccess success{input.probability, input.knownSd,
                            (prior.location.value_or(threshold) - threshold) * perUnit,
                            std::pow(sd / prior.scale.value_or(infinity), 2)};
  static constexpr double furthest = 1e12;
  const auto checkInSds = [](const char* field, double sds) {
    if (std::abs(sds) > furthest) refuse(field, "Must not differ from the SD's size by a factor above ", furthest, ".");
  };
  checkInSds("effect", (input.effect - threshold) * perUnit);
  checkInSds("effectSd", input.effectSd / sd);
  checkInSds("prior.location", success.priorMean);
  checkInSds("prior.scale", std::sqrt(success.priorWeight));

  result.method = input.knownSd ? "Normal posterior with a known SD" : "Student-t posterior with an estimated SD";
  result.prior = prior;
  result.priorProbability = normalBelow(success.priorMean * std::sqrt(success.priorWeight));
  const auto chance = [=](Count n, TrueEffect effect) {
    checkDeadline();
    return success.chance(sizes.weight(n), sizes.df(n), {(effect.mean - threshold) * perUnit, effect.sd / sd});
  };
  return {chance, chance, sizes.least(), sd};
}

ProportionSuccess proportionSuccess(const BayesianPowerInput& input, const BayesianPower& result) {
  if (result.side == Side::above) return {input.probability, result.threshold, input.priorAlpha, input.priorBeta};
  return {input.probability, 1 - result.threshold, input.priorBeta, input.priorAlpha};
}

Criterion proportionCriterion(const BayesianPowerInput& input, BayesianPower& result) {
  if (input.sd || input.knownSd) refuse(input.sd ? "sd" : "knownSd", "A proportion has no separate SD.");
  if (input.prior) refuse("prior", "A proportion's prior is given by priorAlpha and priorBeta.");
  const auto checkInside = [](const char* field, double p) {
    static constexpr double margin = 1e-9;
    if (std::min(checkProbability(field, p), 1 - p) < margin)
      refuse(field, "Must be at least ", margin, " from 0 and 1.");
  };
  checkInside("threshold", given("threshold", input.threshold));
  checkInside("effect", input.effect);
  for (const auto& [field, value] : {std::pair{"priorAlpha", input.priorAlpha}, {"priorBeta", input.priorBeta}}) {
    if (checkPositive(field, value) > largestBayesianN)
      refuse(field, "Must be at most ", largestBayesianN, ", not ", value, ".");
  }
  const double widest = std::sqrt(input.effect * (1 - input.effect));
  if (input.effectSd >= widest) {
    refuse("effectSd", "A proportion with this mean must have an SD below ", widest, ", not ", input.effectSd, ".");
  }

  const ProportionSuccess success = proportionSuccess(input, result);
  result.method = "Beta posterior, by exact binomial sums";
  result.priorProbability = betaAbove(success.threshold, success.alpha, success.beta);
  const auto turned = [above = result.side == Side::above](TrueEffect effect) {
    checkDeadline();
    return TrueEffect{above ? effect.mean : 1 - effect.mean, effect.sd};
  };
  return {[=](Count n, TrueEffect effect) { return success.chance(n, turned(effect)); },
          [=](Count n, TrueEffect effect) { return success.envelope(n, turned(effect)); },
          1,
          std::sqrt(result.threshold * (1 - result.threshold)),
          {0, 1}};
}

Count solveN(const Criterion& criterion, TrueEffect effect, double target) {
  // A hopeful prior can favour small studies, so the chance need not rise with n from the start.
  const Count scanned = criterion.least + 60;
  for (Count n = criterion.least; n < scanned; ++n) {
    if (criterion.chance(n, effect) >= target) return n;
  }
  const auto near = [&](Count n) { return criterion.envelope(n, effect) >= target; };
  if (const auto start = firstCount(near, scanned, scanned, largestBayesianN)) {
    for (Count n = *start; n <= largestBayesianN; ++n) {
      if (criterion.chance(n, effect) >= target) return n;
    }
  }
  refuse("power", "No study of up to ", largestBayesianN, " reaches ", target, ": at that size the chance is ",
         std::floor(criterion.chance(largestBayesianN, effect) * 1000) / 1000,
         ". The effect is too close to the threshold, too uncertain, or on its other side.");
}

}  // namespace

BayesianPower bayesianPower(const BayesianPowerInput& input) {
  if (input.n.has_value() == input.power.has_value()) refuse("n", "Give n or the power, and the other is found.");
  const double probability = checkProbability("probability", input.probability);
  if (probability < 0.51 || probability > 1 - 1e-9) {
    refuse("probability", "Must be from 0.51 to 0.999999999, not ", probability, ".");
  }
  const TrueEffect effect{checkFinite("effect", input.effect), checkFinite("effectSd", input.effectSd)};
  if (effect.sd < 0) refuse("effectSd", "Must be 0 or more, not ", effect.sd, ".");

  BayesianPower result{.threshold = checkFinite("threshold", input.threshold.value_or(0))};
  result.side = input.side.value_or(effect.mean < result.threshold ? Side::below : Side::above);
  const bool isProportion = input.design == BayesianDesign::proportion;
  const PlannedSizes sizes(input.design == BayesianDesign::twoSample, input.ratio);
  const Criterion criterion = isProportion ? proportionCriterion(input, result) : meanCriterion(input, sizes, result);
  if (result.priorProbability >= probability) {
    refuse("probability", "The prior alone gives ", std::floor(result.priorProbability * 1000) / 1000,
           ", so this must be above that, not ", probability, ".");
  }

  const Count n = result.n = input.n ? checkCount("n", *input.n, criterion.least, largestBayesianN)
                                     : solveN(criterion, effect, checkProbability("power", *input.power));
  result.n2 = sizes.second(n);
  result.power = criterion.chance(n, effect);
  result.powerAtThreshold = criterion.chance(n, {result.threshold});
  if (const auto count = isProportion ? proportionSuccess(input, result).criticalCount(n) : std::nullopt) {
    result.criticalCount = result.side == Side::above ? *count : n - *count;
  }

  for (const Count size :
       spreadCounts(criterion.least, std::max(criterion.least + 8, 2 * n), isProportion ? 200 : 60)) {
    result.byN.x.push_back(size);
    result.byN.y.push_back(criterion.chance(size, effect));
  }
  const double reach = (result.side == Side::above ? 5 : -5) * criterion.sd / std::sqrt(sizes.weight(n));
  const auto [from, to] = std::minmax(
      {result.threshold - reach / 5, result.threshold + reach, std::lerp(result.threshold, effect.mean, 1.3)});
  result.byEffect = sampleCurve(std::max(from, criterion.range.lower), std::min(to, criterion.range.upper), 60,
                                [&](double value) { return criterion.chance(n, {value}); });
  return result;
}

}  // namespace credence
