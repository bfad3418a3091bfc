#include "core/crossover/crossover_model.hpp"

#include <algorithm>

#include "core/mcmc/modes.hpp"

namespace credence {
namespace {

enum Effect : std::uint8_t { meanEffect, periodEffect, treatmentEffect, carryoverEffect };

/// Each kind of stratum's variance is these multiples of the within- and between-subject variances.
constexpr std::array<double, 3> ofWithin{2, 2, 1};
constexpr std::array<double, 3> ofBetween{0, 4, 1};

double dot(const std::array<double, 4>& a, const std::array<double, 4>& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

}  // namespace

std::vector<Stratum> strataOf(const Trial& trial) {
  std::vector<Stratum> strata;
  const auto add = [&](Stratum::Kind kind, std::array<double, 4> design, const Numbers& values) {
    if (!values.empty()) strata.push_back({kind, design, static_cast<double>(values.size()), momentsOf(values)});
  };
  for (const double side : {0.5, -0.5}) {
    const SequenceValues& values = side > 0 ? trial.ab : trial.ba;
    Numbers combined(values.period1.size());
    std::ranges::transform(values.period1, values.period2, combined.begin(), std::minus{});
    add(Stratum::difference, {0, 1, 2 * side, -side}, combined);
    std::ranges::transform(values.period1, values.period2, combined.begin(), std::plus{});
    add(Stratum::total, {2, 0, 0, side}, combined);
    add(Stratum::single, {1, 0.5, side, 0}, values.period1Only);
    add(Stratum::single, {1, -0.5, -side, side}, values.period2Only);
  }
  return strata;
}

/// The normal posterior of the standardised effects. Eigen's Cholesky would bring its blocked products with it.
struct CrossoverPosterior::Conditional {
  std::array<double, 3> variances{};
  /// The lower Cholesky factor of the precision, with the reciprocals of its diagonal.
  std::array<Effects, 4> factor{};
  Effects mean{};

