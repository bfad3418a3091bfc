#include "core/mcmc/adaptation.hpp"

#include <Eigen/Eigenvalues>

#include "core/numerics/sample.hpp"

namespace credence {
namespace {

using Eigen::MatrixXd;

// Products here are lazy: the matrices are tiny, and Eigen's blocked kernels would double the sampler's code.

/// Shrunk towards its diagonal, so that it is positive definite however few the columns.
MatrixXd scatterOf(const MatrixXd& columns) {
  const MatrixXd centred = columns.colwise() - columns.rowwise().mean();
  MatrixXd scatter = centred.lazyProduct(centred.transpose());
  scatter.diagonal() *= 1 + 1e-3;
  return scatter;
}

/// A matrix F with F × Fᵀ = symmetric^power.
MatrixXd factorOfPower(const MatrixXd& symmetric, double power) {
  const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(symmetric);
  return solver.eigenvectors() * solver.eigenvalues().array().pow(power / 2).matrix().asDiagonal();
}

}  // namespace

StepSizeTuner::StepSizeTuner(double stepSize, double targetAcceptance)
    : target_(targetAcceptance), anchor_(std::log(stepSize)), logStep_(anchor_), averageLogStep_(anchor_) {}

void StepSizeTuner::learn(double acceptance) {
  // Stan's damping of 0.05 swings so widely in a short warm-up that the average step comes out too small.
  constexpr double damping = 0.2;
  count_ += 1;
  meanShortfall_ += (target_ - acceptance - meanShortfall_) / (count_ + 10);
  logStep_ = anchor_ - std::sqrt(count_) / damping * meanShortfall_;
  averageLogStep_ += (logStep_ - averageLogStep_) * std::pow(count_, -0.75);
}

std::optional<MatrixXd> covarianceFactor(const MatrixXd& draws, const MatrixXd& gradients) {
  // The covariance S solves S × cov(gradients) × S = cov(draws), which minimises the Fisher divergence from a
  // standard normal. It is solved with each axis on a common scale.
  const MatrixXd ofDraws = scatterOf(draws);
  const MatrixXd ofGradients = scatterOf(gradients);
  const Eigen::VectorXd unit = (ofDraws.diagonal().array() / ofGradients.diagonal().array()).sqrt().sqrt();
  if (!unit.allFinite() || unit.minCoeff() <= 0) return std::nullopt;

  const MatrixXd root = factorOfPower(unit.cwiseInverse().asDiagonal() * ofDraws * unit.cwiseInverse().asDiagonal(), 1);
  const MatrixXd scaledRoot = unit.asDiagonal() * root;
  const MatrixXd weighted = ofGradients.lazyProduct(scaledRoot);
  MatrixXd factor = scaledRoot.lazyProduct(factorOfPower(scaledRoot.transpose().lazyProduct(weighted), -0.5));
  if (!factor.allFinite()) return std::nullopt;
  return factor;
}

std::optional<Eigen::DiagonalMatrix<double, Eigen::Dynamic>> diagonalFactor(const MatrixXd& draws,
                                                                            const MatrixXd& gradients) {
  Numbers along(draws.cols());
  const auto sdOf = [&](const MatrixXd& columns, Eigen::Index axis) {
    for (Eigen::Index i = 0; i < columns.cols(); ++i) along[i] = columns(axis, i);
    return momentsOf(along).sd;
  };
  Eigen::DiagonalMatrix<double, Eigen::Dynamic> factor(draws.rows());
  for (Eigen::Index axis = 0; axis < draws.rows(); ++axis) {
    factor.diagonal()[axis] = std::sqrt(sdOf(draws, axis) / sdOf(gradients, axis));
    if (!std::isnormal(factor.diagonal()[axis])) return std::nullopt;
  }
  return factor;
}

}  // namespace credence
