#pragma once
// The normal model of an AB/BA trial. Given the two SDs and the carryover's share, it is linear with normal priors, so
// the effects are integrated out. The sampler then meets no funnel, and a step costs the same for any trial.

#include <array>

#include "core/bayes/prior.hpp"
#include "core/crossover/trial.hpp"
#include "core/mcmc/model.hpp"
#include "core/mcmc/sampling.hpp"
#include "core/numerics/random.hpp"
#include "core/numerics/sample.hpp"

namespace credence {

/// A prior that is left out gets a weak default that follows the data's spread. The mean's is always flat.
struct CrossoverPriors {
  std::optional<Prior> treatment;
  std::optional<Prior> period;
  std::optional<Prior> withinSd;
  std::optional<Prior> betweenSd;
};
BOOST_DESCRIBE_STRUCT(CrossoverPriors, (), (treatment, period, withinSd, betweenSd))

/// A normal prior at 0 on the carryover or, if `bounded`, on its share κ of the treatment effect, cut at ±1.
struct CarryoverPrior {
  bool bounded = false;
  double sd = 0;
};

/// Independent values that have one mean and one variance.
struct Stratum {
  enum Kind : std::uint8_t { difference, total, single };

  Kind kind = single;
  /// How the mean, period, treatment and carryover effects enter the values.
  std::array<double, 4> design{};
  double n = 0;
  Moments moments;
};

/// For AB and then BA: the complete subjects' differences, their totals, and the dropouts' values.
std::vector<Stratum> strataOf(const Trial& trial);

class CrossoverPosterior {
 public:
  using Vector = Eigen::Vector3d;
  enum Quantity : std::uint8_t { withinSd, betweenSd, kappa, treatment, period, carryover };
  /// What the sampler draws: the quantities up to `kappa`.
  using Sampled = std::array<double, 3>;

  /// `unit` is near the within-subject SD, and `between` near that between subjects. Every prior must be given.
  CrossoverPosterior(std::vector<Stratum> strata, double unit, double between, const CrossoverPriors& priors,
                     CarryoverPrior carryoverPrior);

  [[nodiscard]] Guess<Vector> guess() const;
  /// Where a prior conflicts with the data, a larger SD can explain the conflict away and so make another mode.
  [[nodiscard]] std::vector<Guess<Vector>> rivals() const;
  double logDensity(const Vector& position, Vector& gradient) const;
  [[nodiscard]] Sampled quantities(const Vector& position) const;

  /// One chain of the sampled quantities.
  [[nodiscard]] Chain sample(const SamplingOptions& options, Task task) const;
  /// The treatment effect's normal posterior, given the sampled quantities.
  [[nodiscard]] Moments treatmentGiven(const Sampled& sampled) const;
  /// One draw of the treatment, period and carryover effects.
  std::array<double, 3> drawEffects(const Sampled& sampled, Random& random) const;

 private:
  using Effects = std::array<double, 4>;
  struct Conditional;

  [[nodiscard]] Conditional conditional(const Sampled& sampled) const;
  /// A stratum's design in standardised effects, and its mean's distance from that under the priors' locations.
  [[nodiscard]] std::pair<Effects, double> standardised(const Stratum& stratum, double share) const;

  std::vector<Stratum> strata_;
  double unit_;
  double between_;
  CarryoverPrior carryover_;
  PriorDensity withinPrior_;
  PriorDensity betweenPrior_;
  /// In units of `unit_`, an effect is location + scale × a standardised one, whose prior has this precision.
  Effects location_{};
  Effects scale_{1, 1, 1, 0};
  Effects precision_{0, 0, 0, 1};
};

}  // namespace credence
