#pragma once
// The sampling distribution of a statistic, as plots.

#include <span>

#include "core/numerics/inference.hpp"

namespace credence {

/// Plots are drawn from this many studies at most, which keeps memory flat. Rates and moments use them all.
inline constexpr Count mostPlotted = 20'000;

/// Quantiles of sorted values against those of the standard normal. Empty for fewer than ten values.
Curve normalQuantilePlot(std::span<const double> ordered);

/// The density of sorted values in equal bins that span `range`, at the middle of each.
Curve histogramOf(std::span<const double> ordered, Interval range, int bins);

}  // namespace credence
