#include "core/simulation/two_stage.hpp"

namespace credence {
namespace {

/// A column's bits say which tests rejected.
enum : std::size_t { pretest = 1, usual = 2, fallback = 4, outcomes = 8 };

}  // namespace

void addTwoStage(StudyTally& tally, std::size_t row, TwoStageOutcome outcome) {
  tally.add(row, outcome.pretest * pretest + outcome.usual * usual + outcome.fallback * fallback);
}

TwoStageRates twoStageRates(const StudyTally& tally, std::size_t row) {
  const auto rejecting = [&](std::size_t tests) {
    double count = 0;
    for (std::size_t column = 0; column < outcomes; ++column) {
      if ((column & tests) == tests) count += tally.sum(row, column);
    }
    return count;
  };
  const double all = rejecting(0);
  const double switched = rejecting(pretest);
  const double byUsual = rejecting(usual) - rejecting(usual | pretest);
  const double byFallback = rejecting(fallback | pretest);
  return {*rateOf(rejecting(usual), all), *rateOf(rejecting(fallback), all), *rateOf(byUsual + byFallback, all),
          *rateOf(switched, all),         rateOf(byUsual, all - switched),   rateOf(byFallback, switched)};
}

}  // namespace credence
