#include "core/api/registry.hpp"
#include "core/ordinal/column_converter.hpp"
#include "core/ordinal/rank_tests.hpp"

namespace credence {

Calls ordinalCalls() {
  return {
      bindCall<signedRank>("signedRank"),
      bindCall<rankDifference>("rankDifference"),
      bindCall<rankSum>("rankSum"),
  };
}

}  // namespace credence
