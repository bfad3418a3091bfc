#pragma once
// What a normal prior on a mean is worth in subjects, when the data's SD is known.

#include "core/numerics/inference.hpp"

namespace credence {

struct PriorWorthInput {
  Count n = required;
  double mean = required;
  double sd = required;
  double priorMean = 0;
  double priorSd = required;
  /// The question is whether the true mean is above this.
  double cut = 0;
  /// The priors to draw `extraByN` for, by their variances. By default, this prior alone.
  std::optional<Numbers> priorVariances;
};
BOOST_DESCRIBE_STRUCT(PriorWorthInput, (), (n, mean, sd, priorMean, priorSd, cut, priorVariances))

struct PriorCost {
  double priorSd = 0;
  /// The prior's probability that the true mean is more than one SD of the data above the cut.
  double priorAboveOneSd = 0;
  std::optional<double> extraN;
  /// It leaves out the sizes at which `extraN` is undefined.
  Curve extraByN;
};
BOOST_DESCRIBE_STRUCT(PriorCost, (), (priorSd, priorAboveOneSd, extraN, extraByN))

struct PriorWorth {
  std::string method;
  double posteriorMean = 0;
  double posteriorSd = 0;
  /// The probability that the true mean is above the cut, with this prior and with a flat one.
  double above = 0;
  double aboveFlat = 0;
  /// The subjects whose mean would be as precise as the prior.
  double priorN = 0;
  /// The size that gives the same probability under a flat prior. None does if the prior reverses the conclusion.
  std::optional<double> equivalentN;
  /// The further subjects, with the same mean, that this prior needs to match a flat one; below 0 if it saves some.
  std::optional<double> extraN;
  std::vector<PriorCost> costs;
  /// Densities of the true mean.
  Curve prior;
  Curve posterior;
  Curve posteriorFlat;
};
BOOST_DESCRIBE_STRUCT(PriorWorth, (),
                      (method, posteriorMean, posteriorSd, above, aboveFlat, priorN, equivalentN, extraN, costs, prior,
                       posterior, posteriorFlat))

PriorWorth priorWorth(const PriorWorthInput& input);

}  // namespace credence
