#include "core/probability/law.hpp"

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

#include "core/numerics/distributions.hpp"
#include "core/numerics/roots.hpp"
#include "core/proportions/counts.hpp"

namespace credence {
namespace {

/// E f(S) for S² = χ²/df, where f(s) falls off like the normal density of ts − ncp. In log s the integrand has one
/// smooth peak, so the trapezoid rule outwards from there keeps its relative accuracy however small the result.
double overScale(double t, double df, double ncp, const std::function<double(double)>& f) {
  const double reach = std::hypot(std::sqrt(df), t);
  const double pull = t / reach * ncp;
  const double root = std::sqrt(pull * pull + 4 * (df + 1));
  const double scaledPeak = pull > 0 ? (pull + root) / 2 : 2 * (df + 1) / (root - pull);
  const double step = std::min(0.12, 0.5 / std::sqrt(df + 1 + scaledPeak * scaledPeak));
  const double logPeak = std::log(scaledPeak / reach);
  const double atOne = 2 * df * chiSquareDensity(df, df);
  double sum = 0;
  for (const int direction : {1, -1}) {
    double term = 1;
    for (int i = std::min(0, direction); term > 1e-16 * sum; i += direction) {
      const double u = logPeak + i * step;
      sum += term = std::exp(df * (u - std::expm1(2 * u) / 2)) * f(std::exp(u));
    }
  }
  return sum * step * atOne;
}

Law tLaw(double df, double ncp) {
  if (ncp == 0) {
    return {.density = [=](double t) { return tDensity(t, df); },
            .tail = [=](double t, bool above) { return tBelow(above ? -t : t, df); },
            .symmetric = true};
  }
  const auto density = [=](double t) {
    return overScale(t, df, ncp, [=](double s) { return s * normalDensity(t * s - ncp); });
  };
  const auto below = [=](double t, double shift) {
    // Boost finds the tail on the far side of zero by subtraction.
    if (t <= 0 && shift > 0) return overScale(t, df, shift, [=](double s) { return normalBelow(t * s - shift); });
    return noncentralTBelow(t, df, shift);
  };
  return {density, [=](double t, bool above) { return above ? below(-t, -ncp) : below(t, ncp); }};
}

Law gammaLaw(double shape, double scale) {
  return {[=](double x) { return gammaDensity(x, shape); },
          [=](double x, bool above) { return (above ? gammaAbove : gammaBelow)(x, shape); },
          {0, infinity},
          0,
          scale};
}

Law betaLaw(double alpha, double beta) {
  return {[=](double x) { return betaDensity(x, alpha, beta); },
          [=](double x, bool above) { return (above ? betaAbove : betaBelow)(x, alpha, beta); },
          {0, 1}};
}

/// F is a multiple of the odds of a beta variable. Of that variable and its complement, the smaller keeps its digits.
Law fLaw(double df, double df2) {
  const double a = df / 2;
  const double b = df2 / 2;
  const auto density = [=](double odds) {
    const double rest = 1 / (1 + odds);
    return (odds < 1 ? betaDensity(odds * rest, a, b) : betaDensity(rest, b, a)) * rest * rest;
  };
  const auto tail = [=](double odds, bool above) {
    if (odds < 1) return (above ? betaAbove : betaBelow)(odds / (1 + odds), a, b);
    return (above ? betaBelow : betaAbove)(1 / (1 + odds), b, a);
  };
  return {density, tail, {0, infinity}, 0, df2 / df};
}

Law binomialLaw(Count trials, double p) {
  const auto mass = [=](double k) {
    if (p == 0 || p == 1) return k == p * trials ? 1.0 : 0.0;
    return k == std::floor(k) ? binomialMass(k, trials, p) : 0;
  };
  const auto tail = [=](double k, bool above) {
    const auto whole = static_cast<Count>(k);
    return above ? binomialAtLeast(whole + 1, trials, p) : binomialAtMost(whole, trials, p);
  };
  return {.density = mass, .tail = tail, .support = {0, static_cast<double>(trials)}, .discrete = true};
}

/// Takes each parameter of the family out of `left`, so that any left over can be refused.
Law takeLaw(Distribution& left, const std::string& prefix) {
  constexpr Interval shapes{0.01, 1e9};
  constexpr Interval scales{1 / largestMagnitude, largestMagnitude};
  const auto take = [&](const char* name, std::optional<double>& slot, Interval range,
                        std::optional<double> usual = {}) {
    const double value = given(prefix + name, slot ? slot : usual);
    slot.reset();
    if (value >= range.lower && value <= range.upper) return value;
    refuse(prefix + name, "Must be from ", range.lower, " to ", range.upper, ", not ", value, ".");
  };
  if (left.family == DistributionFamily::normal) {
    return {.density = normalDensity,
            .tail = [](double z, bool above) { return normalBelow(above ? -z : z); },
            .location = take("mean", left.mean, {-largestMagnitude, largestMagnitude}, 0),
            .scale = take("sd", left.sd, scales, 1),
            .symmetric = true};
  }
  if (left.family == DistributionFamily::beta) {
    const double alpha = take("alpha", left.alpha, shapes);
    return betaLaw(alpha, take("beta", left.beta, shapes));
  }
  if (left.family == DistributionFamily::gamma) {
    const double shape = take("shape", left.shape, shapes);
    return gammaLaw(shape, 1 / take("rate", left.rate, scales, 1));
  }
  if (left.family == DistributionFamily::binomial) {
    const Count trials = checkCount(prefix + "trials", given(prefix + "trials", left.trials), 1, mostTrials);
    left.trials.reset();
    return binomialLaw(trials, take("p", left.p, {0, 1}));
  }
  const double df = take("df", left.df, shapes);
  if (left.family == DistributionFamily::t) return tLaw(df, take("ncp", left.ncp, {-200, 200}, 0));
  return left.family == DistributionFamily::f ? fLaw(df, take("df2", left.df2, shapes)) : gammaLaw(df / 2, 2);
}

}  // namespace

Law lawOf(const Distribution& distribution, const std::string& prefix) {
  Distribution left = distribution;
  Law law = takeLaw(left, prefix);
  const char* extra = nullptr;
  boost::mp11::mp_for_each<boost::describe::describe_members<Distribution, boost::describe::mod_public>>(
      [&](auto member) {
        if constexpr (requires { (left.*member.pointer).has_value(); }) {
          if (left.*member.pointer) extra = member.name;
        }
      });
  if (extra) refuse(prefix + extra, "This family has no such parameter.");
  return law;
}

double quantileOf(const Law& law, double probability, bool above) {
  const auto [least, most] = law.support;
  if (probability == 0 || probability == 1) return (probability == 0) == above ? most : least;
  if (law.discrete) {
    // A probability that equals a tail in exact arithmetic may miss it by rounding.
    const auto reaches = [&](Count k) {
      const double tail = law.tail(k, above);
      return above ? tail <= probability * (1 + 1e-14) : tail >= probability * (1 - 1e-14);
    };
    return firstCount(reaches, most / 2, 0, most).value_or(most);
  }
  if (probability > 0.5) return quantileOf(law, 1 - probability, !above);
  if (probability == 0.5 && law.symmetric) return 0;
  // The search runs over the whole line, and on the log of the tail, so that tiny values keep their digits.
  const auto valueAt = [&](double u) {
    return law.support.upper == 1 ? 1 / (1 + std::exp(-u)) : law.support.lower == 0 ? std::exp(u) : std::sinh(u);
  };
  const auto excess = [&](double u) {
    const double logRatio = std::log(std::max(law.tail(valueAt(u), above), 1e-320) / probability);
    return above ? -logRatio : logRatio;
  };
  // Beyond this, t² overflows.
  const double reach = least == 0 ? 700 : 345;
  const auto root = findCrossing(excess, {0, 1, -reach, reach});
  return root ? valueAt(*root) : excess(0) < 0 ? most : least;
}

}  // namespace credence
