#pragma once
// Power against an effect that varies between studies, by logistic regression on a restricted cubic spline. Studies are
// counted in narrow bins of the effect, so the fit's time and memory do not depend on how many there are.

#include "core/simulation/tally.hpp"

namespace credence {

class EffectBins {
 public:
  /// Of effects drawn from a normal distribution, as far as ±`reach`, beyond which the power is taken to be flat.
  EffectBins(double mean, double sd, double reach);

  /// Empty for an effect that is out of range.
  [[nodiscard]] std::optional<std::size_t> binOf(double effect) const;
  /// Round, evenly spaced effects that span nearly all of the studies.
  [[nodiscard]] Numbers grid() const;
  /// The power on the grid, from two rows of a tally with a column for each bin. Empty if the studies are too few.
  [[nodiscard]] std::vector<Estimate> fit(const StudyTally& tally, std::size_t studiesRow,
                                          std::size_t rejectionsRow) const;

 private:
  /// In bins from the first one's start.
  [[nodiscard]] double placeOf(double effect) const;

  Interval range_;
};

}  // namespace credence
