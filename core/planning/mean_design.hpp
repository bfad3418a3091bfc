#pragma once
// The designs that compare means: what each makes of an SD, for power and for precision alike.

#include <array>
#include <functional>

#include "core/planning/sizes.hpp"

namespace credence {

/// A crossover is 2×2, and its arms are the sequences AB and BA.
BOOST_DEFINE_ENUM_CLASS(TDesign, twoSample, paired, oneSample, crossover)

/// Between subjects, of each subject's differences, or within a subject.
BOOST_DEFINE_ENUM_CLASS(SdKind, between, differences, within)

struct MeanDesignInput {
  TDesign design = TDesign::twoSample;
  double sd = required;
  /// By default, of the differences for pairs, within subjects for a crossover, and otherwise between subjects.
  std::optional<SdKind> sdKind;
  /// The second group's own SD, which makes the test Welch's.
  std::optional<double> sd2;
  /// For two groups, with a baseline that the analysis adjusts for. Otherwise, between a subject's two measurements.
  std::optional<double> correlation;
  /// How well a pilot knew the SD: its degrees of freedom, or its 95% interval.
  std::optional<double> sdDf;
  std::optional<Interval> sdInterval;
  /// The analysis is of natural logarithms, and so are the SDs, unless `cv` makes them coefficients of variation.
  bool log = false;
  bool cv = false;
};
BOOST_DESCRIBE_STRUCT(MeanDesignInput, (), (design, sd, sdKind, sd2, correlation, sdDf, sdInterval, log, cv))

/// A t statistic: an estimate with standard error `se` is compared with `critical` × `se` × √(χ²/`df`).
struct TStatistic {
  double se = 0;
  double df = 0;
  double critical = 0;
};

/// A study's `nuisance` stands for the input's `sd`, and a second SD keeps its proportion to it.
class MeanDesign {
 public:
  /// Checks the input, which must outlive it.
  explicit MeanDesign(const MeanDesignInput& input);

  [[nodiscard]] Arms arms() const;
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] double se(const Study& study) const;

  /// With the SDs as assumed and the baselines balanced. `tail` lies beyond the critical value.
  [[nodiscard]] TStatistic typical(const Study& study, double tail) const;

  /// The mean of `f` over what varies from study to study: Welch's ratio of variances, or the baselines' imbalance.
  [[nodiscard]] double average(const Study& study, double tail, const std::function<double(TStatistic)>& f) const;

  [[nodiscard]] const std::optional<Interval>& sdInterval() const { return sdInterval_; }
  /// The SD between the limits of its interval, or between plausible others.
  [[nodiscard]] Nuisances nuisances() const;

 private:
  struct Critical {
    double df;
    double tail;
    double value;
  };

  /// The standard error that each arm contributes.
  [[nodiscard]] std::pair<double, double> armErrors(const Study& study) const;

  const MeanDesignInput& input_;
  bool adjusted_;
  /// Turns the given SD into that of what the test averages.
  double sdFactor_;
  std::optional<Interval> sdInterval_;
  /// A curve or a report asks for the same critical value many times.
  mutable std::array<Critical, 4> recent_{};
};

/// The 95% interval, or another, of an SD of 1 that has `df` degrees of freedom.
Interval unitSdLimits(double df, double tail = 0.025);

}  // namespace credence
