#pragma once
// The observed and fitted distributions of each condition, for plots.

#include "core/numerics/inference.hpp"
#include "core/ordinal/study.hpp"

namespace credence {

/// Its rows are those whose predictors are nearer to its values than to any other condition's.
struct OrdinalCondition {
  PredictorValue value;
  /// The value of the predictor `by`.
  std::optional<PredictorValue> within;
  Count n = 0;
  /// At each level of `grid`: the share of the rows that reach it, and the fit's average for the same rows.
  Numbers observed;
  Numbers fitted;
  /// The logit of the observed P(Y ≤ x), where it is finite. Under proportional odds these curves are parallel.
  Curve logits;
};
BOOST_DESCRIBE_STRUCT(OrdinalCondition, (), (value, within, n, observed, fitted, logits))

struct OrdinalDistributions {
  /// The outcome's levels, or an even spread of them if they are many.
  Numbers grid;
  std::vector<OrdinalCondition> conditions;
};
BOOST_DESCRIBE_STRUCT(OrdinalDistributions, (), (grid, conditions))

OrdinalDistributions distributionsOf(const OrdinalStudy& study, const OrdinalFit& fit);

}  // namespace credence
