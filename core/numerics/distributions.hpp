#pragma once
// Boost.Math's distributions behind plain functions, so that each is compiled once.
// `Below` is P(X ≤ x) and `Above` is P(X > x), each accurate in its own tail.

#include "core/api/input.hpp"

namespace credence {

double normalBelow(double z);
inline double normalAbove(double z) { return normalBelow(-z); }
double normalQuantile(double below);

double tBelow(double t, double df);
inline double tAbove(double t, double df) { return tBelow(-t, df); }
double tQuantile(double below, double df);

/// Accurate to about 1e-12 absolutely; the tail on the far side of zero is not accurate relatively.
double noncentralTBelow(double t, double df, double ncp);
inline double noncentralTAbove(double t, double df, double ncp) { return noncentralTBelow(-t, df, -ncp); }

double chiSquareAbove(double x, double df);
double chiSquareDensity(double x, double df);

double betaQuantile(double below, double alpha, double beta);

double binomialMass(Count successes, Count trials, double p);
double binomialAtMost(Count successes, Count trials, double p);
double binomialAtLeast(Count successes, Count trials, double p);

}  // namespace credence
