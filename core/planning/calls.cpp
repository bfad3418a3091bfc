#include "core/api/registry.hpp"
#include "core/planning/power_t.hpp"

namespace credence {

Calls planningCalls() {
  return {
      bindCall<powerT>("powerT"),
      bindCall<powerTCurves>("powerTCurves"),
  };
}

}  // namespace credence
