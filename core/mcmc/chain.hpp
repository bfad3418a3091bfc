#pragma once

#include "core/mcmc/adaptation.hpp"
#include "core/mcmc/nuts.hpp"
#include "core/mcmc/sampling.hpp"

namespace credence {

/// A model that also turns a position into the list of quantities to keep.
template <class M>
concept ReportingModel = Model<M> && requires(const M& model, const typename M::Vector& position) {
  { model.quantities(position) } -> std::ranges::sized_range;
};

template <Model M>
auto factorFor(const Eigen::MatrixXd& draws, const Eigen::MatrixXd& gradients) {
  if constexpr (HasDiagonalMetric<M>) {
    return diagonalFactor(draws, gradients);
  } else {
    return covarianceFactor(draws, gradients);
  }
}

/// Adapts the metric after a quarter and after two thirds of the warm-up. Returns the step size to sample with.
template <Model M>
double warmUp(Nuts<M>& sampler, const ChainSettings& settings) {
  const Eigen::Index dimensions = sampler.point().position.size();
  double stepSize = 0.5;
  Count done = 0;
  for (const Count end : {settings.warmup / 4, settings.warmup * 2 / 3, settings.warmup}) {
    const Count length = end - done;
    Eigen::MatrixXd draws(dimensions, length);
    Eigen::MatrixXd gradients(dimensions, length);
    StepSizeTuner tuner(stepSize, settings.targetAcceptance);
    for (Count i = 0; i < length; ++i) {
      tuner.learn(sampler.transition(tuner.current()).acceptance);
      draws.col(i) = sampler.point().position;
      gradients.col(i) = sampler.point().gradient;
    }
    stepSize = tuner.settled();
    if (end == settings.warmup) break;
    // The chain spends the start of its first window finding the posterior.
    const Count usable = done == 0 ? length * 2 / 3 : length;
    if (auto factor = factorFor<M>(draws.rightCols(usable), gradients.rightCols(usable))) {
      sampler.setFactor(*factor);
      stepSize = std::max(stepSize, 0.5);
    }
    done = end;
  }
  return stepSize;
}

/// Chains start further apart than the posterior is wide, so that R-hat can tell if they fail to meet.
template <class Vector>
Vector scatteredStart(const Guess<Vector>& guess, Random& random) {
  Vector start = guess.centre;
  for (Eigen::Index i = 0; i < start.size(); ++i) start[i] += guess.spread[i] * (4 * random.uniform() - 2);
  return start;
}

/// `move` makes one transition of the adapted sampler.
template <ReportingModel M, class Move>
Chain keepDraws(const M& model, const Nuts<M>& sampler, const ChainSettings& settings, Move move) {
  const auto& position = sampler.point().position;
  Chain chain{std::vector<Numbers>(std::size(model.quantities(position)), Numbers(settings.draws))};
  for (Count draw = 0; draw < settings.draws; ++draw) {
    for (Count i = 0; i < settings.thin; ++i) {
      const Transition transition = move();
      chain.divergences += transition.diverged;
      chain.steps += transition.steps;
    }
    auto list = chain.draws.begin();
    for (const double value : model.quantities(position)) (*list++)[draw] = value;
  }
  return chain;
}

template <ReportingModel M>
Chain sampleChain(const M& model, const SamplingOptions& options, Task task) {
  const ChainSettings settings = chainSettings(options, task.attempt);
  Random random(options.seed, task);
  const auto guess = model.guess();
  Nuts<M> sampler(model, random, scatteredStart(guess, random), guess.spread.asDiagonal());
  const double stepSize = warmUp(sampler, settings);
  return keepDraws(model, sampler, settings, [&] { return sampler.transition(stepSize); });
}

}  // namespace credence
