#include <boost/math/policies/error_handling.hpp>

#include "core/api/input.hpp"

namespace boost::math::policies {

// Boost's default would hand back an unconverged value as if it were right.
template <class T>
// NOLINTNEXTLINE(readability-identifier-naming)
T user_evaluation_error(const char* /*function*/, const char* /*message*/, const T& /*value*/) {
  credence::refuse("", "These inputs are too extreme for the result to be computed accurately.");
}

template double user_evaluation_error(const char*, const char*, const double&);
template long double user_evaluation_error(const char*, const char*, const long double&);

}  // namespace boost::math::policies
