#include "core/api/input.hpp"

#include <array>
#include <cstdio>

namespace credence {

std::string toText(double value) {
  if (std::isnan(value)) return "a missing value";
  if (std::isinf(value)) return value > 0 ? "infinity" : "minus infinity";
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.13g", value);
  return digits.data();
}

std::string detail::joinText(std::initializer_list<TextPart> parts) {
  std::string joined;
  for (const auto& [words, number] : parts) joined += number ? toText(*number) : words;
  return joined;
}

void detail::throwInputError(std::string_view field, std::initializer_list<TextPart> message) {
  throw InputError(field, joinText(message));
}

double checkFinite(std::string_view field, double value) {
  if (!(std::abs(value) <= largestMagnitude)) {
    refuse(field, "Must be a number no larger in size than ", largestMagnitude, ", not ", value, ".");
  }
  return value;
}

double checkPositive(std::string_view field, double value) {
  if (!(value > 0)) refuse(field, "Must be greater than 0, not ", value, ".");
  if (value < 1 / largestMagnitude) refuse(field, "Must be at least ", 1 / largestMagnitude, ", not ", value, ".");
  return checkFinite(field, value);
}

double checkProbability(std::string_view field, double value) {
  if (value > 1 && value < 100) {
    refuse(field, "Must be between 0 and 1, not ", value, ". For ", value, "%, write ", value / 100, ".");
  }
  if (!(value > 0 && value < 1)) refuse(field, "Must be between 0 and 1, both excluded, not ", value, ".");
  return checkPositive(field, value);
}

Count checkCount(std::string_view field, Count value, Count least, Count most) {
  if (value < least) refuse(field, "Must be at least ", least, ", not ", value, ".");
  if (value > most) refuse(field, "Must be at most ", most, ", not ", value, ".");
  return value;
}

}  // namespace credence
