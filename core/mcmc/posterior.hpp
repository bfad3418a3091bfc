#pragma once

#include "core/numerics/inference.hpp"
#include "core/numerics/order.hpp"

namespace credence {

struct Diagnostics {
  /// Rank-normalised split R-hat: the larger of the bulk and the folded one.
  double rhat = 0;
  double essBulk = 0;
  double essTail = 0;
};
BOOST_DESCRIBE_STRUCT(Diagnostics, (), (rhat, essBulk, essTail))

/// One quantity's posterior. `lower` and `upper` are its equal-tailed interval.
struct Posterior : Diagnostics {
  double median = 0;
  double lower = 0;
  double upper = 0;
  /// The Monte Carlo standard error of the median.
  double mcseMedian = 0;
  /// These three are absent where the moments may not exist. `mcse` is that of the mean.
  std::optional<double> mean;
  std::optional<double> sd;
  std::optional<double> mcse;
  Curve density;
  /// The peak of `density`.
  double mode = 0;
  /// The shortest interval at the same level.
  Interval hdi;
  /// For each chain in turn, the share of its draws in each twentieth of all the draws, from the lowest.
  Numbers ranks;
};
BOOST_DESCRIBE_STRUCT(Posterior, (Diagnostics),
                      (median, lower, upper, mcseMedian, mean, sd, mcse, density, mode, hdi, ranks))

/// Summarises quantities that share one run's layout: `chains` chains of `length` draws, one after another.
class Summariser {
 public:
  Summariser(Count chains, Count length, double level);
  [[nodiscard]] Posterior operator()(const Numbers& draws, bool hasMoments) const;

 private:
  [[nodiscard]] Numbers rankShares(const std::vector<Placed>& ordered) const;
  [[nodiscard]] Numbers normalScores(const std::vector<Placed>& ordered) const;
  [[nodiscard]] double essBelow(const Numbers& halves, double cut) const;
  [[nodiscard]] double scoreOfRank(double rank) const;

  Count chains_;
  Count length_;
  double level_;
  /// The normal score of each whole rank.
  Numbers scores_;
};

}  // namespace credence
