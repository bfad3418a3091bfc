#pragma once

#include "core/mcmc/model.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {

/// Compares the gradient with central differences at random points around the model's guess.
template <Model M>
void expectRightGradient(const M& model, Random& random) {
  const auto [centre, spread] = model.guess();
  for (int trial = 0; trial < 20; ++trial) {
    typename M::Vector position = centre;
    for (Eigen::Index i = 0; i < position.size(); ++i) position[i] += 2 * spread[i] * random.normal();
    typename M::Vector gradient = position;
    typename M::Vector unused = position;
    model.logDensity(position, gradient);
    for (Eigen::Index i = 0; i < position.size(); ++i) {
      const double step = 1e-4 * spread[i];
      typename M::Vector moved = position;
      moved[i] = position[i] + step;
      const double above = model.logDensity(moved, unused);
      moved[i] = position[i] - step;
      const double slope = (above - model.logDensity(moved, unused)) / (2 * step);
      EXPECT_NEAR(gradient[i], slope, 1e-6 * (std::abs(slope) + 1 / spread[i])) << "axis " << i;
    }
  }
}

}  // namespace credence
