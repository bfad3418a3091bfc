#pragma once
// What the solvers need to know of a test. By itself a model is the textbook's normal approximation.

#include "core/planning/power_plan.hpp"

namespace credence {

struct Power {
  double value = 0;
  /// For a test of counts, the chance of an outcome at the edge of rejection: the height of a tooth of the saw.
  double tooth = 0;
};

struct StandardErrors {
  double underNull = 0;
  double underEffect = 0;
};

struct TestTraits {
  std::string_view method;
  Arms arms;
  Alternative alternative = Alternative::twoSided;
  /// The input that holds the effect, and what it adds to the effect.
  std::string_view effectField;
  double fieldOffset = 0;
  double null = 0;
  /// Replaces the null value and the alternative by two one-sided tests.
  std::optional<Interval> equivalence;
  /// Effects are logarithms, which are shown as ratios.
  bool ratioScale = false;
  bool discrete = false;
};

class PowerModel : public TestTraits {
 public:
  explicit PowerModel(const TestTraits& traits) : TestTraits(traits) {}
  virtual ~PowerModel() = default;

  [[nodiscard]] virtual StandardErrors errors(const Study& study) const = 0;
  [[nodiscard]] virtual Power power(const Study& study) const { return {normalPower(study)}; }
  /// The half-width of an interval that has `tail` beyond each limit.
  [[nodiscard]] virtual double margin(const Study& study, double tail) const;
  [[nodiscard]] virtual CriticalEffects critical(const Study& study) const;
  [[nodiscard]] virtual Interval possibleEffects(double nuisance) const;
  [[nodiscard]] virtual Nuisances nuisances(const Study& /*study*/) const { return {}; }

  [[nodiscard]] double normalPower(const Study& study) const { return normalPower(study, errors(study)); }
  /// The textbook's n, which leaves out the far tail of a two-sided test.
  [[nodiscard]] std::optional<double> normalN(const Allocation& allocation, Study study, double target) const;

  /// The share of α in each tail that the test uses.
  [[nodiscard]] double tail(const Study& study) const;
  /// The null value, or the nearer equivalence bound.
  [[nodiscard]] double nullNear(double effect) const;
  /// Whether power grows towards 1 with n.
  [[nodiscard]] bool detects(double effect) const;
  [[nodiscard]] bool isPossible(const Study& study) const;
  [[nodiscard]] double shown(double effect) const { return ratioScale ? std::exp(effect) : effect; }

 protected:
  [[nodiscard]] double normalPower(const Study& study, StandardErrors se) const;
  /// The effects at `distance` from the null values, on the sides where the test rejects.
  [[nodiscard]] CriticalEffects criticalAt(double distance) const;
};

}  // namespace credence
