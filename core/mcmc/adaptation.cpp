#include "core/mcmc/adaptation.hpp"

#include "core/numerics/lanes.hpp"
#include "core/numerics/sample.hpp"

namespace credence {
namespace {

using Eigen::MatrixXd;

// A dense metric is for a handful of axes, so plain loops serve. Eigen's products and eigensolver would add 10 KB.

/// aᵀ × b.
MatrixXd crossProduct(const MatrixXd& a, const MatrixXd& b) {
  MatrixXd product(a.cols(), b.cols());
  const auto length = static_cast<std::size_t>(a.rows());
  for (Eigen::Index i = 0; i < product.size(); ++i) {
    product(i) = dotProduct({&a(0, i % a.cols()), length}, {&b(0, i / a.cols()), length});
  }
  return product;
}

MatrixXd transposed(const MatrixXd& matrix) { return matrix.transpose(); }

/// Shrunk towards its diagonal, so that it is positive definite however few the columns.
MatrixXd scatterOf(const MatrixXd& columns) {
  MatrixXd centred = transposed(columns);
  for (Eigen::Index axis = 0; axis < centred.cols(); ++axis) {
    const std::span values(&centred(0, axis), centred.rows());
    const double mean = sumOf(values) / values.size();
    for (double& value : values) value -= mean;
  }
  MatrixXd scatter = crossProduct(centred, centred);
  for (Eigen::Index axis = 0; axis < scatter.cols(); ++axis) scatter(axis, axis) *= 1 + 1e-3;
  return scatter;
}

/// A matrix F with F × Fᵀ = matrix^power, for a positive definite matrix. Jacobi's rotations make its columns
/// orthogonal, and each is then an eigenvector times its eigenvalue.
MatrixXd factorOfPower(MatrixXd matrix, double power) {
  const auto column = [&](Eigen::Index i) { return std::span(&matrix(0, i), matrix.rows()); };
  constexpr int sweeps = 8;
  for (Eigen::Index visit = 0; visit < sweeps * matrix.cols(); ++visit) {
    const auto a = column(visit % matrix.cols());
    for (Eigen::Index other = 0; other < visit % matrix.cols(); ++other) {
      const auto b = column(other);
      const double overlap = dotProduct(a, b);
      if (overlap == 0) continue;
      const double cotangent = (dotProduct(b, b) - dotProduct(a, a)) / (2 * overlap);
      const double tangent = std::copysign(1 / (std::abs(cotangent) + std::sqrt(1 + cotangent * cotangent)), cotangent);
      const double cosine = 1 / std::sqrt(1 + tangent * tangent);
      for (std::size_t i = 0; i < a.size(); ++i) {
        b[i] = cosine * (b[i] + tangent * std::exchange(a[i], cosine * (a[i] - tangent * b[i])));
      }
    }
  }
  for (Eigen::Index i = 0; i < matrix.cols(); ++i) {
    const double factor = std::pow(dotProduct(column(i), column(i)), power / 4 - 0.5);
    for (double& value : column(i)) value *= factor;
  }
  return matrix;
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
  MatrixXd ofDraws = scatterOf(draws);
  const MatrixXd ofGradients = scatterOf(gradients);
  const Eigen::Index axes = ofDraws.rows();
  Numbers unit(axes);
  for (Eigen::Index i = 0; i < axes; ++i) unit[i] = std::sqrt(std::sqrt(ofDraws(i, i) / ofGradients(i, i)));
  for (Eigen::Index i = 0; i < ofDraws.size(); ++i) ofDraws(i) /= unit[i % axes] * unit[i / axes];

  MatrixXd root = factorOfPower(ofDraws, 1);
  for (Eigen::Index i = 0; i < root.size(); ++i) root(i) *= unit[i % axes];
  const MatrixXd inner = factorOfPower(crossProduct(root, crossProduct(ofGradients, root)), -0.5);
  MatrixXd factor = crossProduct(transposed(root), inner);
  if (!std::isfinite(sumOf(std::span(factor.data(), factor.size())))) return std::nullopt;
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
