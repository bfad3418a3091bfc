#pragma once
// The transition model's treatment, covariate and period terms.

#include "core/crossover/transition_model.hpp"

namespace credence {

/// A number moved towards 0 and brought to a range of 1, or an indicator of one value of a category.
struct Predictor : TermLabel {
  const Numbers* values = nullptr;
  std::optional<double> indicates;
  double origin = 0;
  double unit = 1;

  [[nodiscard]] double at(std::size_t row) const {
    const double value = (*values)[row];
    // Adding 0 turns −0 into 0, so that equal rows have equal bits.
    return indicates ? static_cast<double>(value == *indicates) : (value - origin) / unit + 0.0;
  }
};

/// Treatments first. Only the values in `rows` count as levels. The predictors refer to the input's numbers.
std::vector<Predictor> predictorsOf(const TransitionInput& input, std::span<const std::uint32_t> rows,
                                    const Numbers& periods);

}  // namespace credence
