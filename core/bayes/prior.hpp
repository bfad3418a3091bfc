#pragma once

#include "core/numerics/inference.hpp"
#include "core/numerics/quick_math.hpp"

namespace credence {

BOOST_DEFINE_ENUM_CLASS(PriorFamily, normal, studentT, cauchy, gamma, exponential, flat)

/// A prior as users write it. Each family needs its own parameters and takes no others.
struct Prior {
  PriorFamily family = PriorFamily::normal;
  std::optional<double> location;
  std::optional<double> scale;
  std::optional<double> df;
  std::optional<double> shape;
  std::optional<double> rate;
  /// In place of the scale or rate: the `chance` that the quantity is `above` a value, or that its exponential is
  /// above `aboveRatio`.
  std::optional<double> chance;
  std::optional<double> above;
  std::optional<double> aboveRatio;
  /// In place of the scale: that many SDs of the data.
  std::optional<double> sds;
};
BOOST_DESCRIBE_STRUCT(Prior, (), (family, location, scale, df, shape, rate, chance, above, aboveRatio, sds))

/// Refuses a prior that is not of an allowed family or whose parameters make no sense.
void checkPrior(std::string_view field, const Prior& prior, std::initializer_list<PriorFamily> allowed);

/// What a model knows of a quantity: where its prior is cut off, and the SD of the data if it is in their units.
struct PriorContext {
  double least = -infinity;
  std::optional<double> dataSd;
};

/// The checked prior, with the scale or rate that its statement or its `sds` implies.
Prior resolvePrior(std::string_view field, Prior prior, std::initializer_list<PriorFamily> allowed,
                   PriorContext context = {});

/// The power of the value by which the density falls far out: 0 if it is flat, infinite if it falls faster than any.
double tailPower(const Prior& prior);

struct PriorCurveInput {
  Prior prior;
  double from = required;
  double to = required;
  /// Where the prior is cut off.
  std::optional<double> least;
  /// Gives the density of the quantity's exponential, to which `from` and `to` then refer.
  bool ratio = false;
};
BOOST_DESCRIBE_STRUCT(PriorCurveInput, (), (prior, from, to, least, ratio))

/// A proper prior's density, to draw over a posterior.
Curve priorCurve(const PriorCurveInput& input);

/// A log density without its constant, and its derivative.
struct LogDensity {
  double value = 0;
  double slope = 0;
};

/// A checked prior, ready for a sampler's inner loop.
class PriorDensity {
 public:
  explicit PriorDensity(const Prior& prior)
      : family_(prior.family),
        location_(prior.location.value_or(0)),
        rate_(prior.scale ? 1 / *prior.scale : prior.rate.value_or(0)),
        df_(prior.df.value_or(1)),
        shape_(prior.shape.value_or(1)) {}

  [[gnu::always_inline]] LogDensity operator()(double x) const {
    const double z = (x - location_) * rate_;
    switch (family_) {
      case PriorFamily::normal:
        return {-z * z / 2, -z * rate_};
      case PriorFamily::studentT:
      case PriorFamily::cauchy:
        return {-(df_ + 1) / 2 * quickLog(1 + z * z / df_), -(df_ + 1) * z * rate_ / (df_ + z * z)};
      case PriorFamily::gamma:
        return {(shape_ - 1) * quickLog(x) - z, (shape_ - 1) / x - rate_};
      case PriorFamily::exponential:
        return {-z, -rate_};
      case PriorFamily::flat:
        break;
    }
    return {};
  }

 private:
  PriorFamily family_;
  double location_;
  double rate_;
  double df_;
  double shape_;
};

}  // namespace credence
