#pragma once

#include <optional>

#include <Eigen/Core>

namespace credence {

/// Steers the step size towards a mean acceptance probability by dual averaging (Hoffman and Gelman 2014, §3.2).
class StepSizeTuner {
 public:
  StepSizeTuner(double stepSize, double targetAcceptance);
  void learn(double acceptance);
  /// The step size to try next.
  [[nodiscard]] double current() const { return std::exp(logStep_); }
  /// The step size to keep.
  [[nodiscard]] double settled() const { return std::exp(averageLogStep_); }

 private:
  double target_;
  double anchor_;
  double logStep_;
  double averageLogStep_;
  double meanShortfall_ = 0;
  double count_ = 0;
};

/// A factor of the posterior covariance, from draws and their gradients in columns; empty if they show no spread.
/// For a normal posterior the gradients make it exact after as few draws as there are dimensions.
std::optional<Eigen::MatrixXd> covarianceFactor(const Eigen::MatrixXd& draws, const Eigen::MatrixXd& gradients);

/// The same, one axis at a time.
std::optional<Eigen::DiagonalMatrix<double, Eigen::Dynamic>> diagonalFactor(const Eigen::MatrixXd& draws,
                                                                            const Eigen::MatrixXd& gradients);

}  // namespace credence
