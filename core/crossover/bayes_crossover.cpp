#include "core/crossover/bayes_crossover.hpp"

#include "core/crossover/crossover.hpp"
#include "core/mcmc/question.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"

namespace credence {
namespace {

using enum CrossoverPosterior::Quantity;

double checkPriorSd(std::string_view field, double sd) {
  if (checkFinite(field, sd) < 0) refuse(field, "Must be 0 or more, not ", sd, ".");
  return sd;
}

/// The checked data and priors.
struct Study {
  explicit Study(const BayesCrossoverInput& input);

  [[nodiscard]] CrossoverPosterior posterior(CarryoverPrior prior) const {
    return {strata, contrasts.treatment.sd, betweenSubjectSd(contrasts), priors, prior};
  }

  std::vector<Stratum> strata;
  CrossoverContrasts contrasts;
  CrossoverPriors priors;
  CarryoverPrior carryoverPrior;
};

Study::Study(const BayesCrossoverInput& input) {
  const Trial trial = splitBySequence(input, input.log);
  contrasts = checkedContrasts(summariseSequence(trial.ab.period1, trial.ab.period2, input.log),
                               summariseSequence(trial.ba.period1, trial.ba.period2, input.log));
  strata = strataOf(trial);
  Numbers all;
  for (const SequenceValues* values : {&trial.ab, &trial.ba}) {
    for (const Numbers* list : {&values->period1, &values->period2, &values->period1Only, &values->period2Only}) {
      all.append_range(*list);
    }
  }
  const double spread = momentsOf(all).sd;

  using enum PriorFamily;
  const auto onEffect = [&](std::string_view field, const std::optional<Prior>& prior) {
    if (!prior) return Prior{.family = normal, .location = 0, .scale = 10 * spread};
    return resolvePrior(field, *prior, {normal, flat}, {.dataSd = spread});
  };
  const auto onSd = [&](std::string_view field, const std::optional<Prior>& prior) {
    if (!prior) return Prior{.family = studentT, .location = 0, .scale = 2.5 * spread, .df = 3};
    return resolvePrior(field, *prior, {normal, studentT, cauchy, exponential, gamma}, {.least = 0, .dataSd = spread});
  };
  priors = {onEffect("priors.treatment", input.priors.treatment), onEffect("priors.period", input.priors.period),
            onSd("priors.withinSd", input.priors.withinSd), onSd("priors.betweenSd", input.priors.betweenSd)};

  if (input.bounded && input.carryoverSd) refuse("carryoverSd", "A bounded carryover takes kappaSd instead.");
  carryoverPrior = {input.bounded,
                    input.bounded
                        ? checkPriorSd("kappaSd", input.kappaSd)
                        : checkPriorSd("carryoverSd", input.carryoverSd.value_or(contrasts.treatment.sd / 2))};
}

CrossoverPosterior::Sampled sampledAt(const Chain& chain, std::size_t draw) {
  return {chain.draws[withinSd][draw], chain.draws[betweenSd][draw], chain.draws[kappa][draw]};
}

/// The treatment effect's posterior as a mixture of normal ones, one for each draw. That needs few draws to be smooth.
std::vector<Moments> treatmentMixture(const CrossoverPosterior& posterior, SamplingOptions options) {
  options.chains = 4;
  options.draws = 600;
  for (Count attempt = 0;; ++attempt) {
    std::vector<Chain> chains;
    std::vector<Moments> mixture;
    Numbers upperEnds;
    for (Count index = 0; index < options.chains; ++index) {
      const Chain& chain = chains.emplace_back(posterior.sample(options, {attempt, index}));
      for (std::size_t draw = 0; draw < chain.draws[0].size(); ++draw) {
        mixture.push_back(posterior.treatmentGiven(sampledAt(chain, draw)));
        upperEnds.push_back(mixture.back().mean + 2 * mixture.back().sd);
      }
    }
    // The sampled quantities matter only through the normal components that they give.
    const Summariser summarise(options.chains, chainSettings(options, attempt).draws, options.level);
    const Posterior summary = summarise(upperEnds, false);
    if (judgeRun("period1", options, attempt, chains, {&summary})) return mixture;
  }
}

/// The probability that `side` × the quantity is above `side` × `value`.
double shareBeyond(const std::vector<Moments>& mixture, double value, double side) {
  double sum = 0;
  for (const auto& [mean, sd] : mixture) sum += normalBelow(side * (mean - value) / sd);
  return sum / mixture.size();
}

/// The value beyond which, on that side, the mixture has probability `tail`.
double limitOf(const std::vector<Moments>& mixture, double tail, double side) {
  const auto [mean, sd] = mixture.front();
  const auto excess = [&](double z) { return tail - shareBeyond(mixture, mean + side * z * sd, side); };
  return mean + side * sd * findCrossing(excess, {.guess = -normalQuantile(tail), .step = 0.5}).value_or(missing);
}

}  // namespace

Plan BayesCrossoverJob::plan(const Input& input, Count /*attempt*/) {
  const Study checked(input);
  return planChains(input);
}

Chain BayesCrossoverJob::run(const Input& input, Task task) {
  const Study study(input);
  const CrossoverPosterior posterior = study.posterior(study.carryoverPrior);
  Chain chain = posterior.sample(input, task);
  const std::size_t length = chain.draws[0].size();
  chain.draws.resize(carryover + 1, Numbers(length));
  Random random(input.seed, {task.attempt, input.chains + task.index});
  for (std::size_t draw = 0; draw < length; ++draw) {
    const auto effects = posterior.drawEffects(sampledAt(chain, draw), random);
    for (std::size_t i = 0; i < effects.size(); ++i) chain.draws[treatment + i][draw] = effects[i];
  }
  return chain;
}

std::optional<BayesCrossover> BayesCrossoverJob::combine(const Input& input, Count attempt,
                                                         const std::vector<Chain>& chains) {
  const Study study(input);
  BayesCrossover result{"Normal crossover model with a prior on carryover, sampled by NUTS", input.level};
  for (const Stratum& stratum : study.strata) {
    if (stratum.kind != Stratum::total)
      (stratum.kind == Stratum::single ? result.partial : result.complete) += stratum.n;
  }
  result.missing = std::ssize(input.period1) - result.complete - result.partial;
  result.priors = study.priors;
  result.bounded = input.bounded;
  result.priorSd = study.carryoverPrior.sd;

  const Summariser summarise(input.chains, chainSettings(input, attempt).draws, input.level);
  const auto report = [&](CrossoverPosterior::Quantity quantity, Numbers& draws, bool hasMoments) {
    draws = joinChains(chains, quantity);
    return summarise(draws, hasMoments);
  };
  // Tails are no heavier than those of a t with n − 2 degrees of freedom, and those of the totals' SD with n − 3.
  const bool thinTails = result.complete >= 6;
  CrossoverDraws& draws = result.draws;
  result.treatment = report(treatment, draws.treatment, thinTails || study.priors.treatment->scale);
  result.period = report(period, draws.period, thinTails || study.priors.period->scale);
  result.withinSd = report(withinSd, draws.withinSd, thinTails);
  result.betweenSd = report(betweenSd, draws.betweenSd, thinTails);
  draws.carryover = joinChains(chains, carryover);
  if (result.priorSd > 0) result.carryover = summarise(draws.carryover, thinTails || !input.bounded);
  if (result.priorSd > 0 && input.bounded) result.kappa = report(kappa, draws.kappa.emplace(), true);

  const auto orTreatment = [&](const std::optional<Posterior>& one) { return one ? &*one : &result.treatment; };
  const auto sampling = judgeRun("period1", input, attempt, chains,
                                 {&result.treatment, &result.period, &result.withinSd, &result.betweenSd,
                                  orTreatment(result.carryover), orTreatment(result.kappa)});
  if (!sampling) return std::nullopt;
  result.sampling = *sampling;
  if (input.log) {
    for (double& draw : draws.ratio.emplace(draws.treatment)) draw = std::exp(draw);
    result.ratio = summarise(*draws.ratio, false);
  }
  result.probabilityAbove = shareAbove(draws.treatment, 0);
  result.probabilityBelow = 1 - result.probabilityAbove;
  return result;
}

CarryoverSensitivity carryoverSensitivity(const BayesCrossoverInput& input) {
  constexpr int points = 13;
  const Study study(input);
  planChains(input);
  // From where carryover is as good as ruled out, to where the prior no longer matters.
  const Contrast& effect = study.contrasts.treatment;
  const Contrast& ofTotals = study.contrasts.carryover;
  const double least = input.bounded ? 0.03 : std::min(effect.se, effect.sd) / 4;
  const double most = input.bounded ? 3 : 6 * std::max(effect.sd, std::hypot(ofTotals.se, ofTotals.estimate / 2));
  const auto shown = [&](double value) { return input.log ? std::exp(value) : value; };
  const double tail = (1 - input.level) / 2;

  CarryoverSensitivity result;
  for (int point = 0; point < points; ++point) {
    const double sd = least * std::pow(most / least, point / (points - 1.0));
    const std::vector<Moments> mixture = treatmentMixture(study.posterior({input.bounded, sd}), input);
    result.priorSd.push_back(sd);
    result.median.push_back(shown(limitOf(mixture, 0.5, 1)));
    result.lower.push_back(shown(limitOf(mixture, tail, -1)));
    result.upper.push_back(shown(limitOf(mixture, tail, 1)));
    result.probabilityAbove.push_back(shareBeyond(mixture, 0, 1));
  }
  return result;
}

}  // namespace credence
