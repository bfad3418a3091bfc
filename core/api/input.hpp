#pragma once
// What every analysis needs to declare its input and to refuse a bad one.

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

namespace credence {

using Count = std::int64_t;
using Numbers = std::vector<double>;

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

/// The initialiser of a number that has no default. It yields a value that every check refuses.
inline constexpr struct {
  constexpr operator double() const { return missing; }
  constexpr operator Count() const { return std::numeric_limits<Count>::min(); }
} required;

/// Bad input. `field` is the path of the input at fault, such as "x.sd" or "y[3]".
class InputError : public std::runtime_error {
 public:
  InputError(std::string_view field, const std::string& message) : std::runtime_error(message), field_(field) {}
  [[nodiscard]] const std::string& field() const { return field_; }

 private:
  std::string field_;
};

std::string toText(double value);

namespace detail {

/// Words or a number. Messages are joined out of line, since joining at each check costs a kilobyte of module.
struct TextPart {
  explicit TextPart(std::string_view given) : words(given) {}
  explicit TextPart(double given) : number(given) {}

  std::string_view words;
  std::optional<double> number;
};

std::string joinText(std::initializer_list<TextPart> parts);
[[noreturn]] void throwInputError(std::string_view field, std::initializer_list<TextPart> message);

}  // namespace detail

/// Joins words and numbers into a message.
template <class... Parts>
std::string text(const Parts&... parts) {
  return detail::joinText({detail::TextPart(parts)...});
}

/// Messages stand beside their field on the page, so they are sentences that give the rule and the value.
template <class... Parts>
[[noreturn]] void refuse(std::string_view field, const Parts&... message) {
  detail::throwInputError(field, {detail::TextPart(message)...});
}

/// An option that the other inputs make necessary.
template <class T>
const T& given(std::string_view field, const std::optional<T>& value) {
  if (!value) refuse(field, "A value is needed.");
  return *value;
}

/// Squares and sums of values up to this size cannot overflow.
inline constexpr double largestMagnitude = 1e150;

// Each check returns its value, so that it can wrap the value's first use.
double checkFinite(std::string_view field, double value);
double checkPositive(std::string_view field, double value);
/// Strictly between 0 and 1.
double checkProbability(std::string_view field, double value);
Count checkCount(std::string_view field, Count value, Count least, Count most);

}  // namespace credence
