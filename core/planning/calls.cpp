#include "core/api/registry.hpp"
#include "core/planning/power_ordinal.hpp"
#include "core/planning/power_proportions.hpp"
#include "core/planning/power_t.hpp"
#include "core/planning/precision.hpp"
#include "core/planning/prior_worth.hpp"

namespace credence {

Calls planningCalls() {
  return {
      bindCall<powerT>("powerT"),
      bindCall<powerBinomial>("powerBinomial"),
      bindCall<powerTwoProportions>("powerTwoProportions"),
      bindCall<powerMcNemar>("powerMcNemar"),
      bindCall<powerOrdinal>("powerOrdinal"),
      bindCall<precisionMean>("precisionMean"),
      bindCall<precisionProportion>("precisionProportion"),
      bindCall<precisionSd>("precisionSd"),
      bindCall<priorWorth>("priorWorth"),
  };
}

}  // namespace credence
