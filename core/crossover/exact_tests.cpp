#include "core/crossover/exact_tests.hpp"

#include "core/numerics/distributions.hpp"
#include "core/proportions/fisher.hpp"

namespace credence {
namespace {

/// Subjects score 1, −1 or 0 as period 1 − period 2 does. The statistic is the sum of the scores in sequence AB.
struct Scores {
  Count up = 0;
  Count down = 0;
  Count level = 0;
  Count inAb = 0;
  Count statistic = 0;

  [[nodiscard]] Count size() const { return up + down + level; }
};

Scores scoresIn(const CrossoverCounts& counts, bool withConcordant) {
  const auto& [ab, ba] = counts;
  const double levelAb = withConcordant ? ab[neither] + ab[both] : 0;
  const double levelBa = withConcordant ? ba[neither] + ba[both] : 0;
  return {static_cast<Count>(ab[firstOnly] + ba[firstOnly]), static_cast<Count>(ab[secondOnly] + ba[secondOnly]),
          static_cast<Count>(levelAb + levelBa), static_cast<Count>(ab[firstOnly] + ab[secondOnly] + levelAb),
          static_cast<Count>(ab[firstOnly] - ab[secondOnly])};
}

double approximateP(const Scores& scores, Alternative alternative) {
  const double n = scores.size();
  const double mean = (scores.up - scores.down) / n;
  const double squares = (4.0 * scores.up * scores.down + 1.0 * scores.level * (scores.up + scores.down)) / n;
  const double sd = std::sqrt(squares * scores.inAb * (n - scores.inAb) / (n * (n - 1)));
  if (sd == 0) return 1;
  const double excess = scores.statistic - scores.inAb * mean;
  const double halfStep = scores.level == 0 ? 1 : 0.5;
  if (alternative == Alternative::twoSided) return std::min(1.0, 2 * normalAbove((std::abs(excess) - halfStep) / sd));
  return normalAbove(((alternative == Alternative::greater ? excess : -excess) - halfStep) / sd);
}

/// Sums over the number of discordant subjects in AB, then over how many of those score 1. It leaves out the tables
/// that are less than `negligible` times as likely as the likeliest.
double permutationP(const Scores& scores, Alternative alternative, double negligible) {
  // In whole numbers, so that equal distances from the mean compare equal.
  const auto excessOf = [&](Count statistic) {
    const Count excess = statistic * scores.size() - scores.inAb * (scores.up - scores.down);
    return alternative == Alternative::twoSided ? std::abs(excess)
           : alternative == Alternative::less   ? -excess
                                                : excess;
  };
  const Count seen = excessOf(scores.statistic);
  const Hypergeometric outer = hypergeometric({scores.up + scores.down, scores.level, scores.inAb}, 1, negligible);
  const double peak = std::ranges::max(outer.mass);
  double inside = 0;
  double outside = 0;
  for (Count i = 0; i < std::ssize(outer.mass); ++i) {
    const Count discordant = outer.first + i;
    const Hypergeometric inner =
        hypergeometric({scores.up, scores.down, discordant}, 1, std::min(1.0, negligible * peak / outer.mass[i]));
    for (Count j = 0; j < std::ssize(inner.mass); ++j) {
      (excessOf(2 * (inner.first + j) - discordant) >= seen ? outside : inside) += outer.mass[i] * inner.mass[j];
    }
  }
  return outside / (outside + inside);
}

}  // namespace

CrossoverTest mainlandGart(const CrossoverCounts& counts, Alternative alternative, double level) {
  const Scores scores = scoresIn(counts, false);
  CrossoverTest test{1, scores.size() <= mostExactDiscordant, scores.size(), mostExactDiscordant};
  if (!test.exact) {
    test.p = approximateP(scores, alternative);
    return test;
  }
  const Margins margins{scores.inAb, scores.size() - scores.inAb, scores.up};
  const auto seen = static_cast<Count>(counts.ab[firstOnly]);
  test.p = fisherP(hypergeometric(margins), seen, alternative);
  // The table's odds ratio holds the treatment effect twice, once from each sequence.
  if (const auto squared = conditionalOddsRatio(margins, seen, tailShare(1 - level, alternative))) {
    const auto [lower, upper] = sided({squared->lower, squared->upper}, alternative, {0, infinity});
    test.oddsRatio = {std::sqrt(squared->estimate), std::sqrt(lower), std::sqrt(upper)};
  }
  return test;
}

CrossoverTest prescott(const CrossoverCounts& counts, Alternative alternative) {
  const Scores scores = scoresIn(counts, true);
  CrossoverTest test{approximateP(scores, alternative), scores.size() <= mostExactPrescottSubjects, scores.size(),
                     mostExactPrescottSubjects};
  if (!test.exact) return test;
  // The approximation says how deep into the tails to go. Where it was too large, the sum is taken again in full.
  const double negligible = std::max(1e-305, 1e-22 * test.p);
  test.p = permutationP(scores, alternative, negligible);
  if (negligible > 1e-305 && test.p < 1e16 * negligible) test.p = permutationP(scores, alternative, 1e-305);
  return test;
}

}  // namespace credence
