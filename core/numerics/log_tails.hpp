#pragma once
// Logarithms of tail probabilities, accurate where the probabilities themselves underflow.

namespace credence {

/// `rest` is 1 − x, given apart so that it keeps its digits.
double logBetaBelow(double x, double rest, double alpha, double beta);
double logTBelow(double t, double df);

}  // namespace credence
