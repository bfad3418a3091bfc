#pragma once
// Confidence limits for a proportion, each with probability `tail` beyond it.

#include "core/numerics/inference.hpp"

namespace credence {

Interval wilsonLimits(double successes, double trials, double tail);
Interval clopperPearsonLimits(Count successes, Count trials, double tail);
Interval waldLimits(Count successes, Count trials, double tail);

}  // namespace credence
