#pragma once
// Checks of probabilities that may be 0 or 1.

#include "core/api/input.hpp"

namespace credence {

double checkShare(std::string_view field, double value);
void checkShares(std::string_view field, const Numbers& values);

}  // namespace credence
