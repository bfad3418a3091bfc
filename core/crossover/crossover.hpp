#pragma once

#include "core/crossover/contrasts.hpp"
#include "core/crossover/trial.hpp"
#include "core/ordinal/rank_tests.hpp"

namespace credence {

/// The test options apply to the treatment effect.
struct CrossoverInput : TrialData, TTestOptions {};
BOOST_DESCRIBE_STRUCT(CrossoverInput, (TrialData, TTestOptions), ())

struct ContrastTest : Estimate {
  double se = 0;
  double t = 0;
  double df = 0;
  double p = 0;
  std::optional<Estimate> ratio;
};
BOOST_DESCRIBE_STRUCT(ContrastTest, (Estimate), (se, t, df, p, ratio))

/// Everything is on the scale of the analysis, except ratios and the treatments' means.
struct Crossover {
  /// A − B, adjusted for period.
  TTest treatment;
  /// A − B by the paired t-test, which ignores the periods.
  ContrastTest paired;
  /// Period 1 − period 2, two-sided.
  ContrastTest period;
  /// The carryover of A − that of B, two-sided. Undefined if the subjects' totals do not vary.
  std::optional<ContrastTest> carryover;
  /// Koch's test: the rank-sum test of the halved period differences. Its shift estimates A − B.
  RankSum koch;
  /// On the log scale: Koch's shift as a ratio, the 90% interval of the treatment ratio, and the within-subject
  /// coefficient of variation.
  std::optional<Estimate> kochRatio;
  std::optional<Interval> ratio90;
  std::optional<double> withinCv;
  Estimate withinSd;
  /// It is 0 where the totals vary less than the differences do.
  double betweenSd = 0;
  /// Of a subject's difference between periods: √2 × the within-subject SD.
  double differenceSd = 0;
  /// With the periods weighted equally; geometric on the log scale.
  double meanA = 0;
  double meanB = 0;
  SequenceSummary ab;
  SequenceSummary ba;
  /// Each complete subject's period 1 − period 2, or their ratio on the log scale.
  Numbers changesAb;
  Numbers changesBa;
  /// The subjects analysed, and the places, from 0, of those left out.
  Count n = 0;
  Numbers dropped;
};
BOOST_DESCRIBE_STRUCT(Crossover, (),
                      (treatment, paired, period, carryover, koch, kochRatio, ratio90, withinCv, withinSd, betweenSd,
                       differenceSd, meanA, meanB, ab, ba, changesAb, changesBa, n, dropped))

/// Refuses a trial whose complete subjects give no within-subject SD.
CrossoverContrasts checkedContrasts(const SequenceSummary& ab, const SequenceSummary& ba);

/// The classical analysis of a continuous AB/BA trial, from the subjects who have both periods.
Crossover crossover(const CrossoverInput& input);

}  // namespace credence
