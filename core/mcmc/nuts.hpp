#pragma once
// The multinomial No-U-Turn sampler (Hoffman and Gelman 2014; Betancourt 2017, appendix A).

#include <array>

#include "core/mcmc/model.hpp"
#include "core/numerics/quick_math.hpp"
#include "core/numerics/random.hpp"

namespace credence {

struct Transition {
  /// The mean Metropolis acceptance probability along the trajectory.
  double acceptance = 0;
  Count steps = 0;
  bool diverged = false;
};

/// Momenta are standard normal, and `factor` turns them into velocities: factor × factorᵀ is the inverse metric.
template <Model M>
class Nuts {
 public:
  using Vector = typename M::Vector;
  using Matrix = std::conditional_t<HasDiagonalMetric<M>, Eigen::DiagonalMatrix<double, Vector::RowsAtCompileTime>,
                                    Eigen::Matrix<double, Vector::RowsAtCompileTime, Vector::RowsAtCompileTime>>;

  struct Point {
    Vector position;
    Vector gradient;
    double logDensity = 0;
  };

  Nuts(const M& model, Random& random, const Vector& start, const Matrix& factor)
      : model_(model), random_(random), factor_(factor) {
    Point& point = tree_.sample;
    point.position = point.gradient = start;
    point.logDensity = model_.logDensity(point.position, point.gradient);
  }

  [[nodiscard]] const Point& point() const { return tree_.sample; }
  [[nodiscard]] const Matrix& factor() const { return factor_; }
  void moveTo(const Point& point) { tree_.sample = point; }
  void setFactor(const Matrix& factor) { factor_ = factor; }

  Transition transition(double stepSize) {
    begin();
    bool atUpperEnd = true;
    for (int depth = 0; depth < deepest; ++depth) {
      // The tree always grows from its `last` end, so a change of direction turns it round.
      if (const bool upwards = random_.uniform() < 0.5; upwards != atUpperEnd) {
        atUpperEnd = upwards;
        std::swap(tree_.first, tree_.last);
      }
      Subtree& addition = spare_[deepest];
      if (!grow(ends_[atUpperEnd], atUpperEnd ? stepSize : -stepSize, depth, addition)) break;
      // Favouring the newer half moves further than sampling in proportion would.
      if (!merge(tree_, addition, tree_.weight, depth == 0)) break;
    }
    transition_.acceptance /= static_cast<double>(transition_.steps);
    return transition_;
  }

 private:
  static constexpr int deepest = 10;
  static constexpr double divergentEnergyError = 1000;

  struct End {
    Point point;
    Vector momentum;
    Vector force;
  };

  struct Subtree {
    Point sample;
    /// The momenta at the two ends, in order of growth, and the sum of all of them.
    Vector first;
    Vector last;
    Vector sum;
    double weight = 0;
  };

  [[gnu::always_inline]] void findForce(End& end) const {
    if constexpr (HasDiagonalMetric<M>) {
      end.force = factor_ * end.point.gradient;
    } else {
      end.force.noalias() = factor_.transpose() * end.point.gradient;
    }
  }

  void begin() {
    End& end = ends_[0];
    end.point = tree_.sample;
    findForce(end);
    end.momentum.resize(end.force.size());
    for (double& component : end.momentum) component = random_.normal();
    ends_[1] = end;
    tree_.first = tree_.last = tree_.sum = end.momentum;
    tree_.weight = 1;
    initialEnergy_ = energy(end);
    transition_ = {};
  }

  static double energy(const End& end) { return end.momentum.squaredNorm() / 2 - end.point.logDensity; }

  [[gnu::always_inline]] void leapfrog(End& end, double step) const {
    end.momentum += step / 2 * end.force;
    end.point.position.noalias() += step * (factor_ * end.momentum);
    end.point.logDensity = model_.logDensity(end.point.position, end.point.gradient);
    findForce(end);
    end.momentum += step / 2 * end.force;
  }

  /// Takes 2^depth steps from `end` into `out`. False if they diverge or turn back.
  /// Subtrees live in `spare_`, one for each depth, so that a model of run-time size allocates nothing.
  bool grow(End& end, double step, int depth, Subtree& out) {
    if (depth > 0) {
      Subtree& second = spare_[depth];
      return grow(end, step, depth - 1, out) && grow(end, step, depth - 1, second) &&
             merge(out, second, out.weight + second.weight, depth == 1);
    }
    leapfrog(end, step);
    ++transition_.steps;
    const double error = energy(end) - initialEnergy_;
    transition_.diverged = !(std::isfinite(error) && error < divergentEnergyError);
    if (transition_.diverged) return false;
    // Weights relative to the start need no logs; the cap keeps their sum finite.
    out.weight = quickExp(std::min(-error, 600.0));
    transition_.acceptance += std::min(out.weight, 1.0);
    out.sample = end.point;
    out.first = out.last = out.sum = end.momentum;
    return true;
  }

  /// Appends `next`, taking its sample with probability weight / `against`. False if the whole turns back.
  bool merge(Subtree& tree, const Subtree& next, double against, bool singles) {
    if (next.weight >= against || random_.uniform() * against < next.weight) tree.sample = next.sample;
    // The last two checks span the join, and catch a turn that the two outer ends hide. For two single points
    // all three are the same.
    const bool advancing = advances(tree.first, next.last, tree.sum + next.sum) &&
                           (singles || (advances(tree.first, next.first, tree.sum + next.first) &&
                                        advances(tree.last, next.last, tree.last + next.sum)));
    tree.last = next.last;
    tree.sum += next.sum;
    tree.weight += next.weight;
    return advancing;
  }

  static bool advances(const Vector& first, const Vector& last, const auto& sum) {
    return first.dot(sum) > 0 && last.dot(sum) > 0;
  }

  const M& model_;
  Random& random_;
  Matrix factor_;
  Subtree tree_;
  std::array<Subtree, deepest + 1> spare_;
  std::array<End, 2> ends_;
  double initialEnergy_ = 0;
  Transition transition_;
};

}  // namespace credence
