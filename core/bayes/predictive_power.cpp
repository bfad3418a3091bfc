#include "core/bayes/predictive_power.hpp"

#include "core/bayes/uncertain_power.hpp"
#include "core/means/two_sample_t.hpp"
#include "core/numerics/random.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

/// With a flat prior on their common level, two normal groups of one SD tell as much of their difference and that SD as
/// one sample with a value fewer does, except that its mean is less precise.
struct Pilot {
  explicit Pilot(const PredictivePowerInput& input) {
    if (input.family == DataFamily::studentT) {
      refuse("family", "Must be normal, because the power of a t-test is that for normal data.");
    }
    if (input.y && !input.design) refuse("design", "Say whether x and y are paired or twoSample.");
    if (input.design == PilotDesign::twoSample) {
      takeGroups(input);
    } else {
      sample = modelledSample(input);
      described = sample.group;
    }
    priors = resolvePriors(input.priors, sample.group, DataFamily::normal);
  }

  void takeGroups(const PredictivePowerInput& input) {
    if (input.differences || input.correlation) refuse("design", "Two separate groups have no pairs.");
    const Group x = groupOf("x", given("x", input.x), input.log);
    const Group y = groupOf("y", given("y", input.y), input.log);
    const Contrast contrast = pooledContrast(x, y);
    sample.field = spreadField("x", *input.x);
    if (contrast.sd == 0) refuse(sample.field, "Neither group varies, so the SD cannot be estimated.");
    sample.group = described = {x.n + y.n, x.missing + y.missing, contrast.estimate, contrast.sd, contrast.se};
    sample.group.n -= 1;
  }

  [[nodiscard]] SampleLikelihood likelihood() const {
    SampleLikelihood data(sample, DataFamily::normal);
    data.weight = std::pow(sample.group.sd / sample.group.se, 2);
    return data;
  }

  ModelledSample sample;
  Group described;
  OneSamplePriors priors;
};

PlannedSizes sizesOf(const PredictivePowerInput& input) {
  return {input.design == PilotDesign::twoSample, input.ratio};
}

double effectOf(const PredictivePowerInput& input, const Pilot& pilot) {
  if (input.delta.has_value() + input.foldChange.has_value() + input.effectFromPilot > 1) {
    refuse("delta", "Give only one of delta, foldChange and effectFromPilot.");
  }
  if (!(checkFinite("deltaSd", input.deltaSd) >= 0)) refuse("deltaSd", "Must be 0 or more, not ", input.deltaSd, ".");
  if (input.effectFromPilot) {
    if (input.deltaSd > 0) refuse("deltaSd", "The pilot's posterior already holds the effect's uncertainty.");
    return pilot.described.mean;
  }
  if (!input.foldChange) return checkFinite("delta", given("delta", input.delta));
  if (!input.log) refuse("foldChange", "A fold change needs the log scale.");
  return std::log(checkPositive("foldChange", *input.foldChange));
}

PowerTargets targetsOf(const PredictivePowerInput& input, const UncertainPower& power, const UncertainPower& plugIn) {
  const double target = *input.targetPower;
  const Count least = sizesOf(input).least();
  const auto first = [&](const std::function<double(Count)>& powerAt) {
    return firstCount([&](Count n) { return powerAt(n) >= target; }, input.n, least, largestBayesianN);
  };
  PowerTargets targets{
      power.chanceOf(target, input.n), first([&](Count n) { return power.reachedWith(input.targetChance, n); }),
      first([&](Count n) { return power.expected(n); }), first([&](Count n) { return plugIn.expected(n); })};
  const Count furthest =
      std::max({input.n, least + 6, targets.nForChance.value_or(0), targets.nForExpectedPower.value_or(0)});
  // Closer together at small n, where the curves bend.
  for (int i = 0; i <= 32; ++i) {
    const auto n = static_cast<Count>(least + (1.3 * furthest - least) * i * i / 1024);
    if (i > 0 && n == targets.chanceByN.x.back()) continue;
    targets.chanceByN.x.push_back(n);
    targets.chanceByN.y.push_back(power.chanceOf(target, n));
    targets.expectedPowerByN.y.push_back(power.expected(n));
    targets.plugInPowerByN.y.push_back(plugIn.expected(n));
  }
  targets.expectedPowerByN.x = targets.plugInPowerByN.x = targets.chanceByN.x;
  return targets;
}

