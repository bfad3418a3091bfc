#include "core/ordinal/two_conditions.hpp"

#include "core/numerics/sample.hpp"

namespace credence {
namespace {

OrdinalModelInput stacked(const TwoConditionsInput& input, std::size_t leastValues) {
  OrdinalModelInput rows{{}, input};
  rows.levels = input.levels;
  rows.level = input.level;
  Numbers condition;
  const auto append = [&](std::string_view field, const Column& column, double code) {
    const Numbers scores = scoresOf(field, column, input.levels);
    const Numbers present = observed(field, scores);
    if (present.size() < leastValues) {
      refuse(field, "The ordinal model needs at least ", leastValues, " values here, not ", present.size(), ".");
    }
    rows.y.values.append_range(scores);
    condition.resize(rows.y.values.size(), code);
    const auto [least, most] = std::ranges::minmax(present);
    return Interval{least, most};
  };
  const Interval x = append("x", input.x, 1);
  const Interval y = append("y", input.y, 0);

  const Places ends = levelsOf(Numbers{x.lower, x.upper, y.lower, y.upper}).of;
  if (ends[1] == 0 && ends[3] == 0) refuse("x", "Every value is the same, so there is no order to model.");
  if (ends[0] >= ends[3] || ends[2] >= ends[1]) {
    refuse("x", "Complete separation: no value of the first list is ", ends[0] >= ends[3] ? "below" : "above",
           " any of the second, so the odds ratio is ", ends[0] >= ends[3] ? "infinite" : "0",
           " and has no standard error. The rank tests and the Bayesian model still apply.");
  }
  if (input.levels) {
    rows.y.labels = *input.levels;
    for (double& score : rows.y.values) score -= 1;
  }
  rows.predictors.emplace_back("condition", std::move(condition));
  return rows;
}

TwoConditions twoConditionsOf(const OrdinalModelInput& rows) {
  OrdinalModel model = ordinalModel(rows);
  const MeasureComparison means = model.contrasts[0].measures[0];
  TwoConditions result{std::move(static_cast<OrdinalSummary&>(model)), std::move(model.contrasts[0]), means.first,
                       means.second};
  std::swap(result.first, result.second);
  std::swap(result.conditions[0], result.conditions[1]);
  result.conditions[0].value = "x";
  result.conditions[1].value = "y";
  return result;
}

}  // namespace

OrdinalModelInput pairsAsRows(const TwoConditionsInput& input) {
  checkSameLength("y", input.y.values, "the first list", input.x.values);
  const std::size_t pairs = input.x.values.size();
  Numbers subject(2 * pairs);
  std::size_t subjects = 0;
  for (std::size_t i = 0; i < pairs; ++i) {
    subject[i] = subject[pairs + i] = i;
    subjects += !std::isnan(input.x.values[i]) || !std::isnan(input.y.values[i]);
  }
  if (subjects < leastSubjects) {
    refuse("x", "The sandwich learns its standard error from how subjects differ, and needs at least ", leastSubjects,
           " subjects, not ", subjects, ". The rank tests and the Bayesian model need fewer.");
  }
  OrdinalModelInput rows = stacked(input, 3);
  rows.cluster = std::move(subject);
  return rows;
}

OrdinalModelInput groupsAsRows(const TwoConditionsInput& input) { return stacked(input, 1); }

TwoConditions pairedOrdinal(const TwoConditionsInput& input) {
  TwoConditions result = twoConditionsOf(pairsAsRows(input));
  if (!result.logOddsRatio.se) {
    refuse("x", "The subjects differ too little in how they change for the sandwich to find a standard error.");
  }
  return result;
}

TwoConditions twoGroupOrdinal(const TwoConditionsInput& input) { return twoConditionsOf(groupsAsRows(input)); }

RescaledPairs rescale(const RescaleInput& input) {
  const auto rescaled = [&](std::string_view field, const Column& column) {
    Numbers values = scoresOf(field, column, input.levels);
    if (input.scale == MeasurementScale::raw) return values;
    for (double& value : values) {
      if (value <= 0) refuse("scale", "This scale needs values above 0, but the data hold ", value, ".");
      value = input.scale == MeasurementScale::log ? std::log(value) : -1 / value;
      if (value < -largestMagnitude) refuse("scale", "The data hold ", -1 / value, ", whose reciprocal is too large.");
    }
    return values;
  };
  return {rescaled("x", input.x), rescaled("y", input.y)};
}

}  // namespace credence
