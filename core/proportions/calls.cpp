#include "core/api/registry.hpp"
#include "core/proportions/binomial_evidence.hpp"
#include "core/proportions/binomial_test.hpp"
#include "core/proportions/two_proportions.hpp"

namespace credence {

Calls proportionsCalls() {
  return {
      bindCall<binomialTest>("binomialTest"),
      bindCall<binomialNull>("binomialNull"),
      bindCall<supportBinomial>("supportBinomial"),
      bindCall<bayesFactorBinomial>("bayesFactorBinomial"),
      bindCall<betaPrior>("betaPrior"),
      bindCall<betaBinomial>("betaBinomial"),
      bindCall<twoProportions>("twoProportions"),
      bindCall<pairedProportions>("pairedProportions"),
  };
}

}  // namespace credence
