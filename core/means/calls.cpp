#include "core/api/registry.hpp"
#include "core/means/box_plot.hpp"
#include "core/means/one_sample_t.hpp"
#include "core/means/paired_t.hpp"
#include "core/means/two_sample_t.hpp"

namespace credence {

Calls meansCalls() {
  return {
      bindCall<oneSampleT>("oneSampleT"), bindCall<pairedT>("pairedT"),   bindCall<twoSampleT>("twoSampleT"),
      bindCall<boxPlot>("boxPlot"),       bindCall<pairPlot>("pairPlot"),
  };
}

}  // namespace credence
