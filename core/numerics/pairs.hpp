#pragma once

#include "core/numerics/sample.hpp"

namespace credence {

struct CompletePairs {
  Numbers x;
  Numbers y;
  /// The pairs that lack a member.
  Count missing = 0;
};

/// The pairs that have both members, as logarithms if `log` is set. Refuses unusable values and unequal lengths, at
/// the fields "x" and "y".
CompletePairs completePairs(const Numbers& x, const Numbers& y, bool log = false);

/// x − y of each pair.
Numbers differencesOf(const Numbers& x, const Numbers& y);
inline Numbers differencesOf(const CompletePairs& pairs) { return differencesOf(pairs.x, pairs.y); }

/// Pearson's, of complete pairs whose members both vary.
double correlationOf(const Numbers& x, const Numbers& y, Moments ofX, Moments ofY);

}  // namespace credence
