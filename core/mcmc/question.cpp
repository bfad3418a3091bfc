#include "core/mcmc/question.hpp"

#include "core/mcmc/convergence.hpp"

namespace credence {
namespace {

using Flags = std::vector<std::uint8_t>;

/// Clears `holds` at each draw that fails the condition.
void apply(const std::string& field, const DrawsWithin& condition, Flags& holds) {
  const double above = condition.above.value_or(-infinity);
  const double below = condition.below.value_or(infinity);
  if (!(above < below)) refuse(field + ".below", "Must be above the lower limit, ", above, ", not ", below, ".");
  if (condition.draws.size() != holds.size()) {
    refuse(field + ".draws", "Must have ", holds.size(), " draws, as the first has, not ", condition.draws.size(), ".");
  }
  for (std::size_t i = 0; i < holds.size(); ++i) {
    const double draw = condition.draws[i];
    if (std::isnan(draw)) refuse(text(field, ".draws[", i, "]"), "A draw cannot be missing.");
    holds[i] &= (draw > above || !condition.above) && (draw < below || !condition.below);
  }
}

}  // namespace

PosteriorProbability posteriorProbability(const PosteriorProbabilityInput& input) {
  checkCount("conditions", std::ssize(input.conditions), 1, 100);
  const Count chains = checkCount("chains", input.chains, 1, 1000);
  const Count size = std::ssize(input.conditions.front().draws);
  if (size % chains != 0 || size < 8 * chains) {
    refuse("chains", size, " draws do not form ", chains, " equal chains of at least 8.");
  }
  Flags holds(size, 1);
  for (std::size_t i = 0; i < input.conditions.size(); ++i)
    apply(text("conditions[", i, "]"), input.conditions[i], holds);

  const double probability = static_cast<double>(std::ranges::count(holds, 1)) / size;
  const Flags halves = splitChains(holds, chains);
  const EventChains events(2 * chains, size / chains / 2, [&](std::size_t i) { return halves[i] > 0; });
  return {probability, std::sqrt(probability * (1 - probability) / std::max(1.0, events.effectiveSize()))};
}

double shareAbove(const Numbers& draws, double value) {
  return static_cast<double>(std::ranges::count_if(draws, [=](double draw) { return draw > value; })) / draws.size();
}

}  // namespace credence
