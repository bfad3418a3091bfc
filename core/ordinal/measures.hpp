#pragma once
// What a fitted distribution says on the outcome's own scale: its mean, quantiles and exceedance probabilities.

#include <span>

#include "core/numerics/ranks.hpp"

namespace credence {

/// As in rms::Quantile. `discrete` takes the lowest level that reaches the share, and always serves labels.
BOOST_DEFINE_ENUM_CLASS(QuantileMethod, interpolated, discrete)

struct MeasureOptions {
  Numbers quantiles{0.25, 0.5, 0.75};
  QuantileMethod quantileMethod = QuantileMethod::interpolated;
  /// Each t of P(Y ≥ t); labels count from 1. By default every level of a short scale, or else the median.
  std::optional<Numbers> thresholds;
};
BOOST_DESCRIBE_STRUCT(MeasureOptions, (), (quantiles, quantileMethod, thresholds))

BOOST_DEFINE_ENUM_CLASS(MeasureKind, mean, quantile, exceedance)

struct Measure {
  MeasureKind measure = MeasureKind::mean;
  /// A quantile's share, or a threshold.
  double at = 0;
};
BOOST_DESCRIBE_STRUCT(Measure, (), (measure, at))

/// The limits come from a bootstrap or a posterior.
struct Derived {
  double estimate = 0;
  std::optional<double> lower;
  std::optional<double> upper;
};
BOOST_DESCRIBE_STRUCT(Derived, (), (estimate, lower, upper))

struct MeasureComparison : Measure {
  Derived first;
  Derived second;
  Derived difference;
  /// Absent for the means and quantiles of labels or of a scale with negative values, and for 0 / 0.
  std::optional<Derived> ratio;
};
BOOST_DESCRIBE_STRUCT(MeasureComparison, (Measure), (first, second, difference, ratio))

/// The median of draws, with their equal-tailed interval. A single draw has no interval.
Derived derivedFrom(Numbers draws, double level);

class Measures {
 public:
  /// Checks the options.
  Measures(const MeasureOptions& options, const Levels& outcome, bool labelled);

  /// The mean, then the quantiles, then the exceedance probabilities.
  [[nodiscard]] const std::vector<Measure>& list() const { return list_; }

  /// Appends each measure of the distribution in which P(Y ≥ values[k]) is exceedance[k].
  void append(std::span<const double> values, std::span<const double> exceedance, Numbers& out) const;

  /// Empty where the ratio has no meaning.
  [[nodiscard]] Numbers ratios(std::size_t measure, const Numbers& first, const Numbers& second) const;

  /// One measure of two conditions, from matching draws.
  [[nodiscard]] MeasureComparison compare(std::size_t measure, const Numbers& first, const Numbers& second,
                                          double level) const;

 private:
  std::vector<Measure> list_;
  bool interpolates_;
  bool hasRatios_;
};

}  // namespace credence
