#include "core/ordinal/rank_tests.hpp"

#include "core/numerics/sample.hpp"

namespace credence {
namespace {

std::string methodOf(std::string_view name, const RankStatistic& test) {
  return text(name, test.exact ? ", exact" : ", normal approximation with continuity correction");
}

/// Returns how many pairs it dropped.
Count dropIncomplete(Numbers& x, Numbers& y) {
  checkSameLength("y", y, "the first list", x);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    if (std::isnan(x[i]) || std::isnan(y[i])) continue;
    x[kept] = x[i];
    y[kept++] = y[i];
  }
  if (kept == 0) refuse("x", "There is nothing to test: every value, or its partner, is missing.");
  const auto dropped = static_cast<Count>(x.size() - kept);
  x.resize(kept);
  y.resize(kept);
  return dropped;
}

PairedRankTest pairedTest(std::string_view name, const SignedRanks& test, Count n, Count dropped) {
  return {test, methodOf(name, test), n, n - test.positive - test.negative, dropped};
}

Numbers present(std::string_view field, const Column& column, const std::optional<Labels>& levels) {
  Numbers values = observed(field, scoresOf(field, column, levels));
  if (values.empty()) refuse(field, "Needs at least 1 value, but has none.");
  return values;
}

}  // namespace

PairedRankTest signedRank(const SignedRankInput& input) {
  checkFinite("mu", input.mu);
  checkProbability("level", input.level);
  Numbers x = scoresOf("x", input.x, {});
  Numbers y = input.y ? scoresOf("y", *input.y, {}) : Numbers(x.size());
  const Count dropped = dropIncomplete(x, y);
  PairedRankTest test =
      pairedTest("Wilcoxon signed-rank test", signedRankOf(x, y, input.alternative, input.mu), std::ssize(x), dropped);
  for (std::size_t i = 0; i < x.size(); ++i) x[i] -= y[i];
  test.shift = pseudomedian(std::move(x), input.level, input.alternative);
  return test;
}

PairedRankTest rankDifference(const RankDifferenceInput& input) {
  Numbers x = scoresOf("x", input.x, input.levels);
  Numbers y = scoresOf("y", input.y, input.levels);
  const Count dropped = dropIncomplete(x, y);
  x.append_range(y);
  return pairedTest("Kornbrot rank-difference test", rankDifferenceOf(levelsOf(x), input.alternative), std::ssize(y),
                    dropped);
}

RankSum rankSum(const RankSumInput& input) {
  checkProbability("level", input.level);
  if (checkFinite("mu", input.mu) != 0 && input.levels) refuse("mu", "Must be 0 for labels, not ", input.mu, ".");
  Numbers x = present("x", input.x, input.levels);
  Numbers y = present("y", input.y, input.levels);
  Numbers pooled = x;
  for (double& value : pooled) value -= input.mu;
  pooled.append_range(y);
  const Numbers noise(pooled.size(), input.noise + 2 * std::numeric_limits<double>::epsilon() * std::abs(input.mu));

  const RankStatistic ranks = rankSumOf(levelsOf(pooled, noise), std::ssize(x), input.alternative);
  RankSum test{ranks, methodOf("Wilcoxon-Mann-Whitney rank-sum test", ranks), std::ssize(x), std::ssize(y)};
  test.missing = std::ssize(input.x.values) + std::ssize(input.y.values) - std::ssize(pooled);
  test.concordance = test.statistic / static_cast<double>(test.nX * test.nY);
  if (!input.levels) test.shift = medianDifference(std::move(x), std::move(y), input.level, input.alternative);
  return test;
}

}  // namespace credence