  void factorise() {
    for (int i = 0; i < 4; ++i) {
      for (int j = 0; j <= i; ++j) {
        double rest = factor[i][j];
        for (int k = 0; k < j; ++k) rest -= factor[i][k] * factor[j][k];
        factor[i][j] = j < i ? rest * factor[j][j] : 1 / std::sqrt(rest);
      }
    }
  }
  /// The dot product of two whitened combinations of the effects is their covariance.
  [[nodiscard]] Effects whiten(Effects x) const {
    for (int i = 0; i < 4; ++i) {
      for (int k = 0; k < i; ++k) x[i] -= factor[i][k] * x[k];
      x[i] *= factor[i][i];
    }
    return x;
  }
  /// Gives independent standard normal values the effects' covariance.
  [[nodiscard]] Effects colour(Effects z) const {
    for (int i = 3; i >= 0; --i) {
      for (int k = i + 1; k < 4; ++k) z[i] -= factor[k][i] * z[k];
      z[i] *= factor[i][i];
    }
    return z;
  }
};

CrossoverPosterior::CrossoverPosterior(std::vector<Stratum> strata, double unit, double between,
                                       const CrossoverPriors& priors, CarryoverPrior carryoverPrior)
    : strata_(std::move(strata)),
      unit_(unit),
      between_(between),
      carryover_(carryoverPrior),
      withinPrior_(*priors.withinSd),
      betweenPrior_(*priors.betweenSd) {
  const double centre = strata_[1].moments.mean / 2;
  for (Stratum& stratum : strata_) {
    stratum.moments = {(stratum.moments.mean - stratum.design[meanEffect] * centre) / unit, stratum.moments.sd / unit};
  }
  // Scaling by a narrow prior's own width keeps its precision at 1, even where that width is 0.
  const auto setPrior = [&](Effect effect, double location, double width) {
    location_[effect] = location / unit;
    scale_[effect] = std::min(1.0, width / unit);
    precision_[effect] = width > unit ? std::pow(unit / width, 2) : 1;
  };
  setPrior(periodEffect, priors.period->location.value_or(0), priors.period->scale.value_or(infinity));
  setPrior(treatmentEffect, priors.treatment->location.value_or(0), priors.treatment->scale.value_or(infinity));
  if (!carryover_.bounded) setPrior(carryoverEffect, 0, carryover_.sd);
}

Guess<CrossoverPosterior::Vector> CrossoverPosterior::guess() const {
  double subjects = 0;
  for (const Stratum& stratum : strata_) subjects += stratum.kind == Stratum::total ? stratum.n : 0;
  const double spread = 1 / std::sqrt(2 * subjects);
  // The data cannot tell a smaller between-subject SD from 0.
  const double between = std::max(between_ / unit_, std::sqrt(spread));
  return {{0, std::log(between), 0}, {spread, std::min(1.0, spread * (1 + 0.5 / (between * between))), 0.7}};
}

std::vector<Guess<CrossoverPosterior::Vector>> CrossoverPosterior::rivals() const {
  const Guess<Vector> usual = guess();
  const Conditional given = conditional(quantities(usual.centre));
  double misfit = 0;
  double furthest = 0;
  double totalsGap = 0;
  double changesGap = 0;
  for (int i = 0; i < 4; ++i) misfit += precision_[i] * given.mean[i] * given.mean[i];
  for (const Stratum& stratum : strata_) {
    const auto [design, distance] = standardised(stratum, 0);
    misfit += stratum.n * std::pow(distance - dot(design, given.mean), 2) / given.variances[stratum.kind];
    furthest = std::max(furthest, std::abs(distance));
    if (stratum.kind == Stratum::total) totalsGap += 2 * stratum.design[carryoverEffect] * stratum.moments.mean;
    if (stratum.kind == Stratum::difference) changesGap += stratum.design[treatmentEffect] * stratum.moments.mean;
  }
  if (misfit < 9) return {};

  std::vector<Guess<Vector>> found(2, usual);
  found[0].centre[withinSd] = std::log(std::hypot(1, furthest / 2));
  found[1].centre[betweenSd] = std::log(std::hypot(std::exp(usual.centre[betweenSd]), furthest / 4));
  if (carryover_.bounded && carryover_.sd > 1e-3 && totalsGap != 0) {
    const double share = std::clamp(2 * totalsGap / (changesGap + totalsGap), -0.99, 0.99);
    found.emplace_back(usual).centre[kappa] = std::atanh(share) / std::min(1.0, carryover_.sd);
  }
  return found;
}

// Without a bound the third axis is a standard normal that nothing depends on.
CrossoverPosterior::Sampled CrossoverPosterior::quantities(const Vector& position) const {
  const double share = carryover_.bounded ? std::tanh(std::min(1.0, carryover_.sd) * position[kappa]) : 0;
  return {unit_ * quickExp(position[withinSd]), unit_ * quickExp(position[betweenSd]), share};
}

std::pair<CrossoverPosterior::Effects, double> CrossoverPosterior::standardised(const Stratum& stratum,
                                                                                double share) const {
  Effects design = stratum.design;
  design[treatmentEffect] += share * design[carryoverEffect];
  const double distance = stratum.moments.mean - dot(design, location_);
  for (int i = 0; i < 4; ++i) design[i] *= scale_[i];
  return {design, distance};
}

CrossoverPosterior::Conditional CrossoverPosterior::conditional(const Sampled& sampled) const {
  Conditional given;
  const double within = sampled[withinSd] / unit_;
  const double between = sampled[betweenSd] / unit_;
  for (int kind = 0; kind < 3; ++kind) {
    given.variances[kind] = ofWithin[kind] * within * within + ofBetween[kind] * between * between;
  }
  for (int i = 0; i < 4; ++i) given.factor[i][i] = precision_[i];
  for (const Stratum& stratum : strata_) {
    const auto [design, distance] = standardised(stratum, sampled[kappa]);
    const double weight = stratum.n / given.variances[stratum.kind];
    for (int i = 0; i < 4; ++i) {
      given.mean[i] += weight * design[i] * distance;
      for (int j = 0; j <= i; ++j) given.factor[i][j] += weight * design[i] * design[j];
    }
  }
  given.factorise();
  given.mean = given.colour(given.whiten(given.mean));
  return given;
}

// The gradient of the integrated density is the posterior mean of the gradient of the joint one (Fisher's identity).
double CrossoverPosterior::logDensity(const Vector& position, Vector& gradient) const {
  const Sampled sampled = quantities(position);
  const Conditional given = conditional(sampled);
  const double effect = location_[treatmentEffect] + scale_[treatmentEffect] * given.mean[treatmentEffect];
  const Effects whiteEffect = given.whiten({0, 0, scale_[treatmentEffect], 0});

  const auto& factor = given.factor;
  double value = quickLog(factor[0][0] * factor[1][1] * factor[2][2] * factor[3][3]);
  for (int i = 0; i < 4; ++i) value -= precision_[i] * given.mean[i] * given.mean[i] / 2;
  std::array<double, 3> counts{};
  double byShare = 0;
  gradient.setZero();
  for (const Stratum& stratum : strata_) {
    const auto [design, distance] = standardised(stratum, sampled[kappa]);
    const Effects white = given.whiten(design);
    const double precision = 1 / given.variances[stratum.kind];
    const double residual = distance - dot(design, given.mean);
    const double squares = (stratum.n - 1) * stratum.moments.sd * stratum.moments.sd + stratum.n * residual * residual;
    counts[stratum.kind] += stratum.n;
    value -= squares * precision / 2;
    const double byLogSd = (squares + stratum.n * dot(white, white)) * precision - stratum.n;
    const double withinPart = ofWithin[stratum.kind] * given.variances[Stratum::difference] / 2 * precision;
    gradient[withinSd] += byLogSd * withinPart;
    gradient[betweenSd] += byLogSd * (1 - withinPart);
    byShare += stratum.n * precision * stratum.design[carryoverEffect] * (residual * effect - dot(white, whiteEffect));
  }
  for (int kind = 0; kind < 3; ++kind) {
    if (counts[kind] > 0) value -= counts[kind] * quickLog(given.variances[kind]) / 2;
  }

  for (const Quantity axis : {withinSd, betweenSd}) {
    const LogDensity prior = (axis == withinSd ? withinPrior_ : betweenPrior_)(sampled[axis]);
    value += prior.value + position[axis];
    gradient[axis] += prior.slope * sampled[axis] + 1;
  }
  if (!carryover_.bounded || carryover_.sd < 1e-100) {
    gradient[kappa] = -position[kappa];
    return value - position[kappa] * position[kappa] / 2;
  }
  const double stretch = std::min(1.0, carryover_.sd);
  const double slope = 1 / std::pow(std::cosh(stretch * position[kappa]), 2);
  const double z = sampled[kappa] / carryover_.sd;
  gradient[kappa] = stretch * ((byShare - z / carryover_.sd) * slope - 2 * sampled[kappa]);
  return value - z * z / 2 + std::log(slope);
}

Chain CrossoverPosterior::sample(const SamplingOptions& options, Task task) const {
  return sampleAcrossModes(*this, options, task);
}

Moments CrossoverPosterior::treatmentGiven(const Sampled& sampled) const {
  const Conditional given = conditional(sampled);
  const Effects white = given.whiten({0, 0, 1, 0});
  return {unit_ * (location_[treatmentEffect] + scale_[treatmentEffect] * given.mean[treatmentEffect]),
          unit_ * scale_[treatmentEffect] * std::sqrt(dot(white, white))};
}

std::array<double, 3> CrossoverPosterior::drawEffects(const Sampled& sampled, Random& random) const {
  const Conditional given = conditional(sampled);
  Effects draw = given.colour({0, random.normal(), random.normal(), random.normal()});
  for (int i = 0; i < 4; ++i) draw[i] = unit_ * (location_[i] + scale_[i] * (given.mean[i] + draw[i]));
  return {draw[treatmentEffect], draw[periodEffect], draw[carryoverEffect] + sampled[kappa] * draw[treatmentEffect]};
}

}  // namespace credence
