#include "core/mcmc/sampling.hpp"

#include <array>

#include "core/numerics/random.hpp"

namespace credence {
namespace {

constexpr Count mostDraws = 2'000'000;

// The limits of Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021).
constexpr double rhatLimit = 1.01;
constexpr double leastEss = 400;

/// `draws` is the least total over all chains.
constexpr std::array<ChainSettings, 3> attempts{{
    {.warmup = 150, .draws = 0, .thin = 1, .targetAcceptance = 0.8},
    {.warmup = 600, .draws = 4000, .thin = 1, .targetAcceptance = 0.95},
    {.warmup = 2000, .draws = 4000, .thin = 3, .targetAcceptance = 0.995},
}};

/// Why the run cannot be trusted, if it cannot.
std::optional<std::string> faultOf(const SamplingReport& report) {
  const double ess = std::min(report.essBulk, report.essTail);
  if (!(report.rhat < rhatLimit)) {
    return text("its chains disagree (R-hat ", std::ceil(report.rhat * 1000) / 1000, ", limit ", rhatLimit, ")");
  }
  if (!(ess >= leastEss)) return text("its effective sample size is ", std::floor(ess), ", below ", leastEss);
  if (report.divergences > 0) return text(report.divergences, " of its transitions diverged");
  return std::nullopt;
}

}  // namespace

ChainSettings chainSettings(const SamplingOptions& options, Count attempt) {
  ChainSettings settings = attempts.at(attempt);
  settings.draws = std::max(options.draws, settings.draws / options.chains);
  return settings;
}

Plan planChains(const SamplingOptions& options) {
  checkCount("chains", options.chains, 1, 32);
  checkCount("draws", options.draws, 20, mostDraws / options.chains);
  checkCount("seed", options.seed, 0, largestSeed);
  checkProbability("level", options.level);
  return {options.chains};
}

Numbers joinChains(std::span<const Chain> chains, std::size_t quantity) {
  Numbers joined;
  joined.reserve(chains.size() * chains.front().draws[quantity].size());
  for (const Chain& chain : chains) joined.append_range(chain.draws[quantity]);
  return joined;
}

std::optional<SamplingReport> judgeRun(std::string_view field, const SamplingOptions& options, Count attempt,
                                       std::span<const Chain> chains,
                                       std::initializer_list<const Diagnostics*> quantities) {
  SamplingReport report{chainSettings(options, attempt), options.chains, options.seed, attempt + 1};
  for (const Chain& chain : chains) {
    report.divergences += chain.divergences;
    report.leapfrogSteps += chain.steps;
  }
  for (const Diagnostics* quantity : quantities) {
    report.rhat = std::max(report.rhat, quantity->rhat);
    report.essBulk = std::min(report.essBulk, quantity->essBulk);
    report.essTail = std::min(report.essTail, quantity->essTail);
  }
  const auto fault = faultOf(report);
  if (!fault) return report;
  if (report.attempts < std::ssize(attempts)) return std::nullopt;
  refuse(field, "No summary is given, because after ", report.attempts,
         " attempts the sampler still cannot be trusted: ", *fault,
         ". The usual causes are a prior that conflicts with the data, and very few distinct values.");
}

}  // namespace credence
