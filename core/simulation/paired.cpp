#include "core/simulation/paired.hpp"

#include "core/means/one_sample_t.hpp"
#include "core/numerics/exponentiate.hpp"
#include "core/numerics/lanes.hpp"
#include "core/ordinal/hodges_lehmann.hpp"
#include "core/ordinal/paired_p.hpp"
#include "core/ordinal/rank_statistics.hpp"
#include "core/simulation/power_curve.hpp"

namespace credence {
namespace {

constexpr Count mostPairs = 100'000;
/// Ranks need every P-value. This many give a correlation to about 0.002.
constexpr Count mostRanked = 100'000;
constexpr Count fewestForCurves = 500;

constexpr std::size_t methodCount = 4;
constexpr std::array<const char*, methodCount> names{"t", "ordinal", "signedRank", "rankDifference"};
constexpr std::array<const char*, methodCount> suffixes{"T", "Ordinal", "SignedRank", "RankDifference"};

/// The first three rows have a column for each method, and the rest one for each bin of δ. A row is kept for each
/// method's P-values.
enum : std::size_t { nullRejections, otherRejections, failures, binnedStudies, binnedRejections };

/// Among the first `studies`.
Count nullsIn(const PairedStudyInput& input, Count studies) {
  return (studies * input.nullStudies.value_or(input.studies / 8) + input.studies - 1) / input.studies;
}

double deltaSdOf(const PairedStudyInput& input) { return input.deltaSd.value_or(input.delta ? 0 : 0.4); }

/// Eight knots could not follow the dip around 0 if they also had to span the plateau far beyond it.
EffectBins binsOf(const PairedStudyInput& input) {
  return {input.delta.value_or(0), deltaSdOf(input), 8 * std::sqrt(2 * (1 - input.rho) / input.n)};
}

std::array<std::optional<double>, methodCount> pValuesOf(const Numbers& pooled, Numbers& differences) {
  const std::size_t n = differences.size();
  for (std::size_t i = 0; i < n; ++i) differences[i] = pooled[i] - pooled[n + i];
  const Levels levels = levelsOf(pooled);
  return {pValueOf(meanContrast(groupOfObserved(differences, false))), pairedOrdinalP(levels),
          signedRankOf(differences, {}).p, rankDifferenceOf(levels).p};
}

/// About their mean.
Numbers ranksOf(std::span<const double> values) {
  const Levels levels = levelsOf(values);
  const Numbers midranks = midranksOf(levels);
  Numbers ranks(values.size());
  for (std::size_t i = 0; i < ranks.size(); ++i) ranks[i] = midranks[levels.of[i]] - (ranks.size() + 1) / 2.0;
  return ranks;
}

Named<double> spearmanOf(const StudyTally& tally) {
  Named<double> correlations;
  std::array<Numbers, methodCount> ranks;
  for (std::size_t b = 0; b < methodCount; ++b) {
    ranks[b] = ranksOf(tally.keptIn(b));
    for (std::size_t a = 0; a < b; ++a) {
      if (const auto rho = correlationAboutZero(ranks[a], ranks[b])) {
        correlations.emplace_back(text(names[a], suffixes[b]), *rho);
      }
    }
  }
  return correlations;
}

}  // namespace

StudySize PairedSimulation::check(const Input& input) {
  const double n = checkCount("n", input.n, 2, mostPairs);
  checkBetween("rho", input.rho, -0.999, 0.999);
  checkBetween("delta", input.delta.value_or(0), -10, 10);
  if (deltaSdOf(input) != 0) checkBetween("deltaSd", deltaSdOf(input), 0.001, 10);
  checkProbability("alpha", input.alpha);
  if (input.nullStudies && input.studies > 0) checkCount("nullStudies", *input.nullStudies, 0, input.studies);
  return {2 * n, 3 + n * 0.7 + (n <= mostExactPairs ? n * n * n / 1e4 : 0)};
}

void PairedSimulation::simulate(const Input& input, StudyBlock block, QuickRandom& random, StudyTally& tally) {
  const EffectBins bins = binsOf(input);
  const double unexplained = std::sqrt(1 - input.rho * input.rho);
  Numbers differences(input.n);
  Numbers pooled(2 * input.n);
  for (Count study = block.first; study < block.end; ++study) {
    const bool isNull = nullsIn(input, study + 1) > nullsIn(input, study);
    const double delta = isNull ? 0 : input.delta.value_or(0) + deltaSdOf(input) * random.normal();
    random.fillNormal(pooled);
    for (Count i = 0; i < input.n; ++i) pooled[i] = delta + input.rho * pooled[input.n + i] + unexplained * pooled[i];
    if (input.transform == PairTransform::exp) exponentiate(pooled);

    const auto pValues = pValuesOf(pooled, differences);
    const auto bin = bins.binOf(delta);
    if (bin) tally.add(binnedStudies, *bin);
    for (std::size_t method = 0; method < methodCount; ++method) {
      const double p = pValues[method].value_or(1);
      if (study < mostRanked) tally.keep(method, p);
      if (!pValues[method]) tally.add(failures, method);
      if (p >= input.alpha) continue;
      tally.add(isNull ? nullRejections : otherRejections, method);
      if (bin) tally.add(binnedRejections + method, *bin);
    }
  }
}

PairedStudies PairedSimulation::summarise(const Input& input, const StudyTally& tally) {
  const EffectBins bins = binsOf(input);
  const Count nulls = nullsIn(input, tally.studies);
  PairedStudies result{reportOf("Paired t, ordinal sandwich, signed-rank and rank-difference tests", input, tally),
                       nulls};
  result.spearman = spearmanOf(tally);
  result.spearmanStudies = std::min(tally.studies, mostRanked);
  for (std::size_t k = 0; k < methodCount; ++k) {
    PairedMethod method{rateOf(tally.sum(nullRejections, k), nulls),
                        rateOf(tally.sum(otherRejections, k), tally.studies - nulls),
                        static_cast<Count>(tally.sum(failures, k))};
    if (tally.studies - nulls >= fewestForCurves) method.curve = bins.fit(tally, binnedStudies, binnedRejections + k);
    if (!method.curve.empty()) result.deltas = bins.grid();
    if (method.alpha) result.alpha.emplace_back(names[k], method.alpha->estimate);
    if (method.power) result.power.emplace_back(names[k], method.power->estimate);
    result.methods.emplace_back(names[k], std::move(method));
  }
  return result;
}

}  // namespace credence
