#include "core/api/registry.hpp"
#include "core/simulation/binomial_coverage.hpp"
#include "core/simulation/carryover_pretest.hpp"
#include "core/simulation/coverage.hpp"
#include "core/simulation/crossover.hpp"
#include "core/simulation/looks.hpp"
#include "core/simulation/normality_pretest.hpp"
#include "core/simulation/paired.hpp"
#include "core/simulation/transition.hpp"

namespace credence {

Calls simulationCalls() {
  return {
      bindJob<SimulationJob<CoverageSimulation>>("simulateCoverage"),
      bindCall<binomialCoverage>("binomialCoverage"),
      bindJob<SimulationJob<PairedSimulation>>("simulatePaired"),
      bindJob<SimulationJob<TransitionSimulation>>("simulateTransition"),
      bindJob<SimulationJob<CrossoverSimulation>>("simulateCrossover"),
      bindJob<SimulationJob<CarryoverPretestSimulation>>("simulateCarryoverPretest"),
      bindJob<SimulationJob<NormalityPretestSimulation>>("simulateNormalityPretest"),
      bindJob<SimulationJob<LooksSimulation>>("simulateLooks"),
  };
}

}  // namespace credence
