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
      bindCall<powerBinomial>("powerBinomial", Pace::slow),
      bindCall<powerTwoProportions>("powerTwoProportions", Pace::slow),
      bindCall<powerMcNemar>("powerMcNemar", Pace::slow),
      bindCall<powerOrdinal>("powerOrdinal"),
      bindCall<precisionMean>("precisionMean", Pace::slow),
      bindCall<precisionProportion>("precisionProportion", Pace::slow),
      bindCall<precisionSd>("precisionSd"),
      bindCall<priorWorth>("priorWorth"),
  };
}

}  // namespace credence
