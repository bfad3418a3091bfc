#include "core/api/registry.hpp"
#include "core/bayes/bayes_two_sample.hpp"
#include "core/mcmc/question.hpp"

namespace credence {

Calls bayesCalls() {
  return {
      bindJob<BayesTwoSampleJob>("bayesTwoSample"),
      bindCall<posteriorProbability>("posteriorProbability"),
      bindCall<priorCurve>("priorCurve"),
  };
}

}  // namespace credence
