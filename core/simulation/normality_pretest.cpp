#include "core/simulation/normality_pretest.hpp"

#include "core/means/two_sample_t.hpp"
#include "core/numerics/order.hpp"
#include "core/ordinal/hodges_lehmann.hpp"
#include "core/ordinal/rank_statistics.hpp"
#include "core/simulation/shapiro_wilk.hpp"

namespace credence {
namespace {

enum : std::size_t { unshifted, shifted };

/// Without ties the rank-sum P falls as U leaves its mean, so the studies already tested settle nearly all the rest.
class RankSumVerdicts {
 public:
  explicit RankSumVerdicts(double alpha) : alpha_(alpha) {}

  /// Of sorted groups of one size, the first of them moved by `shift`.
  bool rejects(const Numbers& x, double shift, const Numbers& y) {
    double excess = -0.5 * x.size() * y.size();
    std::size_t below = 0;
    for (const double value : x) {
      while (below < y.size() && y[below] < value + shift) ++below;
      excess += below;
    }
    const double distance = std::abs(excess);
    if (distance > furthestKept_ && distance < nearestRejected_) {
      Numbers pooled = x;
      for (double& value : pooled) value += shift;
      pooled.append_range(y);
      (rankSumOf(levelsOf(pooled), std::ssize(x)).p < alpha_ ? nearestRejected_ : furthestKept_) = distance;
    }
    return distance >= nearestRejected_;
  }

 private:
  double alpha_;
  double furthestKept_ = -1;
  double nearestRejected_ = infinity;
};

}  // namespace

StudySize NormalityPretestSimulation::check(const Input& input) {
  checkPopulation(input);
  const double n = checkCount("n", input.n, ShapiroWilk::fewestValues, ShapiroWilk::mostValues);
  checkBetween("delta", input.delta, -1e6, 1e6);
  checkProbability("alpha", input.alpha);
  checkProbability("pretestAlpha", input.pretestAlpha);
  // Each block finds some exact P-values afresh, so it is made longer where those are slow.
  const double lengthening = n * n <= mostExactComparisons ? 1 + std::pow(n / 40, 4) : 1;
  return {2 * n, (2 + n / 10) / lengthening};
}

void NormalityPretestSimulation::simulate(const Input& input, StudyBlock block, QuickRandom& random,
                                          StudyTally& tally) {
  const ShapiroWilk shapiroWilk(input.n);
  RankSumVerdicts rankSum(input.alpha);
  Numbers x(input.n);
  Numbers y(input.n);
  for (Count study = block.first; study < block.end; ++study) {
    bool suspect = false;
    const auto drawGroup = [&](Numbers& values) {
      drawFrom(input, random, values);
      values = sorted(std::move(values));
      const Group group = groupOfObserved(values, false);
      suspect = suspect || shapiroWilk.pValue(shapiroWilk.statistic(values, group.sd)) < input.pretestAlpha;
      return group;
    };
    const Group first = drawGroup(x);
    const Contrast contrast = welchContrast(first, drawGroup(y));
    // A shift changes neither the pre-test nor the standard error, so one draw serves for size and for power.
    for (const std::size_t row : {unshifted, shifted}) {
      const double shift = row == shifted ? input.delta : 0;
      addTwoStage(tally, row, {suspect, pValueOf(contrast, -shift) < input.alpha, rankSum.rejects(x, shift, y)});
    }
  }
}

TwoStageStudies NormalityPretestSimulation::summarise(const Input& input, const StudyTally& tally) {
  return {reportOf("Shapiro-Wilk in each group, then Welch's t or the rank-sum test", input, tally),
          twoStageRates(tally, unshifted), twoStageRates(tally, shifted)};
}

}  // namespace credence
