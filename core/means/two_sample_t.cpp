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

Contrast contrastOf(const Group& x, const Group& y, bool equalVariance, const Sample& first) {
  if (x.se == 0 && y.se == 0) {
    refuse(spreadField("x", first),
           "Neither group varies, so there is no standard error. At least one SD must be above 0.");
  }
  return equalVariance ? pooledContrast(x, y) : welchContrast(x, y);
}

TwoSampleT twoSampleT(const TwoSampleTInput& input) {
  const Group x = groupOf("x", input.x, input.log);
  const Group y = groupOf("y", input.y, input.log);
  return {tTest(contrastOf(x, y, input.equalVariance, input.x), input), x, y};
}

}  // namespace credence
