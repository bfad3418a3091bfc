#include "core/simulation/simulation.hpp"

#include "core/means/t_test.hpp"
#include "core/numerics/lanes.hpp"
#include "core/numerics/random.hpp"

namespace credence {
namespace {

constexpr Count mostStudies = 100'000'000;
constexpr double mostValues = 1e11;
/// Long beside a message to a worker, and short beside a frame.
constexpr double microsecondsPerBlock = 10'000;

Count blockLength(StudySize size) { return static_cast<Count>(std::ceil(microsecondsPerBlock / size.microseconds)); }

}  // namespace

Plan planBlocks(const SimulationOptions& options, StudySize size) {
  checkCount("seed", options.seed, 0, largestSeed);
  checkCount("studies", options.studies, 1, mostStudies);
  const double most = std::floor(mostValues / size.values);
  if (static_cast<double>(options.studies) > most) {
    refuse("studies", "Must be at most ", most, " for studies of this size, not ", options.studies, ".");
  }
  return {.tasks = (options.studies - 1) / blockLength(size) + 1, .streams = true};
}

StudyBlock blockAt(const SimulationOptions& options, StudySize size, Count index) {
  return {index * blockLength(size), std::min(options.studies, (index + 1) * blockLength(size))};
}

SimulationReport reportOf(std::string_view method, const SimulationOptions& options, const StudyTally& tally) {
  return {{tally.studies, options.seed}, std::string(method)};
}

double checkBetween(std::string_view field, double value, double least, double most) {
  if (!(value >= least && value <= most)) refuse(field, "Must be from ", least, " to ", most, ", not ", value, ".");
  return value;
}

void checkLogOdds(std::string_view field, const Numbers& effects, std::size_t size) {
  if (effects.size() != size) refuse(field, "Needs ", size, " values, but has ", effects.size(), ".");
  for (std::size_t i = 0; i < size; ++i) checkBetween(text(field, "[", i, "]"), effects[i], -20, 20);
}

Estimate withMonteCarloError(double mean, double variance) {
  const double margin = 1.959963984540054 * std::sqrt(std::max(0.0, variance));
  return {mean, mean - margin, mean + margin};
}

std::optional<double> correlationAboutZero(std::span<const double> a, std::span<const double> b) {
  const double scale = std::sqrt(dotProduct(a, a) * dotProduct(b, b));
  if (scale == 0) return std::nullopt;
  return dotProduct(a, b) / scale;
}

double criticalT(double df, double alpha) { return limitsOf({.se = 1, .df = df}, alpha / 2).upper; }

}  // namespace credence
