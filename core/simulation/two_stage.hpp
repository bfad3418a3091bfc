#pragma once
// The bookkeeping of a procedure in which a pre-test chooses between two tests.

#include "core/simulation/simulation.hpp"

namespace credence {

/// How often each way of testing rejects.
struct TwoStageRates {
  /// Always the test that is used when the pre-test finds nothing.
  Rate usual;
  /// Always the other test.
  Rate fallback;
  Rate twoStage;
  /// The studies that the pre-test sends to the other test.
  Rate switched;
  /// The chosen test, among the studies sent to it.
  std::optional<Rate> whenKept;
  std::optional<Rate> whenSwitched;
};
BOOST_DESCRIBE_STRUCT(TwoStageRates, (), (usual, fallback, twoStage, switched, whenKept, whenSwitched))

struct TwoStageStudies : SimulationReport {
  /// With no true effect, and with one.
  TwoStageRates size;
  TwoStageRates power;
};
BOOST_DESCRIBE_STRUCT(TwoStageStudies, (SimulationReport), (size, power))

/// Which of the three tests of one study reject.
struct TwoStageOutcome {
  bool pretest = false;
  bool usual = false;
  bool fallback = false;
};

void addTwoStage(StudyTally& tally, std::size_t row, TwoStageOutcome outcome);
TwoStageRates twoStageRates(const StudyTally& tally, std::size_t row);

}  // namespace credence
