#include "core/numerics/shares.hpp"

namespace credence {

double checkShare(std::string_view field, double value) {
  if (!(value >= 0 && value <= 1)) refuse(field, "Must be from 0 to 1, not ", value, ".");
  return value;
}

void checkShares(std::string_view field, const Numbers& values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!(values[i] >= 0 && values[i] <= 1)) checkShare(text(field, "[", i, "]"), values[i]);
  }
}

}  // namespace credence
