#include "core/ordinal/bayes_paired_ordinal.hpp"

#include "core/mcmc/question.hpp"
#include "core/numerics/pairs.hpp"
#include "core/ordinal/random_intercept.hpp"

namespace credence {
namespace {

constexpr std::size_t mostLevels = 4000;
constexpr Count mostKept = 40'000'000;

PairedLevels pairedLevelsOf(const OrderedSamples& input) {
  const std::array lists{scoresOf("x", input.x, input.levels), scoresOf("y", input.y, input.levels)};
  checkSameLength("y", lists[1], "the first list", lists[0]);
  PairedLevels data;
  Numbers values;
  std::array<Count, 2> counts{};
  for (std::size_t i = 0; i < lists[0].size(); ++i) {
    std::array pair{-1, -1};
    for (std::size_t side = 0; side < 2; ++side) {
      if (std::isnan(lists[side][i])) continue;
      pair[side] = static_cast<int>(values.size());
      values.push_back(lists[side][i]);
      ++counts[side];
    }
    if (pair[0] >= 0 || pair[1] >= 0) data.pairs.push_back(pair);
  }
  if (counts[0] == 0 || counts[1] == 0) refuse(counts[0] == 0 ? "x" : "y", "Needs at least 1 value, but has none.");
  data.outcome = levelsOf(values);
  const std::size_t levels = data.outcome.values.size();
  if (levels < 2) refuse("x", "Every value is the same, so there is no order to model.");
  if (levels > mostLevels) {
    refuse("x", "Must have at most ", mostLevels, " distinct values, not ", levels,
           ". Round them, or use the sandwich model, which has no such limit.");
  }
  for (auto& pair : data.pairs) {
    for (int& member : pair) member = member < 0 ? -1 : static_cast<int>(data.outcome.of[member]);
  }
  return data;
}

bool isSeparated(const PairedLevels& data) {
  std::array least{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  std::array most{0, 0};
  for (const auto& pair : data.pairs) {
    for (std::size_t side = 0; side < 2; ++side) {
      if (pair[side] >= 0) least[side] = std::min(least[side], pair[side]);
      most[side] = std::max(most[side], pair[side]);
    }
  }
  return least[0] >= most[1] || least[1] >= most[0];
}

PairedOrdinalPriors withDefaults(const PairedOrdinalPriors& priors) {
  using enum PriorFamily;
  return {resolvePrior("priors.logOddsRatio",
                       priors.logOddsRatio.value_or(Prior{.family = normal, .location = 0, .scale = 2.5}),
                       {normal, studentT, cauchy}),
          resolvePrior("priors.subjectSd", priors.subjectSd.value_or(Prior{.family = exponential, .rate = 1}),
                       {exponential, normal, studentT}, {.least = 0})};
}

/// Compares each measure, and keeps the draws of those that can be asked about.
void addMeasures(BayesPairedOrdinal& result, const Measures& measures, const std::vector<Chain>& chains) {
  const std::size_t count = measures.list().size();
  bool hasMedian = false;
  bool hasExceedance = false;
  for (std::size_t m = 0; m < count; ++m) {
    const CompletePairs draws{joinChains(chains, 2 + m), joinChains(chains, 2 + count + m)};
    result.measures.push_back(measures.compare(m, draws.x, draws.y, result.level));
    const auto [kind, at] = measures.list()[m];
    if (kind == MeasureKind::quantile && (at != 0.5 || std::exchange(hasMedian, true))) continue;
    if (kind == MeasureKind::exceedance && std::exchange(hasExceedance, true)) continue;
    const char* name = kind == MeasureKind::mean ? "mean" : kind == MeasureKind::quantile ? "median" : "exceedance";
    result.draws.emplace_back(text(name, "Difference"), differencesOf(draws));
    if (result.measures.back().ratio)
      result.draws.emplace_back(text(name, "Ratio"), measures.ratios(m, draws.x, draws.y));
  }
}

}  // namespace

Plan BayesPairedOrdinalJob::plan(const Input& input, Count /*attempt*/) {
  const PairedLevels data = pairedLevelsOf(input);
  const Measures measures(input, data.outcome, input.levels.has_value());
  if (tailPower(*withDefaults(input.priors).logOddsRatio) <= 3 && isSeparated(data)) {
    refuse("priors.logOddsRatio.family",
           "The two lists do not overlap, so only the prior bounds the odds ratio, and this one's tails are too heavy "
           "to do so. Use a normal prior.");
  }
  const Plan plan = planChains(input);
  checkCount("draws", input.draws, 20, mostKept / (input.chains * 2 * (1 + std::ssize(measures.list()))));
  return plan;
}

Chain BayesPairedOrdinalJob::run(const Input& input, Task task) {
  const PairedLevels data = pairedLevelsOf(input);
  const Measures measures(input, data.outcome, input.levels.has_value());
  const PairedOrdinalPriors priors = withDefaults(input.priors);
  return RandomInterceptModel(data, measures, *priors.logOddsRatio, *priors.subjectSd).sample(input, task);
}

std::optional<BayesPairedOrdinal> BayesPairedOrdinalJob::combine(const Input& input, Count attempt,
                                                                 const std::vector<Chain>& chains) {
  const PairedLevels data = pairedLevelsOf(input);
  BayesPairedOrdinal result{"Proportional odds model with a random intercept, sampled by NUTS", input.level};
  result.subjects = std::ssize(data.pairs);
  result.halfPairs = 2 * result.subjects - std::ssize(data.outcome.of);
  result.distinctValues = std::ssize(data.outcome.values);
  result.separated = isSeparated(data);
  result.priors = withDefaults(input.priors);
  result.concentration = concentrationFor(data.outcome.values.size());

  const Summariser summarise(input.chains, chainSettings(input, attempt).draws, input.level);
  const auto report = [&](const char* name, Numbers draws, bool hasMoments) {
    return summarise(result.draws.emplace_back(name, std::move(draws)).second, hasMoments);
  };
  Numbers logOddsRatios = joinChains(chains, 0);
  result.probabilityAbove = shareAbove(logOddsRatios, 0);
  result.probabilityBelow = 1 - result.probabilityAbove;
  result.logOddsRatio = report("logOddsRatio", logOddsRatios, true);
  result.subjectSd = report("subjectSd", joinChains(chains, 1), tailPower(*result.priors.subjectSd) > 3);
  for (double& draw : logOddsRatios) draw = std::exp(std::min(draw, 700.0));
  result.oddsRatio = report("oddsRatio", std::move(logOddsRatios), false);
  const std::size_t meanDifference = result.draws.size();
  addMeasures(result, Measures(input, data.outcome, input.levels.has_value()), chains);
  result.meanDifference = summarise(result.draws[meanDifference].second, true);

  const auto sampling =
      judgeRun("x", input, attempt, chains, {&result.logOddsRatio, &result.subjectSd, &result.meanDifference});
  if (!sampling) return std::nullopt;
  result.sampling = *sampling;
  return result;
}

}  // namespace credence
