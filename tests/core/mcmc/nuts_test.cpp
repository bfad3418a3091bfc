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

TEST(Nuts, FindsKnownMomentsWithAFixedSize) { expectKnownMoments<Eigen::Vector3d>(); }

TEST(Nuts, FindsKnownMomentsWithARunTimeSize) { expectKnownMoments<Eigen::VectorXd>(); }

}  // namespace
}  // namespace credence
