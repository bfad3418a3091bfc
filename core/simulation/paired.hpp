#pragma once
// Four tests of paired data on the same simulated studies (Harrell, Ordinal Models for Paired Data).

#include "core/api/convert.hpp"
#include "core/simulation/simulation.hpp"

namespace credence {

BOOST_DEFINE_ENUM_CLASS(PairTransform, none, exp)

/// Before the transform, the members of a pair are normal with SDs of 1, and their means differ by δ.
struct PairedStudyInput : SimulationOptions {
  Count n = required;
  double rho = 0.5;
  PairTransform transform = PairTransform::none;
  /// How many of the `studies` have δ = 0: by default an eighth. They are spread evenly among the rest.
  std::optional<Count> nullStudies;
  /// The rest draw δ from a normal distribution. Given `delta` alone, δ is fixed; given neither, its SD is 0.4.
  std::optional<double> delta;
  std::optional<double> deltaSd;
  double alpha = 0.05;
};
BOOST_DESCRIBE_STRUCT(PairedStudyInput, (SimulationOptions), (n, rho, transform, nullStudies, delta, deltaSd, alpha))

struct PairedMethod {
  /// Among the null studies, and among the rest.
  std::optional<Rate> alpha;
  std::optional<Rate> power;
  /// Studies without a finite estimate or a standard error. They count as P = 1.
  Count failed = 0;
  /// The fitted power at each of the `deltas`. Empty where δ is fixed or the studies are too few.
  std::vector<Estimate> curve;
};
BOOST_DESCRIBE_STRUCT(PairedMethod, (), (alpha, power, failed, curve))

/// The methods are t, ordinal, signedRank and rankDifference, and two of them make a key such as tOrdinal.
struct PairedStudies : SimulationReport {
  Count nullStudies = 0;
  Named<double> alpha;
  Named<double> power;
  Named<double> spearman;
  /// All of the studies, up to a limit.
  Count spearmanStudies = 0;
  Numbers deltas;
  Named<PairedMethod> methods;
};
BOOST_DESCRIBE_STRUCT(PairedStudies, (SimulationReport),
                      (nullStudies, alpha, power, spearman, spearmanStudies, deltas, methods))

struct PairedSimulation {
  using Input = PairedStudyInput;
  using Result = PairedStudies;
  static StudySize check(const Input& input);
  static void simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally);
  static Result summarise(const Input& input, const StudyTally& tally);
};

}  // namespace credence
