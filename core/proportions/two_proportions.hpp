#pragma once

#include "core/proportions/beta_binomial.hpp"

namespace credence {

/// `alpha` and `beta` are the prior of each proportion.
struct TwoProportionsInput : BetaShape {
  Tally x;
  Tally y;
  Alternative alternative = Alternative::twoSided;
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(TwoProportionsInput, (BetaShape), (x, y, alternative, level))

/// What separate groups and pairs share. A ratio is 0 or infinite when a count in it is 0, and absent when it is 0/0.
struct ProportionContrast {
  /// With two-sided Wilson intervals.
  Estimate x;
  Estimate y;
  Estimate difference;
  std::optional<Estimate> oddsRatio;
  /// Without a continuity correction; absent when the data allow no contrast. One-sided, its root is a z test.
  std::optional<double> chiSquare;
  std::optional<double> pChiSquare;
};
BOOST_DESCRIBE_STRUCT(ProportionContrast, (), (x, y, difference, oddsRatio, chiSquare, pChiSquare))

/// The intervals are Newcombe's for the difference, Koopman's for the risk ratio and Cornfield's for the odds ratio.
struct TwoProportions : ProportionContrast {
  std::optional<Estimate> riskRatio;
  /// Given the margins, with exact limits, as in Fisher's test. Left out when every cell is above 200,000.
  std::optional<Estimate> conditionalOddsRatio;
  double pFisher = 0;
  /// The posterior probability that x's proportion is the larger.
  double probabilityGreater = 0;
};
BOOST_DESCRIBE_STRUCT(TwoProportions, (ProportionContrast),
                      (riskRatio, conditionalOddsRatio, pFisher, probabilityGreater))

TwoProportions twoProportions(const TwoProportionsInput& input);

/// The pairs, by which members are successes.
struct PairedProportionsInput {
  Count both = required;
  Count onlyX = required;
  Count onlyY = required;
  Count neither = required;
  Alternative alternative = Alternative::twoSided;
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(PairedProportionsInput, (), (both, onlyX, onlyY, neither, alternative, level))

/// The difference has Tango's interval. The odds ratio is onlyX / onlyY, with exact limits.
struct PairedProportions : ProportionContrast {
  Count n = 0;
  /// McNemar's exact test.
  double pExact = 0;
};
BOOST_DESCRIBE_STRUCT(PairedProportions, (ProportionContrast), (n, pExact))

PairedProportions pairedProportions(const PairedProportionsInput& input);

}  // namespace credence
