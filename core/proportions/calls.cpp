#include "core/api/registry.hpp"
#include "core/proportions/binomial_test.hpp"

namespace credence {

Calls proportionsCalls() {
  return {
      bindCall<binomialTest>("binomialTest"),
      bindCall<binomialNull>("binomialNull"),
  };
}

}  // namespace credence
