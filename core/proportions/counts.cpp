#include "core/proportions/counts.hpp"

namespace credence {

void checkTally(std::string_view prefix, Tally tally, Count leastTrials) {
  checkCount(text(prefix, "trials"), tally.trials, leastTrials, mostTrials);
  const std::string field = text(prefix, "successes");
  if (checkCount(field, tally.successes, 0, mostTrials) > tally.trials) {
    refuse(field, "Must be at most the number of trials, ", tally.trials, ", not ", tally.successes, ".");
  }
}

double checkShape(std::string_view field, double value, double least) {
  if (!(value >= least && value <= mostTrials)) {
    refuse(field, "Must be from ", least, " to ", mostTrials, ", not ", value, ".");
  }
  return value;
}

double tailOf(double level, Alternative alternative) {
  const double tail = tailShare(1 - checkProbability("level", level), alternative);
  if (tail > 0.4999)
    refuse("level", "Must be above ", alternative == Alternative::twoSided ? 0.001 : 0.501, ", not ", level, ".");
  return tail;
}

}  // namespace credence
