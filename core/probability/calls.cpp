#include "core/api/registry.hpp"
#include "core/probability/distribution.hpp"
#include "core/probability/endpoints.hpp"

namespace credence {

Calls probabilityCalls() {
  return {
      bindCall<distribution>("distribution"),
      bindCall<distributionCurves>("distributionCurves"),
      bindCall<endpoints>("endpoints"),
  };
}

}  // namespace credence
