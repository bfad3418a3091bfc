#include "core/bayes/modelled_sample.hpp"

#include "core/means/paired_t.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/pairs.hpp"
#include "core/numerics/sample.hpp"

namespace credence {
namespace {

/// Values that differ from the middle one only by the rounding of numbers of size `magnitude` become equal to it.
void takeValues(ModelledSample& sample, Numbers values, double magnitude) {
  if (std::ssize(values) > mostModelledValues) {
    refuse(sample.field, "Must have at most ", mostModelledValues, " values, not ", values.size(), ".");
  }
  sample.ordered = sorted(std::move(values));
  const double middle = sample.ordered[sample.ordered.size() / 2];
  magnitude = std::max({magnitude, std::abs(middle), sample.log ? 1.0 : 0.0});
  for (double& value : sample.ordered) {
    if (sample.group.sd > 0 && !isRoundingNoise(std::abs(value - middle), magnitude)) continue;
    value = middle;
    ++sample.ties;
  }
}

ModelledSample differencesOfPairs(const SampleOrPairs& input) {
  const PairedT pairs = pairedT({{.log = input.log}, input.x, input.y, input.correlation, input.differences});
  if (input.differences) return modelledSample("differences", *input.differences, false);
  ModelledSample sample{.field = "x", .group = pairs.differences, .log = input.log};
  if (const auto* x = std::get_if<Numbers>(&*input.x)) {
    const double magnitude = std::hypot(pairs.x->mean, 3 * pairs.x->sd) + std::abs(pairs.y->mean);
    takeValues(sample, differencesOf(completePairs(*x, std::get<Numbers>(*input.y), input.log)), magnitude);
  }
  return sample;
}

}  // namespace

std::optional<BoxPlot> ModelledSample::box() const {
  return ordered.empty() ? std::nullopt : std::optional(boxOfSorted(ordered, log));
}

void ModelledSample::refuseTies() const {
  const double middle = ordered[ordered.size() / 2];
  refuse(field, ties, " of these ", group.n, " values are ", log ? std::exp(middle) : middle,
         ". With so many ties the Student-t model's scale collapses to 0. An ordinal (proportional odds) model fits "
         "such data",
         group.sd > 0 ? "; the normal model can also be used." : ".");
}

ModelledSample modelledSample(std::string_view field, const Sample& sample, bool log) {
  ModelledSample modelled{.field = spreadField(field, sample), .group = groupOf(field, sample, log), .log = log};
  if (const auto* values = std::get_if<Numbers>(&sample)) takeValues(modelled, observed(field, *values, log), 0);
  return modelled;
}

ModelledSample modelledSample(const SampleOrPairs& input) {
  if (input.y || input.differences || input.correlation) return differencesOfPairs(input);
  ModelledSample sample = modelledSample("x", given("x", input.x), input.log);
  if (sample.group.sd == 0) refuse(sample.field, "The values do not vary, so their scale cannot be estimated.");
  return sample;
}

DataFamily familyFor(std::optional<DataFamily> chosen, bool hasValues) {
  if (chosen == DataFamily::studentT && !hasValues) {
    refuse("family", "The Student-t model needs the values themselves. Summary figures fit the normal model.");
  }
  return chosen.value_or(hasValues ? DataFamily::studentT : DataFamily::normal);
}

SampleLikelihood::SampleLikelihood(const ModelledSample& sample, DataFamily family)
    : fit{sample.group.mean, sample.group.sd},
      sd(fit.scale),
      n(sample.group.n),
      weight(n),
      squares_(fit.scale > 0 ? n - 1 : 0) {
  if (family == DataFamily::normal) return;
  standard_.resize(sample.group.n);
  if (sample.ties == sample.group.n) {
    fit.scale = 0;
    return;
  }
  fit = fitStudentT(sample.ordered);
  for (std::size_t i = 0; i < standard_.size(); ++i) standard_[i] = (sample.ordered[i] - fit.location) / fit.scale;
}

void SampleLikelihood::rescale(double scale) {
  const double factor = fit.scale / scale;
  for (double& value : standard_) value *= factor;
  squares_ *= factor * factor;
  fit.scale = scale;
}

}  // namespace credence
