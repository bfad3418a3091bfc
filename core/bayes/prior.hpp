#pragma once

#include "core/api/input.hpp"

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
};
BOOST_DESCRIBE_STRUCT(Prior, (), (family, location, scale, df, shape, rate))

/// Refuses a prior that is not of an allowed family or whose parameters make no sense.
void checkPrior(std::string_view field, const Prior& prior, std::initializer_list<PriorFamily> allowed);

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

  LogDensity operator()(double x) const {
    const double z = (x - location_) * rate_;
    switch (family_) {
      case PriorFamily::normal:
        return {-z * z / 2, -z * rate_};
      case PriorFamily::studentT:
      case PriorFamily::cauchy:
        return {-(df_ + 1) / 2 * std::log(1 + z * z / df_), -(df_ + 1) * z * rate_ / (df_ + z * z)};
      case PriorFamily::gamma:
        return {(shape_ - 1) * std::log(x) - z, (shape_ - 1) / x - rate_};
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
