#pragma once
// The t contrasts of a continuous AB/BA trial (Hills and Armitage 1979). Nothing here checks its input or throws.

#include "core/means/group.hpp"
#include "core/means/t_test.hpp"

namespace credence {

/// Of one sequence's complete subjects.
struct SequenceSummary {
  Group period1;
  Group period2;
  /// Period 1 − period 2, and period 1 + period 2.
  Group difference;
  Group total;
};
BOOST_DESCRIBE_STRUCT(SequenceSummary, (), (period1, period2, difference, total))

/// Of one or more subjects, with no missing value. `log` says that the values are logarithms.
SequenceSummary summariseSequence(const Numbers& period1, const Numbers& period2, bool log = false);

struct CrossoverContrasts {
  /// A − B, and period 1 − period 2, each adjusted for the other. Their `sd` is the within-subject SD.
  Contrast treatment;
  Contrast period;
  /// The carryover of A − that of B, from the subjects' totals.
  Contrast carryover;
  /// A − B in period 1 alone, as in a parallel trial.
  Contrast firstPeriod;
};

/// Needs three subjects in all. `pValueOf` and `limitsOf` take the contrasts.
CrossoverContrasts crossoverContrasts(const SequenceSummary& ab, const SequenceSummary& ba);

/// It is 0 where the subjects' totals vary less than their differences do.
double betweenSubjectSd(const CrossoverContrasts& contrasts);

}  // namespace credence
