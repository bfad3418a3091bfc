#include "core/api/registry.hpp"
#include "core/bayes/bayes_two_sample.hpp"
#include "core/bayes/bayesian_power.hpp"
#include "core/bayes/predictive.hpp"
#include "core/bayes/predictive_power.hpp"
#include "core/mcmc/question.hpp"

namespace credence {

Calls bayesCalls() {
  return {
      bindJob<BayesOneSampleJob>("bayesOneSample"),
      bindJob<BayesTwoSampleJob>("bayesTwoSample"),
      bindCall<posteriorProbability>("posteriorProbability"),
      bindCall<priorCurve>("priorCurve"),
      bindCall<predictiveCheck>("predictiveCheck", Pace::slow),
      bindCall<posteriorIndex>("posteriorIndex", Pace::slow),
      bindJob<PredictivePowerJob>("predictivePower"),
      bindCall<bayesianPower>("bayesianPower"),
  };
}

}  // namespace credence
