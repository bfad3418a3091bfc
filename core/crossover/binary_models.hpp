#pragma once
// The four models of a binary AB/BA trial. They work on its eight counts, so their time does not grow with the number
// of subjects. Nothing here checks its input or throws: each coefficient's status says whether it could be estimated.

#include <array>

#include "core/numerics/binary_regression.hpp"

namespace credence {

/// One sequence's subjects by their outcomes in periods 1 and 2, at index 2 × first + second.
using OutcomeCounts = std::array<double, 4>;
enum OutcomePair : std::uint8_t { neither, secondOnly, firstOnly, both };

struct CrossoverCounts {
  OutcomeCounts ab{};
  OutcomeCounts ba{};
};

/// Log odds ratios: A against B, period 1 against period 2, and sequence AB against BA.
struct CrossoverFit {
  Coefficient treatment;
  Coefficient period;
  Coefficient sequence{FitStatus::undetermined};
};

struct RandomInterceptFit : CrossoverFit {
  /// Missing unless the fit converged or reached the boundary at 0.
  double subjectSd = missing;
};

/// The places of the transition model's coefficients.
enum TransitionTerm : std::uint8_t { interceptTerm, treatmentTerm, afterSuccessTerm, afterFailureTerm };

/// The six patterns of treatment and history, with their counts.
class TransitionPatterns {
 public:
  explicit TransitionPatterns(const CrossoverCounts& counts);
  /// It refers to this object's numbers.
  [[nodiscard]] BinaryDesign design() const;

 private:
  std::array<double, 6> successes_;
  std::array<double, 6> failures_;
};

BinaryRegression fitTransition(const CrossoverCounts& counts);

/// Conditional on each subject's total, which removes the sequence effect too.
CrossoverFit fitConditional(const CrossoverCounts& counts);

/// With sandwich standard errors. The mean model is saturated, so the working correlation changes nothing.
CrossoverFit fitGee(const CrossoverCounts& counts);

/// Logistic regression with a normal intercept for each subject.
RandomInterceptFit fitRandomIntercept(const CrossoverCounts& counts);

}  // namespace credence
