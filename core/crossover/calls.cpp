#include "core/api/registry.hpp"
#include "core/crossover/bayes_crossover.hpp"
#include "core/crossover/binary_crossover.hpp"
#include "core/crossover/crossover.hpp"
#include "core/crossover/transition_model.hpp"
#include "core/ordinal/column_converter.hpp"

namespace credence {

Calls crossoverCalls() {
  return {
      bindCall<crossover>("crossover"),
      bindJob<BayesCrossoverJob>("bayesCrossover"),
      bindCall<carryoverSensitivity>("carryoverSensitivity", Pace::slow),
      bindCall<binaryCrossover>("binaryCrossover"),
      bindCall<transitionModel>("transitionModel"),
  };
}

}  // namespace credence
