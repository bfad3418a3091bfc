#include "core/ordinal/study.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/numerics/lanes.hpp"
#include "core/numerics/newton.hpp"
#include "core/numerics/order.hpp"
#include "core/numerics/sample.hpp"

namespace credence {
namespace {

constexpr double mostEntries = 1e7;
constexpr std::size_t mostConditions = 200;

Places completeRows(const OrdinalModelInput& input, Numbers& scores) {
  const auto blankMissing = [&](const std::string& field, const Column& column) {
    checkSameLength(field, column.values, "the outcome", scores);
    for (std::size_t i = 0; i < scores.size(); ++i) {
      if (std::isnan(column.values[i])) scores[i] = missing;
    }
  };
  for (const auto& [name, column] : input.predictors) blankMissing("predictors." + name, column);
  if (input.cluster) blankMissing("cluster", *input.cluster);
  Places rows(scores.size());
  std::size_t kept = 0;
  for (std::uint32_t i = 0; i < scores.size(); ++i) {
    if (std::isnan(scores[i])) continue;
    scores[kept] = scores[i];
    rows[kept++] = i;
  }
  if (kept == 0) refuse("y", "No row has both an outcome and a value for everything else in the model.");
  scores.resize(kept);
  rows.resize(kept);
  return rows;
}

Levels variedLevels(const Numbers& scores) {
  Levels levels = levelsOf(scores);
  if (levels.values.size() < 2) refuse("y", "Every outcome is at the same level, so there is no order to model.");
  return levels;
}

Places inOrderOfLevel(const Levels& levels) {
  Places next(levels.counts.size());
  for (std::size_t k = 1; k < next.size(); ++k)
    next[k] = next[k - 1] + static_cast<std::uint32_t>(levels.counts[k - 1]);
  Places order(levels.of.size());
  for (std::uint32_t i = 0; i < order.size(); ++i) order[next[levels.of[i]]++] = i;
  return order;
}

/// Gives each distinct one of these rows the next number, by open addressing. `firsts` lists each number's first row.
template <class Hash, class Same>
void numberDistinct(std::span<const std::uint32_t> rows, Places& firsts, Places& numberOf, Hash hash, Same same) {
  if (rows.size() == 1) {
    numberOf[rows[0]] = firsts.size();
    firsts.push_back(rows[0]);
    return;
  }
  Places slots(std::bit_ceil(2 * rows.size()));
  const std::size_t last = slots.size() - 1;
  for (const std::uint32_t row : rows) {
    std::size_t slot = hash(row) & last;
    while (slots[slot] != 0 && !same(row, firsts[slots[slot] - 1])) slot = (slot + 1) & last;
    if (slots[slot] == 0) {
      firsts.push_back(row);
      slots[slot] = firsts.size();
    }
    numberOf[row] = slots[slot] - 1;
  }
}

std::uint64_t mixed(std::uint64_t hash, double value) {
  // Adding 0 makes −0 and 0 alike.
  hash = (hash ^ std::bit_cast<std::uint64_t>(value + 0.0)) * 0x9E3779B97F4A7C15;
  return std::rotr((hash ^ (hash >> 32U)) * 0xD6E8FEB86659FD93, 32);
}

}  // namespace

OrdinalStudy::OrdinalStudy(const OrdinalModelInput& input)
    : OrdinalStudy(input, scoresOf("y", input.y, input.levels)) {}

OrdinalStudy::OrdinalStudy(const OrdinalModelInput& input, Numbers scores)
    : rows(completeRows(input, scores)),
      outcome(variedLevels(scores)),
      design(input, rows),
      measures(input, outcome, input.levels.has_value()) {
  checkProbability("level", input.level);
  if (input.compare) compared = design.find("compare", *input.compare);
  if (input.by) within = design.find("by", *input.by);
  if (within == compared) refuse("by", "Must differ from the predictor that is compared.");
  if (input.cluster) numberClusters(*input.cluster);
  formCells();
  formConditions();
}

void OrdinalStudy::numberClusters(const Column& cluster) {
  Places order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  const auto idOf = [&](std::uint32_t row) { return cluster.values[rows[row]]; };
  // Subjects that are simply counted keep their order in the table of slots, which spares a cache miss for each.
  const bool counted = std::ranges::all_of(order, [&](std::uint32_t row) {
    return idOf(row) >= 0 && idOf(row) < 2 * rows.size() && idOf(row) == std::floor(idOf(row));
  });
  const auto hash = [&](std::uint32_t row) {
    return counted ? static_cast<std::uint64_t>(idOf(row)) : mixed(0, idOf(row));
  };
  Places firsts;
  clusterOf.resize(rows.size());
  numberDistinct(order, firsts, clusterOf, hash, [&](auto a, auto b) { return idOf(a) == idOf(b); });
  clusters = firsts.size();
  if (const std::size_t needed = std::max(leastSubjects, design.columns().size() + 2); clusters < needed) {
    refuse("cluster",
           "The sandwich learns standard errors from how subjects differ, and for this model needs at least ", needed,
           " subjects, not ", clusters, ".");
  }
}

void OrdinalStudy::formCells() {
  const std::vector<OrdinalPredictor>& predictors = design.predictors();
  const auto hash = [&](std::uint32_t row) {
    std::uint64_t sum = 0;
    for (const OrdinalPredictor& predictor : predictors) sum = mixed(sum, predictor.values[row]);
    return sum;
  };
  const auto same = [&](std::uint32_t a, std::uint32_t b) {
    return std::ranges::all_of(predictors, [=](const OrdinalPredictor& one) { return one.values[a] == one.values[b]; });
  };
  const Places order = inOrderOfLevel(outcome);
  Places firsts;
  cellOf.resize(rows.size());
  cells.levels = outcome.values.size();
  for (std::size_t level = 0, start = 0; level < cells.levels; ++level) {
    const auto count = static_cast<std::size_t>(outcome.counts[level]);
    numberDistinct(std::span(order).subspan(std::exchange(start, start + count), count), firsts, cellOf, hash, same);
    while (cells.level.size() < firsts.size()) cells.level.push_back(level);
  }
  const std::size_t size = firsts.size();
  if (static_cast<double>(size) * design.columns().size() > mostEntries) {
    refuse("predictors", "Distinct rows times coefficients must be at most ", mostEntries, ", not ", size, " × ",
           design.columns().size(), ".");
  }
  cells.weight.resize(size);
  for (const std::uint32_t cell : cellOf) cells.weight[cell] += 1;
  std::vector<Numbers> points(predictors.size(), Numbers(size));
  for (std::size_t j = 0; j < predictors.size(); ++j) {
    for (std::size_t i = 0; i < size; ++i) points[j][i] = predictors[j].values[firsts[i]];
  }
  cells.columns = design.evaluate(points);

  for (Numbers& column : cells.columns) {
    const DesignColumn& term = design.columns()[centres.size()];
    const auto [least, most] = std::ranges::minmax(column);
    const double spread = spreads.emplace_back(most - least);
    if (!(spread > 1e-300 && spread < 1e300) || isRoundingNoise(spread, most)) {
      refuse(term.factors.size() > 1 ? "interactions" : predictors[term.factors[0].predictor].field(), term.name,
             spread < 1e300 ? " varies too little in these data" : " is too large", ", so it cannot be estimated.");
    }
    const double centre = centres.emplace_back(dotProduct(column, cells.weight) / rows.size());
    for (double& value : column) value = (value - centre) / spread;
  }
}

void OrdinalStudy::formConditions() {
  const std::vector<OrdinalPredictor>& predictors = design.predictors();
  const Numbers& settings = predictors[compared].settings;
  const std::size_t count = settings.size() * (within ? predictors[*within].settings.size() : 1);
  if (count > mostConditions) refuse("by", "Must give at most ", mostConditions, " conditions, not ", count, ".");
  std::vector<Numbers> points;
  points.reserve(predictors.size());
  for (const OrdinalPredictor& predictor : predictors) points.emplace_back(count, predictor.held);
  for (std::size_t c = 0; c < count; ++c) {
    const std::size_t setting = c % settings.size();
    points[compared][c] = settings[setting];
    if (within) points[*within][c] = predictors[*within].settings[c / settings.size()];
    if (setting > 0) contrasts.push_back({c, c - setting});
  }
  const std::vector<Numbers> columns = design.evaluate(points);
  conditions.assign(count, Numbers(columns.size()));
  for (std::size_t c = 0; c < count; ++c) {
    for (std::size_t j = 0; j < columns.size(); ++j) {
      conditions[c][j] = (columns[j][c] - centres[j]) / spreads[j];
      if (!(std::abs(conditions[c][j]) < 1e100)) refuse("reference", "Lies too far outside the data.");
    }
  }
}

OrdinalFit OrdinalStudy::fit() const {
  OrdinalFit fit = fitOrdinal(cells);
  if (fit.status == OrdinalStatus::collinear) refuseCollinear();
  if (fit.status == OrdinalStatus::separated) refuseSeparated(fit.escape);
  return fit;
}

void OrdinalStudy::refuseCollinear() const {
  const std::vector<bool> determined = invertInformation(crossProductsOf(cells), centres.size()).determined;
  std::string names;
  std::string field = "predictors";
  for (std::size_t j = 0; j < determined.size(); ++j) {
    if (determined[j]) continue;
    const DesignColumn& column = design.columns()[j];
    names += text(names.empty() ? " (" : ", ", column.name);
    field = column.factors.size() > 1 ? "interactions" : design.predictors()[column.factors[0].predictor].field();
  }
  refuse(field, "Some terms are collinear", names, names.empty() ? "" : ")",
         ": one follows from the others, so their effects cannot be told apart. Leave one out.");
}

void OrdinalStudy::refuseSeparated(const Numbers& escape) const {
  std::size_t fastest = 0;
  for (std::size_t j = 0; j < escape.size(); ++j) {
    if (std::abs(escape[j]) > std::abs(escape[fastest])) fastest = j;
  }
  const DesignColumn& column = design.columns()[fastest];
  refuse(design.predictors()[column.factors[0].predictor].field(), "Separation: ", column.name,
         ", alone or with other terms, puts outcomes in order without a single exception, so its odds ratio is "
         "infinite or 0 and has no standard error. Merge rare categories, or leave a term out.");
}

Numbers OrdinalStudy::weightsOf(ConditionPair pair) const {
  Numbers weights = conditions[pair.first];
  for (std::size_t j = 0; j < weights.size(); ++j) weights[j] -= conditions[pair.second][j];
  return weights;
}

Numbers OrdinalStudy::measuresUnder(const OrdinalFit& fit, const Numbers& values) const {
  Numbers all;
  Numbers exceedance(values.size(), 1);
  for (const Numbers& condition : conditions) {
    const double predictor = dotProduct(condition, fit.slopes);
    for (std::size_t k = 1; k < values.size(); ++k) exceedance[k] = logistic(fit.intercepts[k - 1] + predictor);
    measures.append(values, exceedance, all);
  }
  return all;
}

Numbers crossProductsOf(const OrdinalCells& cells) {
  const std::size_t width = cells.columns.size();
  Numbers products(width * width);
  for (std::size_t j = 0; j < width; ++j) {
    Numbers weighted = cells.columns[j];
    for (std::size_t i = 0; i < weighted.size(); ++i) weighted[i] *= cells.weight[i];
    for (std::size_t other = 0; other <= j; ++other) {
      products[j * width + other] = products[other * width + j] = dotProduct(weighted, cells.columns[other]);
    }
  }
  return products;
}

}  // namespace credence
