#include "core/api/registry.hpp"
#include "core/means/box_plot.hpp"
#include "core/means/describe.hpp"
#include "core/means/one_sample_t.hpp"
#include "core/means/paired_t.hpp"
#include "core/means/probability_index.hpp"
#include "core/means/t_evidence.hpp"
#include "core/means/two_sample_t.hpp"

namespace credence {

Calls meansCalls() {
  return {
      bindCall<oneSampleT>("oneSampleT"),
      bindCall<pairedT>("pairedT"),
      bindCall<twoSampleT>("twoSampleT"),
      bindCall<boxPlot>("boxPlot"),
      bindCall<pairPlot>("pairPlot"),
      bindCall<describe>("describe"),
      bindCall<probabilityIndex>("probabilityIndex"),
      bindCall<supportT>("supportT"),
      bindCall<bayesFactorT>("bayesFactorT"),
  };
}

}  // namespace credence
