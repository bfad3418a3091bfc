#include "core/bayes/two_sample_model.hpp"

#include "core/mcmc/modes.hpp"

namespace credence {
namespace {

enum Axis { differenceAxis, locationAxis, scaleXAxis, scaleYAxis, nuAxis };

}  // namespace

/// A position in the model's own terms. Lengths are in `unit_`, and scales are relative to the fitted ones.
struct TwoSampleModel::Unpacked {
  double logScaleX, logScaleY, scaleX, scaleY;
  NuAxis tails;
  /// The first group's part of the difference's sampling variance.
  double share;
  double precision;
  LocationAxis::At difference;
  double locationSd, offsetX, offsetY;
};

TwoSampleModel::TwoSampleModel(SampleLikelihood x, SampleLikelihood y, const TwoSamplePriors& priors)
    : x_{std::move(x)},
      y_{std::move(y)},
      unit_(settleScales(!priors.logScaleRatio)),
      difference_(*priors.delta, x_.data.fit.location - y_.data.fit.location, unit_, 1),
      ratioPrior_(priors.logScaleRatio),
      scalePrior_(*priors.logScale),
      nuPrior_(priors.nu) {}

/// Completes both members, and returns the unit.
double TwoSampleModel::settleScales(bool equal) {
  SampleLikelihood& x = x_.data;
  SampleLikelihood& y = y_.data;
  if (equal) {
    const double pooled = std::hypot(x.fit.scale * std::sqrt(x.n), y.fit.scale * std::sqrt(y.n)) / std::sqrt(x.n + y.n);
    x.rescale(pooled);
    y.rescale(pooled);
  }
  const double unit = std::hypot(x.fit.scale / std::sqrt(x.n), y.fit.scale / std::sqrt(y.n));
  for (Member* member : {&x_, &y_}) {
    const SampleLikelihood& data = member->data;
    member->logScale = std::log(data.fit.scale);
    member->shareOfValues = data.n / (x.n + y.n);
    member->variance = square(data.fit.scale / unit) / data.n;
    member->toOwn = unit / data.fit.scale;
  }
  return unit;
}

Guess<TwoSampleModel::Vector> TwoSampleModel::guess() const {
  const auto spread = [](double n) { return 0.8 / std::sqrt(n); };
  return {
      {difference_.guess(1), 0, 0, 0, nuPrior_ ? NuAxis::centre : 0},
      {1, 1, spread(x_.data.n + (ratioPrior_ ? 0 : y_.data.n)), ratioPrior_ ? spread(y_.data.n) : 1, NuAxis::spread}};
}

std::vector<Guess<TwoSampleModel::Vector>> TwoSampleModel::rivals() const {
  std::vector<Guess<Vector>> found;
  const auto widened = [](const Member& member) {
    return std::log(std::max(1.0, member.data.sd / member.data.fit.scale));
  };
  if (x_.data.hasOutliers() || y_.data.hasOutliers()) {
    Vector& both = found.emplace_back(guess()).centre;
    both[scaleXAxis] = ratioPrior_ ? widened(x_) : std::max(widened(x_), widened(y_));
    if (ratioPrior_) both[scaleYAxis] = widened(y_);
  }
  if (ratioPrior_ && x_.data.hasOutliers() && y_.data.hasOutliers()) {
    found.emplace_back(guess()).centre[scaleXAxis] = widened(x_);
    found.emplace_back(guess()).centre[scaleYAxis] = widened(y_);
  }
  if (!difference_.hasRival()) return found;
  // Both groups may move to meet the prior, or either one alone.
  for (const double partOfX : {0.5, 0.0, 1.0}) {
    const double scaleX = std::hypot(1, partOfX * difference_.priorCentre() * x_.toOwn);
    const double scaleY = std::hypot(1, (1 - partOfX) * difference_.priorCentre() * y_.toOwn);
    Guess<Vector>& rival = found.emplace_back(guess());
    rival.centre[scaleXAxis] = std::log(scaleX);
    std::tie(rival.centre[differenceAxis], rival.spread[differenceAxis]) =
        difference_.rival(square(scaleX) * x_.variance + square(scaleY) * y_.variance);
    if (!ratioPrior_) break;
    rival.centre[scaleYAxis] = std::log(scaleY);
  }
  return found;
}

[[gnu::always_inline]] inline TwoSampleModel::Unpacked TwoSampleModel::unpack(const Vector& position) const {
  const double logScaleY = position[ratioPrior_ ? scaleYAxis : scaleXAxis];
  Unpacked at{position[scaleXAxis], logScaleY, quickExp(position[scaleXAxis]), quickExp(logScaleY),
              nuPrior_ ? NuAxis(position[nuAxis]) : NuAxis()};
  const double varianceX = square(at.scaleX) * x_.variance;
  const double varianceY = square(at.scaleY) * y_.variance;
  at.precision = 1 / (varianceX + varianceY);
  at.share = varianceX * at.precision;
  at.difference = difference_.at(position[differenceAxis], varianceX + varianceY);
  at.locationSd = std::sqrt(at.share * varianceY);
  const double shift = at.locationSd * position[locationAxis];
  at.offsetX = shift + at.share * at.difference.offset;
  at.offsetY = shift - varianceY * at.precision * at.difference.offset;
  return at;
}

double TwoSampleModel::logDensity(const Vector& position, Vector& gradient) const {
  const Unpacked at = unpack(position);
  const StudentTKernel x = x_.data.kernel(at.offsetX * x_.toOwn, at.scaleX, at.tails.nu);
  const StudentTKernel y = y_.data.kernel(at.offsetY * y_.toOwn, at.scaleY, at.tails.nu);

  const double logScaleX = x_.logScale + at.logScaleX;
  const double logScaleY = y_.logScale + at.logScaleY;
  const LogDensity onDelta = difference_.prior(at.difference.offset);
  const LogDensity onRatio = ratioPrior_ ? (*ratioPrior_)(logScaleX - logScaleY) : LogDensity{};
  const LogDensity onScale = scalePrior_(x_.shareOfValues * logScaleX + y_.shareOfValues * logScaleY);

  // The chain rule, back through unpack().
  const double byShift = x.byLocation * x_.toOwn + y.byLocation * y_.toOwn;
  const double byDifference = at.share * byShift - y.byLocation * y_.toOwn + onDelta.slope;
  gradient[differenceAxis] = byDifference * at.difference.slope + at.difference.bend;
  gradient[locationAxis] = byShift * at.locationSd;
  const double byLogLocationSd = gradient[locationAxis] * position[locationAxis];
  const double byLogSd = byDifference * at.difference.byLogSd - byLogLocationSd + (at.difference.dataWeight - 1);
  const double byLogRatio = 2 * at.share * (1 - at.share) * at.difference.offset * byShift + onRatio.slope;
  gradient[scaleXAxis] = x.byLogScale - (x_.data.n - 1) + byLogLocationSd + at.share * byLogSd + byLogRatio +
                         onScale.slope * x_.shareOfValues;
  gradient[scaleYAxis] = y.byLogScale - (y_.data.n - 1) + byLogLocationSd + (1 - at.share) * byLogSd - byLogRatio +
                         onScale.slope * y_.shareOfValues;

  // One power of each scale is spent on the Jacobian of the two locations.
  double value = x.value + y.value - (x_.data.n - 1) * at.logScaleX - (y_.data.n - 1) * at.logScaleY + onDelta.value +
                 onRatio.value + onScale.value +
                 quickLog(at.precision * square(at.difference.slope * at.tails.jacobian)) / 2;
  if (!ratioPrior_) {
    gradient[scaleXAxis] += gradient[scaleYAxis];
    value += idleAxis(position[scaleYAxis], gradient[scaleYAxis]);
  }
  if (!nuPrior_) return value + idleAxis(position[nuAxis], gradient[nuAxis]);

  const double n = x_.data.n + y_.data.n;
  const LogDensity constant = studentTConstant(at.tails.nu);
  const LogDensity onNu = (*nuPrior_)(at.tails.nu);
  gradient[nuAxis] =
      (x.byNu + y.byNu + n * constant.slope + onNu.slope) * at.tails.jacobian + at.tails.logJacobianSlope;
  return value + n * constant.value + onNu.value;
}

std::array<double, TwoSampleModel::quantityCount> TwoSampleModel::quantities(const Vector& position) const {
  const Unpacked at = unpack(position);
  const double sigmaX = x_.data.fit.scale * at.scaleX;
  const double sigmaY = y_.data.fit.scale * at.scaleY;
  return {difference_.value(at.difference.offset),
          sigmaX / sigmaY,
          at.tails.nu,
          x_.data.fit.location + unit_ * at.offsetX,
          y_.data.fit.location + unit_ * at.offsetY,
          sigmaX,
          sigmaY};
}

Chain sampleTwoSamples(SampleLikelihood x, SampleLikelihood y, const TwoSamplePriors& priors,
                       const SamplingOptions& options, Task task) {
  return sampleAcrossModes(TwoSampleModel(std::move(x), std::move(y), priors), options, task);
}

}  // namespace credence
