#pragma once
// P(Y ≤ k) = logistic(cut k − β·c − u), with c = ±½ and each subject's u integrated out, once for each distinct pair.

#include "core/bayes/prior.hpp"
#include "core/mcmc/model.hpp"
#include "core/mcmc/sampling.hpp"
#include "core/ordinal/measures.hpp"
#include "core/ordinal/subject_effect.hpp"

namespace credence {

struct PairedLevels {
  Levels outcome;
  /// Each subject's two levels; −1 for a missing value.
  std::vector<std::array<int, 2>> pairs;
};

/// Of the Dirichlet prior on the levels' probabilities, as in rmsb. A flat one would shrink β when levels are many.
inline double concentrationFor(std::size_t levels) { return 1 / (0.8 + 0.35 * std::max<double>(levels, 3)); }

/// The sampler's axes are those that the data fix almost independently, so a diagonal metric will do at any size:
/// β / s, ±τ, and the logarithm of a weight for each level. The cuts are s × the logits of the weights' cumulative
/// shares, where s is about the factor by which the subject effect flattens the logistic curve.
class RandomInterceptModel {
 public:
  using Vector = Eigen::VectorXd;
  static constexpr bool diagonalMetric = true;

  RandomInterceptModel(const PairedLevels& data, const Measures& measures, const Prior& logOddsRatio,
                       const Prior& subjectSd);

  double logDensity(const Vector& position, Vector& gradient) const;
  [[nodiscard]] Guess<Vector> guess() const;
  /// β, τ, and then every measure of x and of y, averaged over subjects.
  [[nodiscard]] Numbers quantities(const Vector& position) const;
  [[nodiscard]] Chain sample(const SamplingOptions& options, Task task) const;

 private:
  struct Cell {
    /// The places in `cuts_` of the edges.
    std::array<std::size_t, 4> edges;
    double count = 0;
  };
  struct Parameters {
    double stretch = 1;
    double beta = 0;
    double tau = 0;
  };
  /// Also fills the lists below. Empty where the numbers are out of range.
  std::optional<Parameters> unpack(const Vector& position) const;

  const PairedLevels& data_;
  const Measures& measures_;
  PriorDensity betaPrior_;
  PriorDensity tauPrior_;
  std::size_t levels_;
  double concentration_;
  std::vector<Cell> cells_;

  // Working space. Entry k is for the cut below level k, so the first cut is −∞ and the last +∞.
  mutable Numbers weights_, below_, above_, cuts_, byCut_;
  mutable SubjectEffect effect_;
};

}  // namespace credence
