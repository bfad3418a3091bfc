#pragma once

#include <concepts>

#include <Eigen/Core>

namespace credence {

/// A rough guess at a posterior: where it is, and its SD along each axis.
template <class Vector>
struct Guess {
  Vector centre;
  Vector spread;
};

/// A density over an unconstrained Eigen vector. `logDensity` omits constants and writes the gradient.
template <class M>
concept Model = requires(const M& model, const typename M::Vector& position, typename M::Vector& gradient) {
  { model.logDensity(position, gradient) } -> std::same_as<double>;
  { model.guess() } -> std::same_as<Guess<typename M::Vector>>;
};

/// A model with many, nearly independent axes asks for a metric whose cost is linear in their number.
template <class M>
concept HasDiagonalMetric = M::diagonalMetric;

}  // namespace credence
