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
  const double squares = (4.0 * scores.up * scores.down + 1.0 * scores.level * (scores.up + scores.down)) / n;
  const double sd = std::sqrt(squares * scores.inAb * (n - scores.inAb) / (n * (n - 1)));
  if (sd == 0) return 1;
  // Setting each sequence against the other keeps the digits of a small sequence beside a huge one.
  const double ofBa = scores.up - scores.down - scores.statistic;
  const double excess = (scores.statistic * (n - scores.inAb) - ofBa * scores.inAb) / n;
  const double halfStep = scores.level == 0 ? 1 : 0.5;
  if (alternative == Alternative::twoSided) return std::min(1.0, 2 * normalAbove((std::abs(excess) - halfStep) / sd));
  return normalAbove(((alternative == Alternative::greater ? excess : -excess) - halfStep) / sd);
}

double logChoose(double n, double k) { return logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1); }

/// The chance of at least `least` ups among `drawn` of the ups and downs. It sums only the tail that it needs.
double atLeastUps(Count least, Count drawn, Count up, Count down) {
  const Count most = std::min(drawn, up);
  if (least > most) return 0;
  if (least <= std::max<Count>(0, drawn - down)) return 1;
  if (least * (up + down) <= drawn * up) return 1 - atLeastUps(drawn - least + 1, drawn, down, up);
  double sum = 0;
  double term = 1;
  for (double k = least; term > 1e-17 * sum; ++k) {
    sum += term;
    term *= (up - k) * (drawn - k) / ((k + 1) * (down - drawn + k + 1));
  }
  return sum * std::exp(logChoose(up, least) + logChoose(down, drawn - least) - logChoose(up + down, drawn));
}

/// The chance that size × (statistic − its mean) is at least `excess`. In whole numbers, equal distances compare equal.
double upperTail(const Scores& scores, Count excess) {
  const Count size = scores.size();
  const Hypergeometric discordant = hypergeometric({scores.up + scores.down, scores.level, scores.inAb});
  double sum = 0;
  for (Count i = 0; i < std::ssize(discordant.mass); ++i) {
    if (discordant.mass[i] < 1e-18 * sum) continue;
    const Count drawn = discordant.first + i;
    // With so many discordant subjects in AB, the statistic is 2 × their ups − their number.
    const double ups = std::ceil((excess + scores.inAb * (scores.up - scores.down) + drawn * size) / (2.0 * size));
    sum += discordant.mass[i] * atLeastUps(static_cast<Count>(ups), drawn, scores.up, scores.down);
  }
  return sum;
}

double permutationP(const Scores& scores, Alternative alternative) {
  const Count excess = scores.statistic * scores.size() - scores.inAb * (scores.up - scores.down);
  const Scores mirrored{scores.down, scores.up, scores.level, scores.inAb};
  if (alternative == Alternative::greater) return upperTail(scores, excess);
  if (alternative == Alternative::less) return upperTail(mirrored, -excess);
  return upperTail(scores, std::abs(excess)) + upperTail(mirrored, std::abs(excess));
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
  const bool exact = scores.size() <= mostExactPrescottSubjects;
  const double p = exact ? permutationP(scores, alternative) : approximateP(scores, alternative);
  return {p > 1 - 1e-12 ? 1 : p, exact, scores.size(), mostExactPrescottSubjects};
}

}  // namespace credence
