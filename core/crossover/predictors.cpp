#include "core/crossover/predictors.hpp"

namespace credence {
namespace {

constexpr std::size_t mostLevels = 60;

struct Level {
  std::string label;
  double value = 0;
};

/// In alphabetical or numerical order.
std::vector<Level> levelsIn(std::string_view field, const Numbers& values, const Labels& labels,
                            std::span<const std::uint32_t> rows) {
  std::vector<Level> levels;
  for (const std::uint32_t row : rows) {
    const double value = values[row];
    if (std::ranges::contains(levels, value, &Level::value)) continue;
    if (levels.size() == mostLevels) refuse(field, "Must have at most ", mostLevels, " different values.");
    Level level{labels.empty() ? toText(value) : labels[static_cast<std::size_t>(value)], value};
    const auto isLater = [&](const Level& other) {
      return labels.empty() ? other.value > value : other.label > level.label;
    };
    const auto place = std::ranges::find_if(levels, isLater);
    levels.insert(place, std::move(level));
  }
  return levels;
}

void addIndicators(std::vector<Predictor>& predictors, TermKind kind, const std::string& name, const Numbers& values,
                   std::span<const Level> levels, const Level& reference) {
  for (const Level& level : levels) {
    if (&level != &reference) predictors.push_back({{kind, name, level.label, reference.label}, &values, level.value});
  }
}

void addTreatments(std::vector<Predictor>& predictors, const TransitionInput& input,
                   std::span<const std::uint32_t> rows) {
  const auto& [values, labels] = *input.treatment;
  const std::vector<Level> levels = levelsIn("treatment", values, labels, rows);
  if (levels.size() < 2) refuse("treatment", "Needs two treatments, but has only \"", levels[0].label, "\".");
  auto reference = labels.empty() ? levels.begin() : levels.end() - 1;
  if (input.reference) reference = std::ranges::find(levels, *input.reference, &Level::label);
  if (reference == levels.end()) refuse("reference", "No response that can be fitted has \"", *input.reference, "\".");
  addIndicators(predictors, TermKind::treatment, "", values, levels, *reference);
}

void addCovariate(std::vector<Predictor>& predictors, const std::string& name, const Column& column,
                  std::span<const std::uint32_t> rows) {
  const std::string field = text("covariates.", name);
  double least = infinity;
  double most = -infinity;
  for (const std::uint32_t row : rows) {
    const double value = column.values[row];
    if (std::abs(value) > largestMagnitude) checkFinite(text(field, "[", row, "]"), value);
    least = std::min(least, value);
    most = std::max(most, value);
  }
  if (most - least < 1 / largestMagnitude) refuse(field, "\"", name, "\" does not vary, so it can explain nothing.");
  if (column.labels.empty()) {
    predictors.push_back({{TermKind::covariate, name}, &column.values, {}, std::clamp(0.0, least, most), most - least});
    return;
  }
  const std::vector<Level> levels = levelsIn(field, column.values, column.labels, rows);
  addIndicators(predictors, TermKind::covariate, name, column.values, levels, levels.front());
}

}  // namespace

std::vector<Predictor> predictorsOf(const TransitionInput& input, std::span<const std::uint32_t> rows,
                                    const Numbers& periods) {
  std::vector<Predictor> predictors;
  if (input.treatment) addTreatments(predictors, input, rows);
  for (const auto& [name, column] : input.covariates) addCovariate(predictors, name, column, rows);
  if (input.periodEffects) {
    const std::vector<Level> levels = levelsIn("periodEffects", input.period, {}, rows);
    const auto first =
        std::ranges::find_if(levels, [&](const Level& one) { return one.value >= periods[input.order]; });
    if (first != levels.end()) {
      addIndicators(predictors, TermKind::period, "", input.period, {first, levels.end()}, *first);
    }
  }
  return predictors;
}

}  // namespace credence
