#include "core/numerics/log_tails.hpp"

#include "core/numerics/distributions.hpp"

namespace credence {
namespace {

constexpr double leastAccurate = 1e-250;

/// The continued fraction of the incomplete beta function (DLMF 8.17.22). This far out its first terms suffice.
double logFarTail(double x, double rest, double a, double b) {
  double fraction = 1;
  for (int m = 30; m >= 1; --m) {
    fraction = 1 + m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m)) / fraction;
    fraction = 1 - (a + m - 1) * (a + b + m - 1) * x / ((a + 2 * m - 2) * (a + 2 * m - 1)) / fraction;
  }
  const bool small = x < rest;
  return a * (small ? std::log(x) : std::log1p(-rest)) + b * (small ? std::log1p(-x) : std::log(rest)) - logBeta(a, b) -
         std::log(a * fraction);
}

}  // namespace

double logBetaBelow(double x, double rest, double alpha, double beta) {
  const double below = x < rest ? betaBelow(x, alpha, beta) : betaAbove(rest, beta, alpha);
  return below > leastAccurate ? std::log(below) : logFarTail(x, rest, alpha, beta);
}

double logTBelow(double t, double df) {
  const double below = tBelow(t, df);
  if (below > leastAccurate) return std::log(below);
  return logFarTail(df / (df + t * t), t * t / (df + t * t), df / 2, 0.5) - std::log(2.0);
}

}  // namespace credence
