#pragma once
// Boost.Math's distributions behind plain functions, so that each is compiled once.
// `Below` is P(X ≤ x) and `Above` is P(X > x), each accurate in its own tail.

#include "core/api/input.hpp"

namespace credence {

double logGamma(double x);
double logBeta(double a, double b);

double normalDensity(double z);
double normalBelow(double z);
inline double normalAbove(double z) { return normalBelow(-z); }
double normalQuantile(double below);

double tDensity(double t, double df);
double tBelow(double t, double df);
inline double tAbove(double t, double df) { return tBelow(-t, df); }
double tQuantile(double below, double df);

/// Accurate to about 1e-12 absolutely; the tail on the far side of zero is not accurate relatively.
double noncentralTBelow(double t, double df, double ncp);
inline double noncentralTAbove(double t, double df, double ncp) { return noncentralTBelow(-t, df, -ncp); }

/// With a rate of 1. `upperQuantile` takes the probability above, which keeps the digits of a small one.
double gammaDensity(double x, double shape);
double gammaBelow(double x, double shape);
double gammaAbove(double x, double shape);
double gammaQuantile(double below, double shape);
double gammaUpperQuantile(double above, double shape);

inline double chiSquareDensity(double x, double df) { return gammaDensity(x / 2, df / 2) / 2; }
inline double chiSquareBelow(double x, double df) { return gammaBelow(x / 2, df / 2); }
inline double chiSquareAbove(double x, double df) { return gammaAbove(x / 2, df / 2); }
inline double chiSquareQuantile(double below, double df) { return 2 * gammaQuantile(below, df / 2); }
inline double chiSquareUpperQuantile(double above, double df) { return 2 * gammaUpperQuantile(above, df / 2); }

double betaDensity(double x, double alpha, double beta);
double betaBelow(double x, double alpha, double beta);
double betaAbove(double x, double alpha, double beta);
double betaQuantile(double below, double alpha, double beta);

double binomialMass(Count successes, Count trials, double p);
double binomialAtMost(Count successes, Count trials, double p);
double binomialAtLeast(Count successes, Count trials, double p);

}  // namespace credence
