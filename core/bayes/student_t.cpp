#include "core/bayes/student_t.hpp"

#include <algorithm>

#include "core/numerics/lanes.hpp"
#include "core/numerics/order.hpp"

namespace credence {

LogDensity studentTConstant(double nu) {
  // log Γ(x + ½) − log Γ(x) − ½ log x at x = ν/2, by its asymptotic series: a tenth of the cost of two log-gammas and
  // two digammas, and free of their cancellation. It is taken at x + 4, where its error is below 3e-10, and brought
  // back by Γ(x + 1) = x Γ(x). Four rising factors from x are y (y + 2), with y = x (x + 3).
  const double half = nu / 2;
  const double x = half + 4;
  const double lower = half * (half + 3);
  const double upper = (half + 0.5) * (half + 3.5);
  const double lowerProduct = lower * (lower + 2);
  const double upperProduct = upper * (upper + 2);
  const double ratio = lowerProduct / upperProduct;
  const double growth = x / half;
  const double r = 1 / x;
  const double s = r * r;
  double value = quickLog(ratio * ratio * growth) / 2;
  double slope = 2 * ((nu + 3) * (lower + 1) - (nu + 4) * (upper + 1) * ratio) / lowerProduct + r * (1 - growth) / 2;
  value += r * (-1.0 / 8 + s * (1.0 / 192 + s * (-1.0 / 640 + s * (17.0 / 14336 - s * (31.0 / 18432)))));
  slope += s * (1.0 / 8 + s * (-3.0 / 192 + s * (5.0 / 640 + s * (-119.0 / 14336 + s * (279.0 / 18432)))));
  return {value, slope / 2};
}

StudentTKernel studentTKernel(std::span<const double> values, double location, double scale, double nu) {
  // With d = value − location and u = 1 + c d², the sums are of log u, d/u and d²/u.
  const double c = 1 / (nu * scale * scale);
  constexpr std::size_t blockSize = 256;
  double logs = 0;
  Lanes firsts{};
  Lanes seconds{};
  for (std::size_t start = 0; start < values.size(); start += blockSize) {
    const auto block = values.subspan(start, std::min(blockSize, values.size() - start));
    Lanes product{1, 1};
    const auto add = [&](Lanes d) {
      const Lanes u = 1 + c * d * d;
      const Lanes weighted = d / u;
      product *= u;
      firsts += weighted;
      seconds += weighted * d;
    };
    std::size_t i = 0;
    for (; i + 2 <= block.size(); i += 2) add(loadLanes(&block[i]) - location);
    if (i < block.size()) add(Lanes{block[i] - location, 0});

    // One log of the product serves the whole block, unless gross outliers overflow it.
    if (const double whole = product[0] * product[1]; whole < infinity) {
      logs += quickLog(whole);
    } else {
      for (const double value : block) logs += std::log1p(c * (value - location) * (value - location));
    }
  }
  const double byLogScale = (nu + 1) * c * sumOf(seconds);
  return {-(nu + 1) / 2 * logs, (nu + 1) * c * sumOf(firsts), byLogScale, (byLogScale / nu - logs) / 2};
}

LocationScale fitStudentT(std::span<const double> ordered) {
  const double median = quantileOfSorted(ordered, 0.5);
  Numbers distances;
  for (const double value : ordered) {
    if (value != median) distances.push_back(std::abs(value - median));
  }
  // The lower of two middle distances, because the upper may be an outlier's.
  distances = sorted(std::move(distances));
  const double unit = distances[(distances.size() - 1) / 2];

  // A few EM steps at a middling ν, in units that keep the squares in range.
  constexpr double nu = 8;
  Numbers standard(ordered.begin(), ordered.end());
  for (double& value : standard) value = (value - median) / unit;
  const auto n = static_cast<double>(ordered.size());
  LocationScale fit{0, 1.4};
  for (int step = 0; step < 4; ++step) {
    const StudentTKernel kernel = studentTKernel(standard, fit.location, fit.scale, nu);
    fit.location += kernel.byLocation * fit.scale * fit.scale / n;
    fit.scale *= std::sqrt(kernel.byLogScale / (n - 0.5));
  }
  return {median + unit * fit.location, unit * fit.scale};
}

}  // namespace credence
