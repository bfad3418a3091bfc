#include "core/simulation/coverage.hpp"

#include "core/simulation/growing_sample.hpp"

namespace credence {
namespace {

constexpr Count largestSample = 10'000'000;
constexpr Count intervalsKept = 100;

/// The rows of sums, with a column for each size, and the rows kept.
enum : std::size_t { tooHigh, tooLow };
enum : std::size_t { means, margins };

Count lastSize(const CoverageInput& input) { return std::max(input.n, input.largestN.value_or(0)); }

/// 2, 5, 10, 20 and so on, with n and the last size in their places.
std::vector<Count> sizesOf(const CoverageInput& input) {
  std::vector<Count> sizes;
  Count round = 2;
  for (int step = 0; sizes.empty() || sizes.back() < lastSize(input); ++step) {
    for (const Count size : {std::min(input.n, round), std::min(lastSize(input), round)}) {
      if (sizes.empty() || size > sizes.back()) sizes.push_back(size);
    }
    round = step % 3 == 0 ? round * 5 / 2 : round * 2;
  }
  return sizes;
}

}  // namespace

StudySize CoverageSimulation::check(const Input& input) {
  checkPopulation(input);
  checkCount("n", input.n, 2, largestSample);
  if (input.largestN) checkCount("largestN", *input.largestN, 2, largestSample);
  checkProbability("level", input.level);
  const auto values = static_cast<double>(lastSize(input));
  return {values, 0.3 + values / 100};
}

void CoverageSimulation::simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally) {
  const std::vector<Count> sizes = sizesOf(input);
  Numbers critical(sizes.size());
  for (std::size_t k = 0; k < sizes.size(); ++k) critical[k] = criticalT(sizes[k] - 1.0, 1 - input.level);
  const double truth = meanOf(input);
  GrowingSample sample(input);
  for (Count study = block.first; study < block.end; ++study) {
    sample.restart();
    for (std::size_t k = 0; k < sizes.size(); ++k) {
      const Contrast mean = sample.growTo(sizes[k], random);
      const double margin = critical[k] * mean.se;
      if (mean.estimate - margin > truth) tally.add(tooHigh, k);
      if (mean.estimate + margin < truth) tally.add(tooLow, k);
      if (study < intervalsKept && sizes[k] == input.n) {
        tally.keep(means, mean.estimate);
        tally.keep(margins, margin);
      }
    }
  }
}

Coverage CoverageSimulation::summarise(const Input& input, const StudyTally& tally) {
  Coverage result{reportOf("Coverage of the one-sample t interval", input, tally), meanOf(input),
                  (1 - input.level) / 2};
  const auto studies = static_cast<double>(tally.studies);
  for (const Count n : sizesOf(input)) {
    const std::size_t k = result.byN.size();
    const double covered = studies - tally.sum(tooHigh, k) - tally.sum(tooLow, k);
    result.byN.push_back({n, tally.rate(tooHigh, k), tally.rate(tooLow, k), *rateOf(covered, studies)});
    if (n == input.n) result.monteCarlo = result.byN.back();
  }
  result.lowerLimitTooHigh = result.monteCarlo.lowerLimitTooHigh.estimate;
  result.upperLimitTooLow = result.monteCarlo.upperLimitTooLow.estimate;
  result.coverage = result.monteCarlo.coverage.estimate;
  for (std::size_t i = 0; i < tally.kept[means].size(); ++i) {
    const double mean = tally.kept[means][i];
    result.firstIntervals.push_back({mean, mean - tally.kept[margins][i], mean + tally.kept[margins][i]});
  }
  return result;
}

}  // namespace credence
