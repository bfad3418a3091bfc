#include "core/api/registry.hpp"
#include "core/means/box_plot.hpp"
#include "core/means/two_sample_t.hpp"

namespace credence {

Calls meansCalls() {
  return {
      bindCall<twoSampleT>("twoSampleT"),
      bindCall<boxPlot>("boxPlot"),
  };
}

}  // namespace credence
