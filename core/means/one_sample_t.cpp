#include "core/means/one_sample_t.hpp"

namespace credence {

Contrast meanContrast(const Group& x) { return {"One-sample t-test", x.mean, x.se, x.n - 1.0, x.sd, "SD"}; }

OneSampleT oneSampleT(const OneSampleTInput& input) {
  const Group x = groupOf("x", input.x, input.log);
  if (x.se == 0) {
    refuse(spreadField("x", input.x), "The values do not vary, so there is no standard error. The SD must be above 0.");
  }
  return {tTest(meanContrast(x), input), x.n, x};
}

}  // namespace credence
