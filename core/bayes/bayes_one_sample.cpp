#include "core/bayes/bayes_one_sample.hpp"

#include "core/bayes/one_sample_model.hpp"
#include "core/mcmc/question.hpp"

namespace credence {
namespace {

using enum PriorFamily;

struct Problem {
  explicit Problem(const BayesOneSampleInput& input)
      : sample(modelledSample(input)),
        family(familyFor(input.family, !sample.ordered.empty())),
        priors(resolvePriors(input.priors, sample.group, family)) {
    // The prior of σ is level near 0, so the posterior is proper only if the likelihood grows more slowly than 1/σ.
    if (family == DataFamily::studentT && sample.powerNearZero() <= -1) sample.refuseTies();
  }

  ModelledSample sample;
  DataFamily family;
  OneSamplePriors priors;
};

}  // namespace

std::optional<Numbers> LocationFit::derive(const Summariser& summarise, const Numbers& effect,
                                           const std::optional<Numbers>& nuDraws, bool log) {
  constexpr double nearlyNormal = 20;
  if (nuDraws) probabilityNearlyNormal = shareAbove(*nuDraws, nearlyNormal);
  probabilityAbove = shareAbove(effect, 0);
  probabilityBelow = 1 - probabilityAbove;
  if (!log) return std::nullopt;
  Numbers ratios = effect;
  for (double& value : ratios) value = std::exp(std::clamp(value, -700.0, 700.0));
  ratio = summarise(ratios, false);
  return ratios;
}

std::optional<Prior> resolveNuPrior(const std::optional<Prior>& prior, DataFamily family) {
  if (family == DataFamily::studentT) {
    return resolvePrior("priors.nu", prior.value_or(Prior{.family = gamma, .shape = 2, .rate = 0.1}),
                        {gamma, exponential}, {.least = 1});
  }
  if (prior) refuse("priors.nu", "The normal model has no ν.");
  return std::nullopt;
}

OneSamplePriors resolvePriors(const OneSamplePriors& priors, const Group& group, DataFamily family) {
  const Prior halfT{.family = studentT, .location = 0, .scale = 2.5 * group.sd, .df = 3};
  const Prior sigma = !priors.sigma ? halfT
                                    : resolvePrior("priors.sigma", *priors.sigma,
                                                   {normal, studentT, cauchy, gamma, exponential, flat}, {0, group.sd});
  if (sigma.family == flat && group.n < 3) {
    refuse("priors.sigma.family", "A flat prior on the scale needs at least 3 values, or the posterior is improper.");
  }
  return {resolvePrior("priors.mu", priors.mu.value_or(Prior{.family = flat}), {normal, studentT, cauchy, flat},
                       {.dataSd = group.sd}),
          sigma, resolveNuPrior(priors.nu, family)};
}

std::optional<BayesOneSample> fitOneSample(const ModelledSample& sample, const OneSamplePriors& priors,
                                           const SamplingOptions& options, Count attempt,
                                           std::span<const Chain> chains) {
  BayesOneSample fit;
  fit.method = priors.nu ? "Student-t model, sampled by NUTS" : "Normal model, sampled by NUTS";
  fit.family = priors.nu ? DataFamily::studentT : DataFamily::normal;
  fit.level = options.level;
  fit.x = sample.group;
  fit.priors = priors;

  const Summariser summarise(options.chains, chainSettings(options, attempt).draws, options.level);
  // Far out, σ's density falls as σ^(1 − n) times its prior, and μ's no more slowly. A variance needs a power above 3.
  const bool hasMoments = sample.group.n - 1 + tailPower(*priors.sigma) > 3;
  OneSampleDraws& draws = fit.draws;
  fit.mu = summarise(draws.mu = joinChains(chains, OneSampleModel::mu), hasMoments || priors.mu->family == normal);
  fit.sigma = summarise(draws.sigma = joinChains(chains, OneSampleModel::sigma), hasMoments);
  if (priors.nu) fit.nu = summarise(draws.nu.emplace(joinChains(chains, OneSampleModel::nu)), true);

  const auto sampling =
      judgeRun(sample.field, options, attempt, chains, {&fit.mu, &fit.sigma, fit.nu ? &*fit.nu : &fit.mu});
  if (!sampling) return std::nullopt;
  fit.sampling = *sampling;
  draws.ratio = fit.derive(summarise, draws.mu, draws.nu, sample.log);
  return fit;
}

Plan BayesOneSampleJob::plan(const Input& input, Count /*attempt*/) {
  const Problem checked(input);
  return planChains(input);
}

Chain BayesOneSampleJob::run(const Input& input, Task task) {
  const Problem problem(input);
  return sampleOneSample({problem.sample, problem.family}, problem.priors, input, task);
}

std::optional<BayesOneSample> BayesOneSampleJob::combine(const Input& input, Count attempt,
                                                         const std::vector<Chain>& chains) {
  const Problem problem(input);
  auto fit = fitOneSample(problem.sample, problem.priors, input, attempt, chains);
  if (fit) fit->box = problem.sample.box();
  return fit;
}

}  // namespace credence
