#pragma once
// What every sampled analysis shares as a job: its options, its attempts, and the verdict on its chains.

#include <span>

#include "core/api/job.hpp"
#include "core/mcmc/posterior.hpp"

namespace credence {

struct SamplingOptions {
  Count chains = 4;
  /// For each chain.
  Count draws = 10'000;
  Count seed = 1;
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(SamplingOptions, (), (chains, draws, seed, level))

struct ChainSettings {
  Count warmup = 0;
  Count draws = 0;
  /// Transitions for each draw kept.
  Count thin = 1;
  double targetAcceptance = 0;
};
BOOST_DESCRIBE_STRUCT(ChainSettings, (), (warmup, draws, thin, targetAcceptance))

/// Each attempt after the first adapts for longer, takes smaller steps and runs further.
ChainSettings chainSettings(const SamplingOptions& options, Count attempt);

/// Checks the options. A task is one chain.
Plan planChains(const SamplingOptions& options);

struct Chain {
  /// One list of draws for each quantity that the model reports.
  std::vector<Numbers> draws;
  Count divergences = 0;
  Count steps = 0;
};
BOOST_DESCRIBE_STRUCT(Chain, (), (draws, divergences, steps))

/// One quantity's draws, chain after chain.
Numbers joinChains(std::span<const Chain> chains, std::size_t quantity);

struct SamplingReport : ChainSettings {
  Count chains = 0;
  Count seed = 0;
  Count attempts = 0;
  Count divergences = 0;
  Count leapfrogSteps = 0;
  /// The worst over all quantities.
  double rhat = 0;
  double essBulk = infinity;
  double essTail = infinity;
};
BOOST_DESCRIBE_STRUCT(SamplingReport, (ChainSettings),
                      (chains, seed, attempts, divergences, leapfrogSteps, rhat, essBulk, essTail))

/// The report on a run that can be trusted; empty if it needs another attempt. Refuses `field` after the last one.
std::optional<SamplingReport> judgeRun(std::string_view field, const SamplingOptions& options, Count attempt,
                                       std::span<const Chain> chains,
                                       std::initializer_list<const Diagnostics*> quantities);

}  // namespace credence
