#include "core/simulation/carryover_pretest.hpp"

#include "core/crossover/contrasts.hpp"
#include "core/simulation/shape.hpp"

namespace credence {
namespace {

constexpr Count pointsKept = 500;
constexpr std::size_t carryoverSteps = 20;

/// The rows of sums, the last of them one for each amount of carryover; and the rows kept.
enum : std::size_t { sizeRow, powerRow, byCarryover };
enum : std::size_t { carryoverT, firstPeriodT, carryoverError, firstPeriodError, crossoverError };

/// Up to four standard errors, by when the pre-test nearly always rejects.
double carryoverAt(const CarryoverPretestInput& input, std::size_t step) {
  return 4 * std::sqrt(8 * (1 + input.rho) / input.n) * step / carryoverSteps;
}

SequenceSummary drawSequence(Count subjects, double rho, QuickRandom& random) {
  Numbers first(subjects);
  Numbers second(subjects);
  random.fillNormal(first);
  random.fillNormal(second);
  const double unexplained = std::sqrt(1 - rho * rho);
  for (Count i = 0; i < subjects; ++i) second[i] = rho * first[i] + unexplained * second[i];
  return summariseSequence(first, second);
}

}  // namespace

StudySize CarryoverPretestSimulation::check(const Input& input) {
  const double n = checkCount("n", input.n, 4, mostTrialSubjects);
  checkBetween("rho", input.rho, -0.999, 0.999);
  checkBetween("delta", input.delta, -1e6, 1e6);
  checkBetween("carryover", input.carryover, -1e6, 1e6);
  checkProbability("alpha", input.alpha);
  checkProbability("pretestAlpha", input.pretestAlpha);
  return {2 * n, 1 + n / 50};
}

void CarryoverPretestSimulation::simulate(const Input& input, StudyBlock block, QuickRandom& random,
                                          StudyTally& tally) {
  const double critical = criticalT(input.n - 2.0, input.alpha);
  const double pretestCritical = criticalT(input.n - 2.0, input.pretestAlpha);
  for (Count study = block.first; study < block.end; ++study) {
    const SequenceSummary ab = drawSequence(input.n - input.n / 2, input.rho, random);
    const CrossoverContrasts noise = crossoverContrasts(ab, drawSequence(input.n / 2, input.rho, random));
    // True effects move the estimates and leave the standard errors, so one draw serves for all of them.
    const auto t = [](const Contrast& contrast, double effect) { return (contrast.estimate + effect) / contrast.se; };
    const auto analyse = [&](std::size_t row, double delta, double carryover) {
      addTwoStage(tally, row,
                  {std::abs(t(noise.carryover, carryover)) > pretestCritical,
                   std::abs(t(noise.treatment, delta - carryover / 2)) > critical,
                   std::abs(t(noise.firstPeriod, delta)) > critical});
    };
    analyse(sizeRow, 0, input.carryover);
    analyse(powerRow, input.delta, input.carryover);
    for (std::size_t step = 0; step <= carryoverSteps; ++step) analyse(byCarryover + step, 0, carryoverAt(input, step));
    if (study < pointsKept) {
      tally.keep(carryoverT, t(noise.carryover, input.carryover));
      tally.keep(firstPeriodT, t(noise.firstPeriod, 0));
    }
    if (study < mostPlotted) {
      tally.keep(carryoverError, noise.carryover.estimate);
      tally.keep(firstPeriodError, noise.firstPeriod.estimate);
      tally.keep(crossoverError, noise.treatment.estimate);
    }
  }
}

CarryoverPretest CarryoverPretestSimulation::summarise(const Input& input, const StudyTally& tally) {
  CarryoverPretest result{{reportOf("A carryover test, then the crossover or the first-period t-test", input, tally),
                           twoStageRates(tally, sizeRow), twoStageRates(tally, powerRow)}};
  for (std::size_t step = 0; step <= carryoverSteps; ++step) {
    result.carryovers.push_back(carryoverAt(input, step));
    result.sizeByCarryover.push_back(twoStageRates(tally, byCarryover + step));
  }
  for (const auto& [name, row] : {std::pair{"firstPeriod", firstPeriodError}, {"crossover", crossoverError}}) {
    if (const auto rho = correlationAboutZero(tally.keptIn(carryoverError), tally.keptIn(row))) {
      result.correlation.emplace_back(name, *rho);
    }
  }
  result.firstStatistics = {tally.kept[carryoverT], tally.kept[firstPeriodT]};
  result.criticalT = criticalT(input.n - 2.0, input.alpha);
  result.pretestCriticalT = criticalT(input.n - 2.0, input.pretestAlpha);
  return result;
}

}  // namespace credence
