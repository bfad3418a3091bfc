#include "core/api/registry.hpp"
#include "core/bayes/bayes_two_sample.hpp"

namespace credence {

Calls bayesCalls() {
  return {
      bindJob<BayesTwoSampleJob>("bayesTwoSample"),
  };
}

}  // namespace credence
