#include "core/bayes/two_sample_model.hpp"

namespace credence {
namespace {

enum Axis { differenceAxis, locationAxis, scaleXAxis, scaleYAxis, nuAxis };

double square(double value) { return value * value; }

}  // namespace

/// A position in the model's own terms. Lengths are in `unit_`, and scales are relative to the fitted ones.
struct TwoSampleModel::Unpacked {
  double scaleX, scaleY, nu;
  /// The first group's part of the difference's sampling variance.
  double share;
  /// The weights of the prior and of the data in the difference's mean.
  double priorWeight, dataWeight;
  double differenceSd, locationSd;
  double difference, offsetX, offsetY;
};

TwoSampleModel::Group::Group(Numbers ordered)
    : fit(fitStudentT(ordered)), logScale(std::log(fit.scale)), n(ordered.size()), standard(std::move(ordered)) {
  for (double& value : standard) value = (value - fit.location) / fit.scale;
}

TwoSampleModel::TwoSampleModel(Numbers x, Numbers y, const TwoSamplePriors& priors)
    : x_(std::move(x)),
      y_(std::move(y)),
      deltaPrior_(*priors.delta),
      ratioPrior_(*priors.logScaleRatio),
      scalePrior_(*priors.logScale),
      nuPrior_(*priors.nu),
      fittedDelta_(x_.fit.location - y_.fit.location),
      unit_(std::hypot(x_.fit.scale / std::sqrt(x_.n), y_.fit.scale / std::sqrt(y_.n))),
      priorOffset_((priors.delta->location.value_or(fittedDelta_) - fittedDelta_) / unit_) {
  if (!priors.delta->scale) return;
  const double width = *priors.delta->scale / unit_;
  // A heavy-tailed prior gives way to distant data, as a wider normal one would.
  const bool yields = priors.delta->family != PriorFamily::normal;
  priorPrecision_ = 1 / square(yields ? std::max(width, std::abs(priorOffset_)) : width);
}

Guess<TwoSampleModel::Vector> TwoSampleModel::guess() const {
  return {{0, 0, 0, 0, 2.5}, {1, 1, 0.8 / std::sqrt(x_.n), 0.8 / std::sqrt(y_.n), 0.7}};
}

TwoSampleModel::Unpacked TwoSampleModel::unpack(const Vector& position) const {
  Unpacked at{std::exp(position[scaleXAxis]), std::exp(position[scaleYAxis]), 1 + std::exp(position[nuAxis])};
  const double varianceX = square(at.scaleX * (x_.fit.scale / unit_)) / x_.n;
  const double varianceY = square(at.scaleY * (y_.fit.scale / unit_)) / y_.n;
  const double variance = varianceX + varianceY;
  at.share = varianceX / variance;
  at.dataWeight = 1 / (1 + variance * priorPrecision_);
  at.priorWeight = variance * priorPrecision_ * at.dataWeight;
  at.differenceSd = std::sqrt(variance * at.dataWeight);
  at.locationSd = std::sqrt(at.share * varianceY);
  at.difference = at.priorWeight * priorOffset_ + at.differenceSd * position[differenceAxis];
  const double shift = at.locationSd * position[locationAxis];
  at.offsetX = shift + at.share * at.difference;
  at.offsetY = shift - varianceY / variance * at.difference;
  return at;
}

double TwoSampleModel::logDensity(const Vector& position, Vector& gradient) const {
  const Unpacked at = unpack(position);
  const double n = x_.n + y_.n;
  const double toX = unit_ / x_.fit.scale;
  const double toY = unit_ / y_.fit.scale;
  const StudentTKernel x = studentTKernel(x_.standard, at.offsetX * toX, at.scaleX, at.nu);
  const StudentTKernel y = studentTKernel(y_.standard, at.offsetY * toY, at.scaleY, at.nu);
  const LogDensity constant = studentTConstant(at.nu);

  const double logScaleX = x_.logScale + position[scaleXAxis];
  const double logScaleY = y_.logScale + position[scaleYAxis];
  const LogDensity onDelta = deltaPrior_(fittedDelta_ + unit_ * at.difference);
  const LogDensity onRatio = ratioPrior_(logScaleX - logScaleY);
  const LogDensity onScale = scalePrior_((x_.n * logScaleX + y_.n * logScaleY) / n);
  const LogDensity onNu = nuPrior_(at.nu);

  // The chain rule, back through unpack().
  const double byShift = x.byLocation * toX + y.byLocation * toY;
  const double byDifference = at.share * byShift - y.byLocation * toY + onDelta.slope * unit_;
  gradient[differenceAxis] = byDifference * at.differenceSd;
  gradient[locationAxis] = byShift * at.locationSd;
  const double byLogLocationSd = gradient[locationAxis] * position[locationAxis];
  const double byLogSd =
      byDifference * at.dataWeight * (at.priorWeight * priorOffset_ + at.difference) - byLogLocationSd - at.priorWeight;
  const double byLogRatio = 2 * at.share * (1 - at.share) * at.difference * byShift + onRatio.slope;
  gradient[scaleXAxis] =
      x.byLogScale - (x_.n - 1) + byLogLocationSd + at.share * byLogSd + byLogRatio + onScale.slope * x_.n / n;
  gradient[scaleYAxis] =
      y.byLogScale - (y_.n - 1) + byLogLocationSd + (1 - at.share) * byLogSd - byLogRatio + onScale.slope * y_.n / n;
  gradient[nuAxis] = (x.byNu + y.byNu + n * constant.slope + onNu.slope) * (at.nu - 1) + 1;

  const double logLikelihood =
      x.value + y.value + n * constant.value - x_.n * position[scaleXAxis] - y_.n * position[scaleYAxis];
  const double logJacobian =
      position[scaleXAxis] + position[scaleYAxis] + std::log(at.dataWeight) / 2 + position[nuAxis];
  return logLikelihood + onDelta.value + onRatio.value + onScale.value + onNu.value + logJacobian;
}

std::array<double, TwoSampleModel::quantityCount> TwoSampleModel::quantities(const Vector& position) const {
  const Unpacked at = unpack(position);
  const double sigmaX = x_.fit.scale * at.scaleX;
  const double sigmaY = y_.fit.scale * at.scaleY;
  return {fittedDelta_ + unit_ * at.difference, sigmaX / sigmaY, at.nu, x_.fit.location + unit_ * at.offsetX,
          y_.fit.location + unit_ * at.offsetY, sigmaX,          sigmaY};
}

}  // namespace credence
