#include "core/ordinal/column.hpp"

#include <algorithm>

namespace credence {
namespace {

constexpr Count mostLabels = 1000;

Numbers placesOfLabels(std::string_view field, const Column& outcome, const Labels& levels) {
  if (std::ssize(levels) > mostLabels) {
    refuse("levels", "Must have at most ", mostLabels, " labels, not ", levels.size(), ".");
  }
  Numbers places;
  for (const std::string& label : outcome.labels) {
    const auto found = std::ranges::find(levels, label);
    if (found == levels.end()) refuse(field, "\"", label, "\" is not one of the scale's levels.");
    if (std::ranges::count(levels, label) > 1) refuse("levels", "\"", label, "\" is listed twice.");
    places.push_back(static_cast<double>(found - levels.begin() + 1));
  }
  return places;
}

}  // namespace

Numbers scoresOf(std::string_view field, const Column& outcome, const std::optional<Labels>& levels) {
  Numbers scores = outcome.values;
  if (std::ssize(scores) > mostOrdinalRows) {
    refuse(field, "Must have at most ", mostOrdinalRows, " values, not ", scores.size(), ".");
  }
  if (outcome.labels.empty()) {
    for (std::size_t i = 0; i < scores.size(); ++i) {
      if (std::abs(scores[i]) > largestMagnitude) checkFinite(text(field, "[", i, "]"), scores[i]);
      if (levels && !std::isnan(scores[i]))
        refuse(field, "Must hold labels when levels are given, not ", scores[i], ".");
    }
    return scores;
  }
  if (!levels) {
    refuse(field, "Labels such as \"", outcome.labels.front(), "\" need their order: give levels, lowest first.");
  }
  const Numbers places = placesOfLabels(field, outcome, *levels);
  for (double& score : scores) {
    if (!std::isnan(score)) score = places[static_cast<std::size_t>(score)];
  }
  return scores;
}

void checkSameLength(std::string_view field, const Numbers& values, std::string_view otherField, const Numbers& other) {
  if (values.size() != other.size()) {
    refuse(field, "Has ", values.size(), " values, but ", otherField, " has ", other.size(),
           ". They must match one to one, with any missing value marked in its place.");
  }
}

}  // namespace credence