void describeDistribution(PredictivePower& result) {
  constexpr int steps = 50;
  constexpr int finer = 4;
  Numbers shares(steps * finer + 1);
  for (const double power : result.draws.power)
    shares[std::max(1, static_cast<int>(std::ceil(power * steps * finer)))] += 1;
  double below = 0;
  auto share = shares.begin();
  result.cdf =
      sampleCurve(0, 1, steps * finer + 1, [&](double) { return (below += *share++) / result.draws.power.size(); });
  std::size_t step = 0;
  result.power.density = sampleCurve(0, 1, steps + 1, [&](double) {
    const std::size_t start = std::min<std::size_t>(step++, steps - 1) * finer;
    return (result.cdf.y[start + finer] - result.cdf.y[start]) * steps;
  });
}

}  // namespace

Plan PredictivePowerJob::plan(const Input& input, Count /*attempt*/) {
  effectOf(input, Pilot(input));
  checkCount("n", input.n, sizesOf(input).least(), largestBayesianN);
  constexpr double smallestAlpha = 1e-12;
  if (checkProbability("alpha", input.alpha) < smallestAlpha) {
    refuse("alpha", "Must be at least ", smallestAlpha, ", not ", input.alpha, ".");
  }
  if (input.targetPower) checkProbability("targetPower", *input.targetPower);
  checkDropout(input.dropout);
  checkProbability("targetChance", input.targetChance);
  return planChains(input);
}

Chain PredictivePowerJob::run(const Input& input, Task task) {
  const Pilot pilot(input);
  return sampleOneSample(pilot.likelihood(), pilot.priors, input, task);
}

std::optional<PredictivePower> PredictivePowerJob::combine(const Input& input, Count attempt,
                                                           const std::vector<Chain>& chains) {
  Pilot pilot(input);
  pilot.sample.log = false;  // No ratio is reported.
  auto fit = fitOneSample(pilot.sample, pilot.priors, input, attempt, chains);
  if (!fit) return std::nullopt;
  const PlannedSizes sizes = sizesOf(input);
  PredictivePower result{.method = "Non-central t power over the posterior of a normal model",
                         .level = input.level,
                         .pilot = pilot.described,
                         .priors = pilot.priors,
                         .mu = std::move(fit->mu),
                         .sigma = std::move(fit->sigma),
                         .n = input.n,
                         .n2 = sizes.second(input.n),
                         .delta = effectOf(input, pilot),
                         .sampling = fit->sampling,
                         .draws = {std::move(fit->draws.mu), std::move(fit->draws.sigma)}};
  const double second = result.n2.value_or(0);
  result.recruits = recruitsFor({.n = static_cast<double>(input.n), .n2 = second}, input.dropout);
  const auto powerOver = [&](const Numbers& effects) {
    return UncertainPower(effects, sizes, input.alpha, input.alternative);
  };

  Numbers effects = result.draws.sigma;
  for (double& effect : effects) effect = result.delta / effect;
  if (input.effectFromPilot || input.deltaSd > 0) {
    result.expectedPowerAtDelta = powerOver(effects).expected(input.n);
    Random random(input.seed, {attempt, input.chains});
    for (std::size_t i = 0; i < effects.size(); ++i) {
      const double effect = input.effectFromPilot ? result.draws.mu[i] : result.delta + input.deltaSd * random.normal();
      effects[i] = effect / result.draws.sigma[i];
    }
  }
  const UncertainPower power = powerOver(effects);
  const UncertainPower plugIn = powerOver({result.delta / pilot.described.sd});
  result.plugInPower = plugIn.expected(input.n);
  result.draws.power = power.draws(input.n);
  result.power = Summariser(input.chains, result.sampling.draws, input.level)(result.draws.power, true);
  // Power that is 1 in many draws has no diagnostics of its own, but it mixes as σ does.
  if (result.power.essTail == 0) static_cast<Diagnostics&>(result.power) = result.sigma;
  describeDistribution(result);
  if (input.targetPower) result.targets = targetsOf(input, power, plugIn);
  return result;
}

}  // namespace credence
