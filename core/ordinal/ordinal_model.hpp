#pragma once

#include "core/ordinal/conditions.hpp"
#include "core/ordinal/wald.hpp"

namespace credence {

/// One condition against another, with the other predictors at their references.
struct OrdinalContrast {
  /// Places in `conditions`.
  Count first = 0;
  Count second = 0;
  OrdinalEffect logOddsRatio;
  Derived oddsRatio;
  std::vector<MeasureComparison> measures;
};
BOOST_DESCRIBE_STRUCT(OrdinalContrast, (), (first, second, logOddsRatio, oddsRatio, measures))

struct OrdinalSummary : OrdinalDistributions {
  std::string method;
  double level = 0;
  /// The rows used, and those left out for a missing value.
  Count n = 0;
  Count missing = 0;
  std::optional<Count> subjects;
  Count distinctValues = 0;
  double logLikelihood = 0;
  /// The likelihood-ratio test of all the predictors together. It needs independent rows.
  std::optional<TermTest> likelihoodRatio;
};
BOOST_DESCRIBE_STRUCT(OrdinalSummary, (OrdinalDistributions),
                      (method, level, n, missing, subjects, distinctValues, logLikelihood, likelihoodRatio))

struct OrdinalModel : OrdinalSummary {
  std::vector<PredictorSummary> predictors;
  Named<OrdinalEffect> coefficients;
  Named<Derived> oddsRatios;
  /// P(Y ≥ values[k + 1]) = logistic(intercepts[k] + Σ coefficient × column).
  Numbers values;
  Numbers intercepts;
  std::vector<TermTest> tests;
  std::vector<OrdinalContrast> contrasts;
};
BOOST_DESCRIBE_STRUCT(OrdinalModel, (OrdinalSummary),
                      (predictors, coefficients, oddsRatios, values, intercepts, tests, contrasts))

/// Proportional odds with an intercept for every distinct value, and a cluster sandwich if rows share subjects.
OrdinalModel ordinalModel(const OrdinalModelInput& input);

}  // namespace credence
