#pragma once
// Exact inference for a 2×2 table, given its margins. Nothing here checks its input: 0 ≤ successes ≤ trials.

#include "core/numerics/inference.hpp"

namespace credence {

/// The sizes of the two groups, and their successes together.
struct Margins {
  Count trialsX = 0;
  Count trialsY = 0;
  Count successes = 0;

  /// The range of the first group's successes.
  [[nodiscard]] Count least() const { return std::max<Count>(0, successes - trialsY); }
  [[nodiscard]] Count most() const { return std::min(successes, trialsX); }
};

/// The distribution of the first group's successes: `mass[i]` is the probability of `first + i`.
struct Hypergeometric {
  Count first = 0;
  Numbers mass;
};

/// Fisher's non-central distribution unless `oddsRatio` is 1. It leaves out the outcomes that are less than
/// `negligible` times as likely as the mode, so it takes time in proportion to the SD.
Hypergeometric hypergeometric(Margins margins, double oddsRatio = 1, double negligible = 1e-305);

/// `greater` means that the first group's odds are the higher. Two-sided sums the tables no more likely than this one.
double fisherP(const Hypergeometric& null, Count successesX, Alternative alternative);
double fisherP(Count successesX, Count trialsX, Count successesY, Count trialsY,
               Alternative alternative = Alternative::twoSided);

/// `fisherP` of every outcome in `null.mass`, in one pass.
Numbers fisherPs(const Hypergeometric& null, Alternative alternative);

/// The conditional maximum likelihood odds ratio, with exact limits that have probability `tail` beyond each.
/// It is 0 or infinite when a cell is empty, and undefined when the margins allow one table only.
std::optional<Estimate> conditionalOddsRatio(Margins margins, Count successesX, double tail);

}  // namespace credence
