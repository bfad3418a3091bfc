#pragma once
// Sampling a posterior that may have several modes, as when a prior conflicts with the data or a value is far out.
//
// Chains that all start in one mode agree with each other, so no diagnostic would see that another was missed. Here
// each chain adapts to every mode that the model suspects. Space is then divided among those that matter; NUTS moves
// within a part, and a Metropolis step between parts.

#include "core/mcmc/chain.hpp"

namespace credence {

/// A model that also guesses where else the posterior may have a mode.
template <class M>
concept ModelWithRivals = ReportingModel<M> && requires(const M& model) {
  { model.rivals() } -> std::same_as<std::vector<Guess<typename M::Vector>>>;
};

/// Moves a guess uphill, one axis at a time, until it is near a mode, and narrows any spread that is far too wide.
template <Model M>
void climb(const M& model, Guess<typename M::Vector>& guess) {
  constexpr int mostSweeps = 200;
  const auto widest = guess.spread;
  auto gradient = guess.centre;
  double height = model.logDensity(guess.centre, gradient);
  bool moved = true;
  for (int sweep = 0; sweep < mostSweeps && std::exchange(moved, false); ++sweep) {
    for (Eigen::Index i = 0; i < widest.size(); ++i) {
      double& spread = guess.spread[i] = widest[i];
      for (double step = spread; step > 1e-12 * widest[i];) {
        auto next = guess.centre;
        auto nextGradient = gradient;
        next[i] += std::copysign(step, gradient[i]);
        const double gain = model.logDensity(next, nextGradient) - height;
        if (gain > 0.5) {
          guess.centre = next;
          gradient = nextGradient;
          height += gain;
          moved = true;
          step *= 2;
        } else if (gain > -8 || step > spread) {
          break;
        } else {
          step = spread /= 4;
        }
      }
    }
  }
}

template <Model M>
struct Mode {
  using Vector = typename M::Vector;

  /// Watches an adapted sampler for a while.
  void measure(Nuts<M>& sampler) {
    constexpr int transitions = 80;
    centre = spread = 0 * point.position;
    for (int i = 0; i < transitions; ++i) {
      steps += sampler.transition(stepSize).steps;
      const Vector offset = sampler.point().position - point.position;
      centre += offset / transitions;
      spread += offset.cwiseAbs2() / transitions;
      logHeight += sampler.point().logDensity / transitions;
    }
    spread = (spread - centre.cwiseAbs2()).cwiseSqrt();
    centre += point.position;
    logVolume = std::log(spread.prod());
  }

  [[nodiscard]] double logMass() const { return logHeight + logVolume; }
  /// The log density here if the mode were normal.
  [[nodiscard]] double claim(const Vector& position) const {
    return logHeight - (position - centre).cwiseQuotient(spread).squaredNorm() / 2;
  }
  [[nodiscard]] bool isSameAs(const Mode& other) const {
    const double apart = (centre - other.centre).cwiseQuotient(spread.cwiseMax(other.spread)).cwiseAbs().maxCoeff();
    return apart < 2 && std::abs(logVolume - other.logVolume) < 2;
  }

  typename Nuts<M>::Matrix factor;
  double stepSize = 0;
  typename Nuts<M>::Point point;
  Vector centre;
  Vector spread;
  double logHeight = 0;
  double logVolume = 0;
  Count steps = 0;
};

/// The distinct modes with more than about a millionth of the mass, the heaviest first. Of two adaptations to one
/// mode, the cheaper is kept.
template <Model M>
std::vector<Mode<M>> modesThatMatter(std::vector<Mode<M>> found) {
  for (Mode<M>& mode : found) {
    if (mode.logMass() > found.front().logMass() || std::isnan(found.front().logMass())) std::swap(mode, found.front());
  }
  std::vector<Mode<M>> kept{found.front()};
  for (const Mode<M>& mode : found) {
    if (!(mode.logMass() > found.front().logMass() - 14)) continue;
    const auto same = std::ranges::find_if(kept, [&](const Mode<M>& other) { return mode.isSameAs(other); });
    if (same == kept.end()) {
      kept.push_back(mode);
    } else if (mode.steps < same->steps) {
      *same = mode;
    }
  }
  return kept;
}

/// One transition within the current mode's part, then a try at the matching place in another. Each leaves the
/// posterior as it is: the first is reversible and is rejected outside the part, and the second is its own inverse.
template <Model M>
Transition moveAmong(const std::vector<Mode<M>>& modes, const M& model, Nuts<M>& sampler, Random& random) {
  const auto owner = [&](const typename M::Vector& position) {
    return std::ranges::max_element(modes, {}, [&](const Mode<M>& mode) { return mode.claim(position); }) -
           modes.begin();
  };
  auto point = sampler.point();
  const auto from = owner(point.position);
  sampler.setFactor(modes[from].factor);
  const Transition transition = sampler.transition(modes[from].stepSize);
  if (owner(sampler.point().position) == from) point = sampler.point();

  const auto to = static_cast<std::ptrdiff_t>(random.uniform() * modes.size());
  auto jumped = point;
  jumped.position =
      modes[to].centre +
      (point.position - modes[from].centre).cwiseQuotient(modes[from].spread).cwiseProduct(modes[to].spread);
  if (to != from && owner(jumped.position) == to) {
    jumped.logDensity = model.logDensity(jumped.position, jumped.gradient);
    const double logRatio = jumped.logDensity - point.logDensity + modes[to].logVolume - modes[from].logVolume;
    if (std::log(random.uniform()) < logRatio) point = jumped;
  }
  sampler.moveTo(point);
  return transition;
}

template <ModelWithRivals M>
Chain sampleAcrossModes(const M& model, const SamplingOptions& options, Task task) {
  const ChainSettings settings = chainSettings(options, task.attempt);
  Random random(options.seed, task);
  auto guesses = model.rivals();
  guesses.push_back(model.guess());

  std::vector<Mode<M>> modes;
  std::optional<Nuts<M>> sampler;
  for (auto& guess : guesses) {
    climb(model, guess);
    sampler.emplace(model, random, scatteredStart(guess, random), guess.spread.asDiagonal());
    const double stepSize = warmUp(*sampler, settings);
    modes.push_back({sampler->factor(), stepSize, sampler->point()});
    if (guesses.size() > 1) modes.back().measure(*sampler);
  }
  if (modes.size() > 1) modes = modesThatMatter(std::move(modes));
  sampler->setFactor(modes.front().factor);
  sampler->moveTo(modes.front().point);
  return keepDraws(model, *sampler, settings, [&] {
    return modes.size() == 1 ? sampler->transition(modes.front().stepSize) : moveAmong(modes, model, *sampler, random);
  });
}

}  // namespace credence
