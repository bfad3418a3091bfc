#include "core/mcmc/posterior.hpp"

#include "tests/core/support/checks.hpp"

namespace credence {
namespace {

/// Four autocorrelated, skewed chains, the last one shifted. In R:
///   u <- numeric(4 * n); s <- 1; for (i in seq_along(u)) { s <- (s * 16807) %% 2147483647; u[i] <- s / 2147483647 }
///   x <- matrix(stats::filter(u^3, phi, "recursive"), n); x[, 4] <- x[, 4] + 0.05
Numbers chainsOf(Count length, double phi) {
  Numbers draws;
  Count state = 1;
  double level = 0;
  for (Count i = 0; i < 4 * length; ++i) {
    state = state * 16807 % 2147483647;
    level = phi * level + std::pow(static_cast<double>(state) / 2147483647, 3);
    draws.push_back(level + (i >= 3 * length ? 0.05 : 0));
  }
  return draws;
}

TEST(Summariser, MatchesThePosteriorPackageOfR) {
  struct Case {
    Count length;
    double phi, rhat, essBulk, essTail, mcse;
  };
  for (const Case& one : {Case{1000, 0.7, 1.012380945362, 616.7897249742, 1378.908819354, 0.01545294003721},
                          Case{501, -0.4, 1.004959980971, 3895.937693678, 1893.194707088, 0.005071309635974},
                          Case{200, 0.95, 1.170299471382, 16.53938806389, 32.03385710477, 0.230754374433}}) {
    const Posterior posterior = Summariser(4, one.length, 0.95)(chainsOf(one.length, one.phi), true);
    EXPECT_TRUE(isNear(posterior.rhat, one.rhat));
    EXPECT_TRUE(isNear(posterior.essBulk, one.essBulk));
    EXPECT_TRUE(isNear(posterior.essTail, one.essTail));
    EXPECT_TRUE(isNear(*posterior.mcse, one.mcse));
  }
}

}  // namespace
}  // namespace credence
