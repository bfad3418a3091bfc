#pragma once
// Integrals over a subject's effect u ~ normal(0, τ), by the trapezoid rule. It converges geometrically, and unlike
// Gauss-Hermite it can keep its nodes close enough for the logistic curve however large τ is.

#include <array>

#include "core/api/input.hpp"

namespace credence {

class SubjectEffect {
 public:
  /// No edge will be further from 0 than `furthest`.
  void prepare(double sd, double furthest);

  /// The low and high edge of one value and then of the other, on the latent scale. An open side is infinite.
  using Edges = std::array<double, 4>;

  /// The mean of Π logistic(u − low) × logistic(high − u), and the derivatives of its logarithm.
  struct PairIntegral {
    double value = 0;
    Edges byEdge{};
    double bySd = 0;
  };
  [[nodiscard]] PairIntegral ofPair(const Edges& edges) const;

  /// The mean of logistic(u − edge).
  [[nodiscard]] double chanceAbove(double edge) const;

 private:
  /// The place of the node nearest to u.
  [[nodiscard]] int nodeAt(double u) const;

  double sd_ = 0;
  /// Between nodes, in SDs and on the latent scale.
  double spacing_ = 1;
  double step_ = 0;
  /// The place of the node at 0, and of the last one. Each list has a spare entry, for loops that take two.
  int middle_ = 0;
  int last_ = 0;
  Numbers weights_;
  Numbers weightsAbove_;
  Numbers scores_;
  /// e^(j × step) and its reciprocal, at last_ + j. Powers are taken from a node near the edges, so none overflows.
  Numbers rising_;
  Numbers falling_;
};

}  // namespace credence
