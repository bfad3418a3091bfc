#pragma once

#include <functional>

#include "core/numerics/inference.hpp"

namespace credence {

BOOST_DEFINE_ENUM_CLASS(DistributionFamily, normal, t, chiSquare, f, beta, gamma, binomial)

/// A family with its own parameters. Those of another family are refused.
struct Distribution {
  DistributionFamily family = DistributionFamily::normal;
  /// Normal: 0 and 1 by default.
  std::optional<double> mean;
  std::optional<double> sd;
  /// t, chi-square and F. F also has `df2`, and t may have a non-centrality.
  std::optional<double> df;
  std::optional<double> df2;
  std::optional<double> ncp;
  std::optional<double> alpha;
  std::optional<double> beta;
  /// Gamma: the rate is 1 by default.
  std::optional<double> shape;
  std::optional<double> rate;
  /// Binomial.
  std::optional<Count> trials;
  std::optional<double> p;
};
BOOST_DESCRIBE_STRUCT(Distribution, (), (family, mean, sd, df, df2, ncp, alpha, beta, shape, rate, trials, p))

/// The distribution of (X − location) / scale.
struct Law {
  std::function<double(double)> density;
  /// P(X > x) if the flag is set, else P(X ≤ x).
  std::function<double(double, bool)> tail;
  Interval support{-infinity, infinity};
  double location = 0;
  double scale = 1;
  bool discrete = false;
  bool symmetric = false;
};

/// `prefix` is the path of the distribution with its dot, for errors.
Law lawOf(const Distribution& distribution, const std::string& prefix);

/// The value with this probability above it, or at or below it. For a discrete law, the least that reaches it.
double quantileOf(const Law& law, double probability, bool above);

}  // namespace credence
