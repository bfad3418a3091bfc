#pragma once

#include <array>

#include "core/bayes/bayes_two_sample.hpp"
#include "core/bayes/student_t.hpp"
#include "core/mcmc/model.hpp"

namespace credence {

/// Two Student-t samples with their own scales and a common ν.
///
/// The axes are: the difference, and the first location given it, each standardised by the mean and SD that it would
/// have given the scales if the data were normal; the two log scales; and log(ν − 1). This removes the funnel between
/// a location and its scale, whether the data or the prior decide the difference.
class TwoSampleModel {
 public:
  using Vector = Eigen::Matrix<double, 5, 1>;
  enum Quantity { delta, scaleRatio, nu, muX, muY, scaleX, scaleY, quantityCount };

  /// Takes sorted values, and all four priors.
  TwoSampleModel(Numbers x, Numbers y, const TwoSamplePriors& priors);

  [[nodiscard]] Guess<Vector> guess() const;
  double logDensity(const Vector& position, Vector& gradient) const;
  [[nodiscard]] std::array<double, quantityCount> quantities(const Vector& position) const;

 private:
  struct Group {
    explicit Group(Numbers ordered);
    LocationScale fit;
    double logScale;
    double n;
    /// About the fitted location, in fitted scales.
    Numbers standard;
  };
  struct Unpacked;
  [[nodiscard]] Unpacked unpack(const Vector& position) const;

  Group x_;
  Group y_;
  PriorDensity deltaPrior_;
  PriorDensity ratioPrior_;
  PriorDensity scalePrior_;
  PriorDensity nuPrior_;
  /// The difference is measured from the fitted one, in units of its rough standard error.
  double fittedDelta_;
  double unit_;
  double priorOffset_;
  double priorPrecision_ = 0;
};

}  // namespace credence
