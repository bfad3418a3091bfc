#pragma once
// Looking at accumulating data, with a P-value and with a posterior probability (BBR 5.3, 5.12.5).

#include "core/simulation/simulation.hpp"

namespace credence {

/// Observations are normal with an SD of 1.
struct LooksInput : SimulationOptions {
  Count looks = required;
  /// New observations before each look.
  Count perLook = 10;
  double alpha = 0.05;
  /// Of the analyst's normal prior for the mean, which is centred on 0.
  double priorSd = 0.5;
  /// Of the true means; by default the prior is right.
  std::optional<double> trueSd;
  /// The Bayesian stops once the probability that the mean is above 0 reaches this.
  double threshold = 0.95;
};
BOOST_DESCRIBE_STRUCT(LooksInput, (SimulationOptions), (looks, perLook, alpha, priorSd, trueSd, threshold))

struct Calibration {
  /// The mean posterior probability of these studies when they ended.
  double claimed = 0;
  /// The share of them whose true mean is above 0.
  Rate actual;
};
BOOST_DESCRIBE_STRUCT(Calibration, (), (claimed, actual))

struct Looks : SimulationReport {
  /// With a true mean of 0: the share of studies with P below alpha at any look, and by each look.
  Rate size;
  std::vector<Rate> sizeByLook;
  Rate sizeAtLastLook;
  /// With a true mean of 0: the share in which the Bayesian stops.
  Rate stoppedUnderNull;
  /// With true means that vary: the share in which the Bayesian stops, and how right those claims are.
  Rate stopped;
  std::optional<Calibration> whenStopped;
  /// All the studies, in tenths of their final probability. Empty tenths are left out.
  std::vector<Calibration> calibration;
  /// The P-value at each look of the first few studies with a true mean of 0.
  std::vector<Numbers> firstPaths;
};
BOOST_DESCRIBE_STRUCT(Looks, (SimulationReport),
                      (size, sizeByLook, sizeAtLastLook, stoppedUnderNull, stopped, whenStopped, calibration,
                       firstPaths))

struct LooksSimulation {
  using Input = LooksInput;
  using Result = Looks;
  static StudySize check(const Input& input);
  static void simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally);
  static Result summarise(const Input& input, const StudyTally& tally);
};

}  // namespace credence
