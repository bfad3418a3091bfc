#include "core/bayes/one_sample_model.hpp"

#include "core/mcmc/modes.hpp"

namespace credence {
namespace {

enum Axis { locationAxis, scaleAxis, nuAxis };

}  // namespace

OneSampleModel::OneSampleModel(SampleLikelihood data, const OneSamplePriors& priors)
    : data_(std::move(data)),
      location_(*priors.mu, data_.fit.location, data_.fit.scale, 1 / data_.weight),
      sigmaPrior_(*priors.sigma),
      nuPrior_(priors.nu) {}

Guess<OneSampleModel::Vector> OneSampleModel::guess() const {
  return {{location_.guess(1 / data_.weight), 0, nuPrior_ ? NuAxis::centre : 0},
          {1, 0.8 / std::sqrt(data_.n), NuAxis::spread}};
}

std::vector<Guess<OneSampleModel::Vector>> OneSampleModel::rivals() const {
  std::vector<Guess<Vector>> found;
  if (data_.hasOutliers()) found.emplace_back(guess()).centre[scaleAxis] = std::log(data_.sd / data_.fit.scale);
  if (!location_.hasRival()) return found;
  Guess<Vector>& rival = found.emplace_back(guess());
  const double scale = std::hypot(1, location_.priorCentre() * std::sqrt(data_.weight / data_.n));
  rival.centre[scaleAxis] = std::log(scale);
  std::tie(rival.centre[locationAxis], rival.spread[locationAxis]) = location_.rival(square(scale) / data_.weight);
  return found;
}

double OneSampleModel::logDensity(const Vector& position, Vector& gradient) const {
  const double scale = quickExp(position[scaleAxis]);
  const LocationAxis::At at = location_.at(position[locationAxis], square(scale) / data_.weight);
  const NuAxis tails = nuPrior_ ? NuAxis(position[nuAxis]) : NuAxis();
  const StudentTKernel kernel = data_.kernel(at.offset, scale, tails.nu);
  const LogDensity onMu = location_.prior(at.offset);
  const LogDensity onSigma = sigmaPrior_(scale * data_.fit.scale);

  const double byOffset = kernel.byLocation + onMu.slope;
  gradient[locationAxis] = byOffset * at.slope + at.bend;
  gradient[scaleAxis] = kernel.byLogScale - (data_.n - 1) + byOffset * at.byLogSd + at.dataWeight +
                        onSigma.slope * scale * data_.fit.scale;
  const double value = kernel.value - (data_.n - 1) * position[scaleAxis] + onMu.value + onSigma.value +
                       quickLog(at.slope * tails.jacobian);
  if (!nuPrior_) return value + idleAxis(position[nuAxis], gradient[nuAxis]);

  const LogDensity constant = studentTConstant(tails.nu);
  const LogDensity onNu = (*nuPrior_)(tails.nu);
  gradient[nuAxis] = (kernel.byNu + data_.n * constant.slope + onNu.slope) * tails.jacobian + tails.logJacobianSlope;
  return value + data_.n * constant.value + onNu.value;
}

std::array<double, OneSampleModel::quantityCount> OneSampleModel::quantities(const Vector& position) const {
  const double scale = quickExp(position[scaleAxis]);
  const double offset = location_.at(position[locationAxis], square(scale) / data_.weight).offset;
  return {location_.value(offset), scale * data_.fit.scale, nuPrior_ ? NuAxis(position[nuAxis]).nu : 0};
}

Chain sampleOneSample(SampleLikelihood data, const OneSamplePriors& priors, const SamplingOptions& options, Task task) {
  return sampleAcrossModes(OneSampleModel(std::move(data), priors), options, task);
}

}  // namespace credence
