#include "core/mcmc/chain.hpp"
#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

/// A normal pair with SDs 1 and 100 and correlation 0.99, beside the log of a gamma(3, 1) variable.
template <class V>
struct KnownTarget {
  using Vector = V;

  [[nodiscard]] Guess<Vector> guess() const { return {Vector::Zero(3), Vector::Ones(3)}; }

  double logDensity(const Vector& at, Vector& gradient) const {
    const double residual = (at[1] / 100 - 0.99 * at[0]) / (1 - 0.99 * 0.99);
    gradient << 0.99 * residual - at[0], -residual / 100, 3 - std::exp(at[2]);
    return -(at[0] * at[0] + residual * residual * (1 - 0.99 * 0.99)) / 2 + 3 * at[2] - std::exp(at[2]);
  }

  [[nodiscard]] std::array<double, 6> quantities(const Vector& at) const {
    return {at[0], at[0] * at[0], at[1] * at[1], at[0] * at[1], std::exp(at[2]), std::exp(2 * at[2])};
  }
};

template <class Vector>
void expectKnownMoments() {
  const SamplingOptions options{.draws = 10'000};
  std::vector<Chain> chains;
  chains.reserve(options.chains);
  for (Count index = 0; index < options.chains; ++index)
    chains.push_back(sampleChain(KnownTarget<Vector>{}, options, {0, index}));
  const Summariser summarise(options.chains, options.draws, 0.95);
  const std::array<double, 6> means{0, 1, 10'000, 99, 3, 12};
  for (std::size_t i = 0; i < means.size(); ++i) {
    const Posterior posterior = summarise(joinChains(chains, i), true);
    EXPECT_NEAR(*posterior.mean, means.at(i), 4 * *posterior.mcse) << "quantity " << i;
    EXPECT_GT(posterior.essBulk, 8000);
    EXPECT_LT(posterior.rhat, 1.005);
  }
}

TEST(CovarianceFactor, IsExactForANormalPosterior) {
  Random random(1);
  Eigen::Matrix3d root;
  root << 1, 0, 0, 50, 100, 0, -0.01, 0.005, 0.01;
  Eigen::MatrixXd draws(3, 30);
  Eigen::MatrixXd gradients(3, 30);
  for (Eigen::Index i = 0; i < draws.cols(); ++i) {
    const Eigen::Vector3d z{random.normal(), random.normal(), random.normal()};
    draws.col(i) = root * z;
    gradients.col(i) = root.transpose().triangularView<Eigen::Upper>().solve(-z);
  }
  const Eigen::Matrix3d factor = *covarianceFactor(draws, gradients);
  const Eigen::Matrix3d ratios = (factor * factor.transpose()).cwiseQuotient(Eigen::Matrix3d(root * root.transpose()));
  EXPECT_NEAR(ratios.diagonal().minCoeff(), 1, 0.01);
  EXPECT_NEAR(ratios(1, 0), 1, 0.01);
  EXPECT_NEAR(ratios(2, 0), 1, 0.01);
}

TEST(Nuts, FindsKnownMomentsWithAFixedSize) { expectKnownMoments<Eigen::Vector3d>(); }

TEST(Nuts, FindsKnownMomentsWithARunTimeSize) { expectKnownMoments<Eigen::VectorXd>(); }

}  // namespace
}  // namespace credence
