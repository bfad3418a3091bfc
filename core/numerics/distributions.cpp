#include "core/numerics/distributions.hpp"

#include <algorithm>
#include <numbers>

#include <boost/math/distributions/non_central_t.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>

#include "core/numerics/roots.hpp"

namespace credence {
namespace {

/// ∫ f over ±10, for an f that is smooth and decays like a normal density: the trapezoid rule is then exact to
/// rounding.
template <class Integrand>
double integrateNormalLike(Integrand f) {
  constexpr double step = 0.4;
  double sum = 0;
  for (int i = -25; i <= 25; ++i) sum += f(i * step);
  return sum * step;
}

/// T = (Z + ncp) / S with S² = χ²/df. Averages over whichever of Z and S leaves the smoother integrand.
double noncentralTBelowForLargeNcp(double t, double df, double ncp) {
  if (ncp < 0) return 1 - noncentralTBelowForLargeNcp(-t, df, -ncp);
  if (t <= ncp / 1000 / std::max(1.0, 1 / df)) return 0;
  const double spreadOfS = 1 / std::sqrt(2 * df);
  if (t * spreadOfS > 1 || df < 1000) {
    return integrateNormalLike([&](double z) {
      const double s = (z + ncp) / t;
      return normalDensity(z) * chiSquareAbove(df * s * s, df);
    });
  }
  return integrateNormalLike([&](double z) {
    const double s = 1 + z * spreadOfS;
    return chiSquareDensity(df * s * s, df) * 2 * df * s * spreadOfS * normalBelow(t * s - ncp);
  });
}

}  // namespace

double logGamma(double x) { return boost::math::lgamma(x); }

double logBeta(double a, double b) { return logGamma(a) + logGamma(b) - logGamma(a + b); }

double normalDensity(double z) { return std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi); }

double normalBelow(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

double normalQuantile(double below) { return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * below); }

double tDensity(double t, double df) { return pdf(boost::math::students_t(df), t); }

double tBelow(double t, double df) { return cdf(boost::math::students_t(df), t); }

double tQuantile(double below, double df) { return quantile(boost::math::students_t(df), below); }

double noncentralTBelow(double t, double df, double ncp) {
  if (std::isinf(t)) return t > 0 ? 1 : 0;
  // Boost's series takes a number of terms proportional to ncp, and can stray just outside [0, 1].
  const double below =
      std::abs(ncp) > 200 ? noncentralTBelowForLargeNcp(t, df, ncp) : cdf(boost::math::non_central_t(df, ncp), t);
  return std::clamp(below, 0.0, 1.0);
}

double gammaDensity(double x, double shape) {
  return x < 0 || std::isinf(x) ? 0 : boost::math::gamma_p_derivative(shape, x);
}

double gammaBelow(double x, double shape) { return x == infinity ? 1 : boost::math::gamma_p(shape, std::max(x, 0.0)); }

double gammaAbove(double x, double shape) { return x == infinity ? 0 : boost::math::gamma_q(shape, std::max(x, 0.0)); }

double gammaQuantile(double below, double shape) { return boost::math::gamma_p_inv(shape, below); }

double gammaUpperQuantile(double above, double shape) { return boost::math::gamma_q_inv(shape, above); }

double betaDensity(double x, double alpha, double beta) {
  return x < 0 || x > 1 ? 0 : boost::math::ibeta_derivative(alpha, beta, x);
}

double betaBelow(double x, double alpha, double beta) {
  return boost::math::ibeta(alpha, beta, std::clamp(x, 0.0, 1.0));
}

double betaAbove(double x, double alpha, double beta) {
  return boost::math::ibetac(alpha, beta, std::clamp(x, 0.0, 1.0));
}

double betaQuantile(double below, double alpha, double beta) {
  if (below <= 0 || below >= 1) return std::clamp(below, 0.0, 1.0);
  // Boost's inverse fails silently on shapes such as 1e3 and 1e9. In the log odds, a normal guess is never far off.
  const auto valueAt = [](double logOdds) { return 1 / (1 + std::exp(-logOdds)); };
  const bool upper = below > 0.5;
  const auto excess = [&](double logOdds) {
    const double tail = logOdds < 0 ? (upper ? betaAbove : betaBelow)(valueAt(logOdds), alpha, beta)
                                    : (upper ? betaBelow : betaAbove)(valueAt(-logOdds), beta, alpha);
    const double logTail = std::log(std::max(tail, 1e-320));
    return upper ? std::log1p(-below) - logTail : logTail - std::log(below);
  };
  const double spread = std::sqrt(1 / alpha + 1 / beta);
  const Search search{std::log(alpha / beta) + normalQuantile(below) * spread, spread / 4, -700, 40};
  const auto root = findCrossing(excess, search);
  return root ? valueAt(*root) : excess(0) < 0 ? 1 : 0;
}

double binomialMass(Count successes, Count trials, double p) {
  return boost::math::ibeta_derivative(successes + 1.0, trials - successes + 1.0, p) / (trials + 1.0);
}

double binomialAtMost(Count successes, Count trials, double p) {
  if (successes < 0) return 0;
  return successes >= trials ? 1 : boost::math::ibetac(successes + 1.0, static_cast<double>(trials - successes), p);
}

double binomialAtLeast(Count successes, Count trials, double p) {
  if (successes > trials) return 0;
  return successes <= 0 ? 1 : boost::math::ibeta(static_cast<double>(successes), trials - successes + 1.0, p);
}

}  // namespace credence
