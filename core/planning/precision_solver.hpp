#pragma once
// Goes either way between a study's size and its margin of error, for any estimate.

#include "core/planning/sizes.hpp"

namespace credence {

/// Give `n` to find the margin, a margin to find `n`, or both to find the chance of achieving it.
struct PrecisionInput : SizeInput {
  /// Half the interval's width.
  std::optional<double> margin;
  /// The multiplicative margin of error of a ratio, in place of `margin`.
  std::optional<double> mmoe;
  /// Plans for this chance that the study's own interval is narrow enough, instead of for a typical interval.
  std::optional<double> chance;
};
BOOST_DESCRIBE_STRUCT(PrecisionInput, (SizeInput), (margin, mmoe, chance))

/// Margins here are factors if the plan has an `mmoe`.
struct PrecisionSensitivity {
  Numbers nuisances;
  /// The margin by n: a curve for each nuisance, or one if there are none.
  std::vector<Curve> byN;
  Curve byNuisance;
  Curve chanceByN;
  Numbers margins;
  /// Margin after margin, one for each nuisance.
  std::vector<Scenario> scenarios;
  /// The sizes that achieve the target with some usual chances.
  Curve nByChance;
};
BOOST_DESCRIBE_STRUCT(PrecisionSensitivity, (), (nuisances, byN, byNuisance, chanceByN, margins, scenarios, nByChance))

struct PrecisionPlan : PlannedSize {
  /// What the whole-number n gives if the data are as assumed: for a ratio, on the log scale.
  double margin = 0;
  double marginNormal = 0;
  std::optional<double> mmoe;
  std::optional<double> mmoeNormal;
  /// The margin aimed at, which is a factor for a ratio, and the chance that the study's own is no larger.
  double target = 0;
  std::optional<double> chance;
  std::optional<PrecisionSensitivity> sensitivity;
};
BOOST_DESCRIBE_STRUCT(PrecisionPlan, (PlannedSize),
                      (margin, marginNormal, mmoe, mmoeNormal, target, chance, sensitivity))

struct EstimateTraits {
  std::string_view method;
  Arms arms;
  double nuisance = 0;
  Nuisances others;
  /// Margins are logarithms, which are shown as factors.
  bool ratioScale = false;
};

/// A study's `alpha` is 1 − level.
class PrecisionModel : public EstimateTraits {
 public:
  explicit PrecisionModel(EstimateTraits traits) : EstimateTraits(std::move(traits)) {}
  virtual ~PrecisionModel() = default;

  /// The textbook's, which falls with √n.
  [[nodiscard]] virtual double se(const Study& study) const = 0;
  [[nodiscard]] virtual double margin(const Study& study) const = 0;
  /// Empty if the margin does not depend on the data.
  [[nodiscard]] virtual std::optional<double> chance(const Study& study, double margin) const = 0;

  [[nodiscard]] double shown(double margin) const { return ratioScale ? std::exp(margin) : margin; }
};

PrecisionPlan solvePrecision(const PrecisionModel& model, const PrecisionInput& input);

}  // namespace credence
