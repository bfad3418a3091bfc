#include "core/simulation/power_curve.hpp"

#include "core/numerics/binary_regression.hpp"
#include "core/numerics/distributions.hpp"
#include "core/numerics/lanes.hpp"
#include "core/numerics/logistic.hpp"
#include "core/numerics/splines.hpp"
#include "core/simulation/simulation.hpp"

namespace credence {
namespace {

/// Odd, so that an effect of 0 is at the middle of a bin.
constexpr std::size_t bins = 255;
constexpr std::size_t knotCount = 8;
constexpr double fewestStudies = 500;
/// Added to both outcomes of each bin, so that the fit is finite even where every study rejects.
constexpr double sliver = 1e-3;

/// Where a quantile lies in a range of ±4 SDs. A range that was cut short is treated alike, which draws the knots in.
double shareOfRange(double below) { return 0.5 + normalQuantile(below) / 8; }

/// The intercept and the spline's terms.
std::array<double, knotCount> termsAt(double place, const Numbers& knots) {
  std::array<double, knotCount> terms{1};
  splineTerms(place, knots, std::span(terms).subspan(1));
  return terms;
}

}  // namespace

EffectBins::EffectBins(double mean, double sd, double reach)
    : range_{std::max(mean - 4 * sd, -reach), std::min(mean + 4 * sd, reach)} {}

double EffectBins::placeOf(double effect) const {
  return (effect - range_.lower) / (range_.upper - range_.lower) * bins;
}

std::optional<std::size_t> EffectBins::binOf(double effect) const {
  if (!(effect > range_.lower && effect < range_.upper)) return std::nullopt;
  return static_cast<std::size_t>(placeOf(effect));
}

Numbers EffectBins::grid() const {
  Numbers effects;
  if (range_.lower >= range_.upper) return effects;
  const double first = std::lerp(range_.lower, range_.upper, shareOfRange(0.005));
  const double last = std::lerp(range_.lower, range_.upper, shareOfRange(0.995));
  double step = std::pow(10, std::floor(std::log10((last - first) / 40)));
  while ((last - first) / step > 120) step *= 2;
  for (auto i = static_cast<Count>(std::ceil(first / step)); i * step <= last; ++i) effects.push_back(i * step);
  return effects;
}

std::vector<Estimate> EffectBins::fit(const StudyTally& tally, std::size_t studiesRow,
                                      std::size_t rejectionsRow) const {
  double studies = 0;
  for (std::size_t bin = 0; bin < bins; ++bin) studies += tally.sum(studiesRow, bin);
  if (studies < fewestStudies) return {};
  // Harrell's default knots for eight are at evenly spaced quantiles from 0.025 to 0.975.
  Numbers knots(knotCount);
  for (std::size_t k = 0; k < knotCount; ++k) knots[k] = shareOfRange(0.025 + 0.95 * k / (knotCount - 1));

  Numbers table((knotCount + 2) * bins);
  const auto column = [&](std::size_t k) { return std::span(table).subspan(k * bins, bins); };
  BinaryDesign design{{}, column(knotCount), column(knotCount + 1)};
  for (std::size_t k = 0; k < knotCount; ++k) design.columns.emplace_back(column(k));
  for (std::size_t bin = 0; bin < bins; ++bin) {
    const auto terms = termsAt((bin + 0.5) / bins, knots);
    for (std::size_t k = 0; k < knotCount; ++k) column(k)[bin] = terms[k];
    column(knotCount)[bin] = tally.sum(rejectionsRow, bin) + sliver;
    column(knotCount + 1)[bin] = tally.sum(studiesRow, bin) - tally.sum(rejectionsRow, bin) + sliver;
  }
  const BinaryRegression model = fitBinaryRegression(design);
  if (!std::ranges::all_of(model.coefficients, &Coefficient::isFinite)) return {};

  std::vector<Estimate> curve;
  for (const double effect : grid()) {
    const auto terms = termsAt(placeOf(effect) / bins, knots);
    double logOdds = 0;
    double variance = 0;
    for (std::size_t k = 0; k < knotCount; ++k) {
      logOdds += terms[k] * model.coefficients[k].estimate;
      variance += terms[k] * dotProduct(terms, std::span(model.covariance).subspan(k * knotCount));
    }
    const Estimate limits = withMonteCarloError(logOdds, variance);
    curve.push_back({logistic(logOdds), logistic(limits.lower), logistic(limits.upper)});
  }
  return curve;
}

}  // namespace credence
