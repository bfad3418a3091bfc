#pragma once
// Questions put to draws that are already there.

#include "core/api/input.hpp"

namespace credence {

/// That a quantity is above a value, below one, or between two.
struct DrawsWithin {
  /// Chain after chain.
  Numbers draws;
  std::optional<double> above;
  std::optional<double> below;
};
BOOST_DESCRIBE_STRUCT(DrawsWithin, (), (draws, above, below))

struct PosteriorProbabilityInput {
  /// About quantities of one run. All must hold at once.
  std::vector<DrawsWithin> conditions;
  Count chains = 4;
};
BOOST_DESCRIBE_STRUCT(PosteriorProbabilityInput, (), (conditions, chains))

struct PosteriorProbability {
  double probability = 0;
  /// The Monte Carlo standard error, from the effective sample size of the event itself. 0 if no draw differs.
  double mcse = 0;
};
BOOST_DESCRIBE_STRUCT(PosteriorProbability, (), (probability, mcse))

PosteriorProbability posteriorProbability(const PosteriorProbabilityInput& input);

/// The share of the draws above a value.
double shareAbove(const Numbers& draws, double value);

}  // namespace credence
