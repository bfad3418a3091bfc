#include "core/api/registry.hpp"
#include "core/ordinal/bayes_paired_ordinal.hpp"
#include "core/ordinal/bootstrap.hpp"
#include "core/ordinal/column_converter.hpp"
#include "core/ordinal/rank_tests.hpp"

namespace credence {

Calls ordinalCalls() {
  return {
      bindCall<signedRank>("signedRank"),
      bindCall<rankDifference>("rankDifference"),
      bindCall<rankSum>("rankSum"),
      bindCall<rescale>("rescale"),
      bindCall<ordinalModel>("ordinalModel", Pace::slow),
      bindCall<pairedOrdinal>("pairedOrdinal"),
      bindCall<twoGroupOrdinal>("twoGroupOrdinal"),
      bindJob<OrdinalBootstrapJob>("ordinalBootstrap"),
      bindJob<PairedBootstrapJob>("pairedOrdinalBootstrap"),
      bindJob<TwoGroupBootstrapJob>("twoGroupOrdinalBootstrap"),
      bindJob<BayesPairedOrdinalJob>("bayesPairedOrdinal"),
  };
}

}  // namespace credence
