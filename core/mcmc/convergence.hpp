#pragma once
// R-hat and effective sample size, with equation numbers from Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021),
// "Rank-normalization, folding, and localization", Bayesian Analysis 16(2).

#include "core/api/input.hpp"

namespace credence {

/// Equally long chains, each centred on its own mean.
class CentredChains {
 public:
  /// `series` holds the chains one after another.
  CentredChains(Numbers series, Count chains);

  /// Equation 4. Infinite if the chains do not move.
  [[nodiscard]] double rhat() const;
  /// Equations 10 to 13. Zero if the chains do not move.
  [[nodiscard]] double effectiveSize() const;

 private:
  [[nodiscard]] double autocovariance(Count lag) const;

  Numbers series_;
  Count chains_;
  Count length_;
  double within_ = 0;
  double total_ = 0;
};

}  // namespace credence
