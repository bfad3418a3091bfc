#pragma once

#include <array>

#include "core/bayes/axes.hpp"
#include "core/bayes/bayes_two_sample.hpp"
#include "core/mcmc/model.hpp"

namespace credence {

/// Two normal or Student-t samples, with their own scales or a common one, and a common ν.
/// The axes are the difference; the first location given it, standardised in the same way; the two log scales; and ν.
class TwoSampleModel {
 public:
  using Vector = Eigen::Matrix<double, 5, 1>;
  enum Quantity { delta, scaleRatio, nu, muX, muY, scaleX, scaleY, quantityCount };

  /// Takes resolved priors. The data are Student t if there is one for ν, and the scales differ if their ratio has one.
  TwoSampleModel(SampleLikelihood x, SampleLikelihood y, const TwoSamplePriors& priors);

  [[nodiscard]] Guess<Vector> guess() const;
  [[nodiscard]] std::vector<Guess<Vector>> rivals() const;
  double logDensity(const Vector& position, Vector& gradient) const;
  [[nodiscard]] std::array<double, quantityCount> quantities(const Vector& position) const;

 private:
  struct Member {
    SampleLikelihood data;
    double logScale = 0;
    /// Its part of all the values, and of the difference's sampling variance at the fitted scales.
    double shareOfValues = 0;
    double variance = 0;
    /// From `unit_` to its own fitted scale.
    double toOwn = 0;
  };
  struct Unpacked;

  double settleScales(bool equal);
  [[nodiscard]] Unpacked unpack(const Vector& position) const;

  Member x_;
  Member y_;
  /// The difference's rough standard error.
  double unit_;
  LocationAxis difference_;
  std::optional<PriorDensity> ratioPrior_;
  PriorDensity scalePrior_;
  std::optional<PriorDensity> nuPrior_;
};

Chain sampleTwoSamples(SampleLikelihood x, SampleLikelihood y, const TwoSamplePriors& priors,
                       const SamplingOptions& options, Task task);

}  // namespace credence
