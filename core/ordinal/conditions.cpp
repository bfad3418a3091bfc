#include "core/ordinal/conditions.hpp"

namespace credence {
namespace {

constexpr Count gridPoints = 200;
constexpr std::size_t bins = 256;

std::size_t nearestSetting(const OrdinalPredictor& predictor, std::size_t row) {
  const double value = predictor.values[row];
  if (!predictor.categories.empty()) return static_cast<std::size_t>(value);
  std::size_t nearest = 0;
  for (std::size_t i = 1; i < predictor.settings.size(); ++i) {
    if (std::abs(predictor.settings[i] - value) < std::abs(predictor.settings[nearest] - value)) nearest = i;
  }
  return nearest;
}

/// One condition's rows: counted between the points of the grid, and by x·slopes in bins so narrow that a bin's mean
/// can stand for its rows.
struct Tally {
  Numbers between = Numbers(gridPoints);
  Numbers at = Numbers(gridPoints);
  Numbers inBin = Numbers(bins + 1);
  Numbers binSum = Numbers(bins + 1);
};

std::vector<Tally> talliesOf(const OrdinalStudy& study, const OrdinalFit& fit, const std::vector<Count>& grid) {
  const OrdinalCells& cells = study.cells;
  Numbers linear(cells.level.size());
  for (std::size_t j = 0; j < fit.slopes.size(); ++j) {
    for (std::size_t i = 0; i < linear.size(); ++i) linear[i] += fit.slopes[j] * cells.columns[j][i];
  }
  const auto [least, most] = std::ranges::minmax(linear);
  const OrdinalPredictor& compared = study.design.predictors()[study.compared];
  Places conditionOf(linear.size());
  for (std::size_t row = 0; row < study.cellOf.size(); ++row) {
    const std::size_t within = study.within ? nearestSetting(study.design.predictors()[*study.within], row) : 0;
    conditionOf[study.cellOf[row]] = within * compared.settings.size() + nearestSetting(compared, row);
  }

  std::vector<Tally> tallies(study.conditions.size());
  for (std::size_t i = 0, point = 0; i < linear.size(); ++i) {
    Tally& tally = tallies[conditionOf[i]];
    if (point + 1 < grid.size() && cells.level[i] == grid[point + 1]) ++point;
    tally.between[point] += cells.weight[i];
    if (cells.level[i] == grid[point]) tally.at[point] += cells.weight[i];
    const auto bin = static_cast<std::size_t>(most > least ? (linear[i] - least) / (most - least) * bins : 0);
    tally.inBin[bin] += cells.weight[i];
    tally.binSum[bin] += cells.weight[i] * linear[i];
  }
  return tallies;
}

}  // namespace

OrdinalDistributions distributionsOf(const OrdinalStudy& study, const OrdinalFit& fit) {
  const std::vector<Count> grid = spreadCounts(0, std::ssize(study.outcome.values) - 1, gridPoints);
  const std::vector<OrdinalPredictor>& predictors = study.design.predictors();
  const Numbers& settings = predictors[study.compared].settings;
  OrdinalDistributions result;
  for (const Count level : grid) result.grid.push_back(study.outcome.values[level]);

  for (const Tally& tally : talliesOf(study, fit, grid)) {
    const std::size_t place = result.conditions.size();
    OrdinalCondition& condition = result.conditions.emplace_back();
    condition.value = predictors[study.compared].shown(settings[place % settings.size()]);
    if (study.within) {
      condition.within = predictors[*study.within].shown(predictors[*study.within].settings[place / settings.size()]);
    }
    double n = 0;
    for (const double count : tally.between) n += count;
    condition.n = static_cast<Count>(n);
    double below = 0;
    for (std::size_t point = 0; n > 0 && point < grid.size(); below += tally.between[point++]) {
      double expected = point == 0 ? n : 0;
      for (std::size_t bin = 0; point > 0 && bin <= bins; ++bin) {
        const double count = tally.inBin[bin];
        if (count > 0) expected += count * logistic(fit.intercepts[grid[point] - 1] + tally.binSum[bin] / count);
      }
      condition.observed.push_back(1 - below / n);
      condition.fitted.push_back(expected / n);
      if (const double through = below + tally.at[point]; through > 0 && through < n) {
        condition.logits.x.push_back(result.grid[point]);
        condition.logits.y.push_back(std::log(through / (n - through)));
      }
    }
  }
  return result;
}

}  // namespace credence
