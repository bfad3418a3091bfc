#include "core/means/describe.hpp"

#include "core/means/one_sample_t.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/sample.hpp"
#include "core/numerics/shares.hpp"
#include "core/planning/mean_design.hpp"

namespace credence {
namespace {

constexpr Count mostBins = 1000;
constexpr std::size_t mostQuantiles = 1000;

/// The gap after the i-th of n sorted values lies within i(n − i) pairs. No term is negative, so nothing cancels.
double giniOfSorted(const Numbers& ordered) {
  const auto n = static_cast<double>(ordered.size());
  double sum = 0;
  for (std::size_t i = 1; i < ordered.size(); ++i) sum += (ordered[i] - ordered[i - 1]) * (i * (n - i));
  return 2 * sum / (n * (n - 1));
}

double meanDistance(const Numbers& values, double centre) {
  double sum = 0;
  for (const double value : values) sum += std::abs(value - centre);
  return sum / values.size();
}

/// Distances grow outwards from the median on both sides, so merging the sides sorts them.
double medianDistance(const Numbers& ordered, double median) {
  const Count n = std::ssize(ordered);
  Count below = n / 2 - 1;
  Count above = n / 2;
  double previous = 0;
  double last = 0;
  for (Count taken = 0; taken <= n / 2; ++taken) {
    const double down = below >= 0 ? median - ordered[below] : infinity;
    const double up = above < n ? ordered[above] - median : infinity;
    previous = std::exchange(last, std::min(down, up));
    down < up ? --below : ++above;
  }
  return n % 2 == 1 ? last : (previous + last) / 2;
}

/// The nearest of 1, 2 and 5 times a power of ten.
double roundWidth(double width) {
  const double power = std::pow(10, std::floor(std::log10(width)));
  const double leading = width / power;
  return power * (leading < 1.5 ? 1 : leading < 3.5 ? 2 : leading < 7.5 ? 5 : 10);
}

Curve histogramOf(const Numbers& ordered, double iqr, std::optional<Count> bins) {
  const auto n = static_cast<double>(ordered.size());
  const double range = ordered.back() - ordered.front();
  const double size = std::max(std::abs(ordered.front()), std::abs(ordered.back()));
  // Freedman and Diaconis's rule, with no fewer bars than Sturges's.
  const double byRule = std::clamp(iqr > 0 ? range * std::cbrt(n) / (2 * iqr) : 0, std::log2(n) + 1, 80.0);
  const double wanted = range > 0 ? range / (bins ? *bins : byRule) : size / 10;
  const double width = roundWidth(std::max({wanted, 1e-12 * size, size > 0 ? 1e-300 : 1}));
  // A value that equals an edge as a decimal may fall just short of it in binary.
  const double slack = std::max(1e-7 * width, 1e-15 * size);
  double step = std::floor((ordered.front() + slack) / width);
  Curve histogram{{step * width}, {}};
  for (auto from = ordered.begin(); from != ordered.end();) {
    histogram.x.push_back(++step * width);
    const auto to = std::lower_bound(from, ordered.end(), histogram.x.back() - slack);
    histogram.y.push_back(to - from);
    from = to;
  }
  return histogram;
}

}  // namespace

Description describe(const DescribeInput& input) {
  const double tail = (1 - checkProbability("level", input.level)) / 2;
  if (input.bins) checkCount("bins", *input.bins, 1, mostBins);
  if (input.probabilities.size() > mostQuantiles) {
    refuse("probabilities", "Give at most ", mostQuantiles, ", not ", input.probabilities.size(), ".");
  }
  checkShares("probabilities", input.probabilities);
  const Numbers ordered = sorted(observed("x", input.x, input.log));
  if (ordered.size() < 2) refuse("x", "Needs at least 2 values, but has ", ordered.size(), ".");

  const Group group = groupOfObserved(ordered, input.log);
  const BoxPlot box = boxOfSorted(ordered, false);
  Description result{.n = group.n,
                     .missing = std::ssize(input.x) - group.n,
                     .mean = group.mean,
                     .median = box.median,
                     .min = ordered.front(),
                     .max = ordered.back(),
                     .q1 = box.q1,
                     .q3 = box.q3,
                     .sd = group.sd,
                     .giniMeanDifference = giniOfSorted(ordered),
                     .meanAbsDevFromMean = meanDistance(ordered, group.mean),
                     .meanAbsDevFromMedian = meanDistance(ordered, box.median),
                     .medianAbsDev = medianDistance(ordered, box.median),
                     .histogram = histogramOf(ordered, box.q3 - box.q1, input.bins),
                     .box = box};
  for (const double share : input.probabilities) result.quantiles.push_back(quantileOfSorted(ordered, share));
  if (group.sd > 0) {
    const auto [lower, upper] = unitSdLimits(group.n - 1, tail);
    result.meanInterval = limitsOf(meanContrast(group), tail);
    result.sdInterval = {group.sd * lower, group.sd * upper};
  }
  return result;
}

}  // namespace credence
