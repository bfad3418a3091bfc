#pragma once
// A simulation as a streaming job. A task is one block of studies with its own random stream. A simulation provides:
//   static StudySize check(const Input&)                          refuses a bad design
//   static void simulate(const Input&, StudyBlock, QuickRandom&, StudyTally&)
//   static Result summarise(const Input&, const StudyTally&)           of however many studies the tally holds

#include "core/api/job.hpp"
#include "core/simulation/quick_random.hpp"
#include "core/simulation/tally.hpp"

namespace credence {

struct SimulationOptions {
  Count studies = 10'000;
  Count seed = 1;
};
BOOST_DESCRIBE_STRUCT(SimulationOptions, (), (studies, seed))

/// In an early result, `studies` counts those that are done.
struct SimulationReport : SimulationOptions {
  std::string method;
};
BOOST_DESCRIBE_STRUCT(SimulationReport, (SimulationOptions), (method))

struct StudySize {
  /// How many values one study draws.
  double values = 0;
  /// A rough guess, from which blocks are sized. Changing it changes what a seed gives.
  double microseconds = 0;
};

/// The studies numbered from `first` up to, but not including, `end`.
struct StudyBlock {
  Count first = 0;
  Count end = 0;
};

Plan planBlocks(const SimulationOptions& options, StudySize size);
StudyBlock blockAt(const SimulationOptions& options, StudySize size, Count index);
SimulationReport reportOf(std::string_view method, const SimulationOptions& options, const StudyTally& tally);

/// From `least` to `most`, both included.
double checkBetween(std::string_view field, double value, double least, double most);

/// A list of `size` effects on the log odds.
void checkLogOdds(std::string_view field, const Numbers& effects, std::size_t size);

inline constexpr Count mostTrialSubjects = 1'000'000;

/// A mean over studies with its 95% Monte Carlo interval, from the variance of that mean.
Estimate withMonteCarloError(double mean, double variance);

/// Of values whose means are known to be 0. Empty if either list is all zeros.
std::optional<double> correlationAboutZero(std::span<const double> a, std::span<const double> b);

/// The size of t beyond which the two-sided P is below `alpha`.
double criticalT(double df, double alpha);

template <class Simulation>
struct SimulationJob {
  using Input = typename Simulation::Input;
  using Result = typename Simulation::Result;
  using Part = StudyTally;

  static Plan plan(const Input& input, Count /*attempt*/) { return planBlocks(input, Simulation::check(input)); }

  static StudyTally run(const Input& input, Task task) {
    const StudyBlock block = blockAt(input, Simulation::check(input), task.index);
    QuickRandom random(input.seed, task);
    StudyTally tally{.studies = block.end - block.first};
    Simulation::simulate(input, block, random, tally);
    return tally;
  }

  static StudyTally merge(const std::vector<StudyTally>& parts) { return mergeTallies(parts); }

  static std::optional<Result> combine(const Input& input, Count /*attempt*/, const std::vector<StudyTally>& parts) {
    return Simulation::summarise(input, merge(parts));
  }
};

}  // namespace credence
