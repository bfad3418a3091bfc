#include "core/means/two_sample_t.hpp"

namespace credence {
namespace {

double square(double value) { return value * value; }

}  // namespace

Contrast pooledContrast(const Group& x, const Group& y) {
  const double df = x.n + y.n - 2;
  const double sd = std::hypot(x.sd * std::sqrt((x.n - 1) / df), y.sd * std::sqrt((y.n - 1) / df));
  return {"Pooled two-sample t-test", x.mean - y.mean, sd * std::sqrt(1.0 / x.n + 1.0 / y.n), df, sd, "pooled SD"};
}

Contrast welchContrast(const Group& x, const Group& y) {
  const double se = std::hypot(x.se, y.se);
  // Satterthwaite's formula on each group's share of the variance, since fourth powers of tiny units underflow.
  const double df = 1 / (square(square(x.se / se)) / (x.n - 1) + square(square(y.se / se)) / (y.n - 1));
  const double sd = std::hypot(x.sd, y.sd) / std::sqrt(2.0);
  return {"Welch two-sample t-test", x.mean - y.mean, se, df, sd, "root mean square of the two SDs"};
}

TwoSampleT twoSampleT(const TwoSampleTInput& input) {
  const Group x = groupOf("x", input.x, input.log);
  const Group y = groupOf("y", input.y, input.log);
  if (x.se == 0 && y.se == 0) {
    refuse(spreadField("x", input.x),
           "Neither group varies, so there is no standard error. At least one SD must be above 0.");
  }
  return {tTest(input.equalVariance ? pooledContrast(x, y) : welchContrast(x, y), input), x, y};
}

}  // namespace credence
