#pragma once

#include <array>

#include "core/bayes/axes.hpp"
#include "core/bayes/bayes_one_sample.hpp"
#include "core/mcmc/model.hpp"

namespace credence {

/// One normal or Student-t sample. The axes are the location, the log scale and ν.
class OneSampleModel {
 public:
  using Vector = Eigen::Vector3d;
  enum Quantity { mu, sigma, nu, quantityCount };

  /// Takes resolved priors. The data are Student t if there is one for ν.
  OneSampleModel(SampleLikelihood data, const OneSamplePriors& priors);

  [[nodiscard]] Guess<Vector> guess() const;
  [[nodiscard]] std::vector<Guess<Vector>> rivals() const;
  double logDensity(const Vector& position, Vector& gradient) const;
  [[nodiscard]] std::array<double, quantityCount> quantities(const Vector& position) const;

 private:
  SampleLikelihood data_;
  LocationAxis location_;
  PriorDensity sigmaPrior_;
  std::optional<PriorDensity> nuPrior_;
};

}  // namespace credence
