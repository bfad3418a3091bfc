#include "core/ordinal/design.hpp"

#include <algorithm>
#include <bit>

#include "core/numerics/order.hpp"
#include "core/numerics/splines.hpp"

namespace credence {
namespace {

constexpr std::size_t mostPredictors = 60;
constexpr std::size_t mostColumns = 100;
/// A numeric predictor with more values than this is compared at its quartiles.
constexpr std::size_t mostSettings = 12;

template <class T>
const T* entryOf(const Named<T>& entries, const std::string& name) {
  for (const auto& [key, entry] : entries) {
    if (key == name) return &entry;
  }
  return nullptr;
}

/// In increasing order, or empty if there are more than `most`.
Numbers fewDistinct(const Numbers& values, std::size_t most) {
  Numbers found;
  for (const double value : values) {
    const auto place = std::ranges::lower_bound(found, value);
    if (place != found.end() && *place == value) continue;
    if (found.size() == most) return {};
    found.insert(place, value);
  }
  return found;
}

std::string labelOf(const PredictorValue& value) {
  const auto* number = std::get_if<double>(&value);
  return number ? toText(*number) : *std::get_if<std::string>(&value);
}

void categorise(OrdinalPredictor& predictor, const Labels& labels, const PredictorValue* reference) {
  const Numbers codes = fewDistinct(predictor.values, mostColumns);
  if (codes.empty()) refuse(predictor.field(), predictor.name, " has more than ", mostColumns, " categories.");
  const auto nameOf = [&](double code) {
    return labels.empty() ? toText(code) : labels[static_cast<std::size_t>(code)];
  };
  Labels& names = predictor.categories;
  for (const double code : codes) {
    // Labels go in alphabetical order, so that the order of the rows does not matter.
    names.insert(labels.empty() ? names.end() : std::ranges::lower_bound(names, nameOf(code)), nameOf(code));
  }
  if (reference) {
    auto chosen = std::ranges::find(names, labelOf(*reference));
    if (chosen == names.end()) {
      refuse("reference." + predictor.name, "\"", labelOf(*reference), "\" is not a category of ", predictor.name, ".");
    }
    for (; chosen != names.begin(); --chosen) std::iter_swap(chosen, chosen - 1);
  }
  Numbers places;
  for (const double code : codes) {
    predictor.settings.push_back(places.size());
    places.push_back(std::ranges::find(names, nameOf(code)) - names.begin());
  }
  for (double& value : predictor.values) value = places[std::ranges::lower_bound(codes, value) - codes.begin()];
}

void quantify(OrdinalPredictor& predictor, const Count* knots, const PredictorValue* reference) {
  Numbers& settings = predictor.settings = fewDistinct(predictor.values, mostSettings);
  const Numbers ordered = settings.size() == 2 && !knots ? settings : sorted(predictor.values);
  checkFinite(predictor.field(), ordered.front());
  checkFinite(predictor.field(), ordered.back());
  predictor.held = settings.size() == 2 ? settings[0] : quantileOfSorted(ordered, 0.5);
  if (settings.empty()) {
    settings = {quantileOfSorted(ordered, 0.25), quantileOfSorted(ordered, 0.75)};
    if (settings[0] == settings[1]) settings = {ordered.front(), ordered.back()};
  }
  if (reference) {
    const std::string field = "reference." + predictor.name;
    const auto* number = std::get_if<double>(reference);
    if (!number) refuse(field, "Must be a number, not \"", labelOf(*reference), "\".");
    predictor.held = checkFinite(field, *number);
    std::erase(settings, *number);
    settings.insert(settings.begin(), *number);
  }
  if (!knots) return;
  const std::string field = "splines." + predictor.name;
  predictor.knots = defaultKnots(ordered, checkCount(field, *knots, 3, 10));
  if (predictor.knots.size() < 3) {
    refuse(field, predictor.name, " has too few distinct values for a spline. Make it linear or categorical.");
  }
}

std::size_t termCount(const OrdinalPredictor& predictor) {
  return std::max<std::size_t>({predictor.categories.size(), predictor.knots.size(), 2}) - 1;
}

std::string termName(const OrdinalPredictor& predictor, std::size_t term) {
  if (predictor.categories.empty()) return predictor.name + std::string(term, '\'');
  return text(predictor.name, "=", predictor.categories[term + 1]);
}

}  // namespace

PredictorValue OrdinalPredictor::shown(double value) const {
  if (categories.empty()) return value;
  return categories[static_cast<std::size_t>(value)];
}

Design::Design(const DesignOptions& options, std::span<const std::uint32_t> rows) {
  if (options.predictors.empty() || options.predictors.size() > mostPredictors) {
    refuse("predictors", "Needs 1 to ", mostPredictors, " predictors, not ", options.predictors.size(), ".");
  }
  for (const auto& [name, column] : options.predictors) predictors_.push_back({{name}});
  std::uint64_t coded = 0;
  for (const std::string& name : options.categorical.value_or(Labels{})) coded |= 1ULL << find("categorical", name);
  for (const auto& [name, knots] : options.splines) std::ignore = find("splines", name);
  for (const auto& [name, value] : options.reference) std::ignore = find("reference", name);

  for (std::size_t j = 0; j < predictors_.size(); ++j) {
    const auto& [name, column] = options.predictors[j];
    OrdinalPredictor& predictor = predictors_[j];
    predictor.values.resize(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) predictor.values[i] = column.values[rows[i]];
    if (!fewDistinct(predictor.values, 1).empty()) {
      refuse(predictor.field(), name, " is the same in every usable row, so it has no effect to estimate.");
    }
    const Count* knots = entryOf(options.splines, name);
    if (column.labels.empty() && (coded >> j) % 2 == 0) {
      quantify(predictor, knots, entryOf(options.reference, name));
    } else {
      if (knots) refuse("splines." + name, name, " is categorical, so it cannot have a spline.");
      categorise(predictor, column.labels, entryOf(options.reference, name));
    }
    predictor.reference = predictor.shown(predictor.held);
    addColumns(1ULL << j);
  }

  for (const Labels& names : options.interactions.value_or(std::vector<Labels>{})) {
    std::uint64_t all = 0;
    for (const std::string& name : names) all |= 1ULL << find("interactions", name);
    if (names.size() < 2 || names.size() > 3 || std::cmp_less(std::popcount(all), names.size())) {
      refuse("interactions", "Each must name two or three different predictors.");
    }
    // Every subset of the bits, in increasing order.
    for (std::uint64_t some = 0; (some = (some - all) & all) != 0;) addColumns(some);
  }
}

std::size_t Design::find(std::string_view field, const std::string& name) const {
  for (std::size_t j = 0; j < predictors_.size(); ++j) {
    if (predictors_[j].name == name) return j;
  }
  refuse(field, "\"", name, "\" is not one of the predictors.");
}

void Design::addColumns(std::uint64_t involves) {
  if (std::ranges::count(columns_, involves, &DesignColumn::involves) > 0) return;
  std::size_t count = 1;
  for (std::uint64_t rest = involves; rest != 0; rest &= rest - 1)
    count *= termCount(predictors_[std::countr_zero(rest)]);
  if (columns_.size() + count > mostColumns) {
    refuse(std::has_single_bit(involves) ? "predictors" : "interactions", "The model may have at most ", mostColumns,
           " coefficients, but these need ", columns_.size() + count, " or more.");
  }
  for (std::size_t index = 0; index < count; ++index) {
    DesignColumn column{.involves = involves};
    std::size_t digits = index;
    for (std::uint64_t rest = involves; rest != 0; rest &= rest - 1) {
      const std::size_t j = std::countr_zero(rest);
      column.factors.push_back({j, digits % termCount(predictors_[j])});
      column.name += text(rest == involves ? "" : " * ", termName(predictors_[j], column.factors.back().term));
      digits /= termCount(predictors_[j]);
    }
    if (std::ranges::count(columns_, column.name, &DesignColumn::name) > 0) {
      refuse("predictors", "Two coefficients would both be called \"", column.name, "\". Rename a predictor.");
    }
    columns_.push_back(std::move(column));
  }
}

std::vector<Numbers> Design::evaluate(const std::vector<Numbers>& points) const {
  std::vector<Numbers> values;
  for (const DesignColumn& column : columns_) {
    Numbers& product = values.emplace_back(points[0].size(), 1);
    for (const auto [j, term] : column.factors) {
      const OrdinalPredictor& predictor = predictors_[j];
      Numbers terms(termCount(predictor));
      for (std::size_t i = 0; i < product.size(); ++i) {
        const double value = points[j][i];
        if (!predictor.knots.empty()) splineTerms(value, predictor.knots, terms);
        product[i] *= !predictor.categories.empty() ? value == term + 1 : term == 0 ? value : terms[term];
      }
    }
  }
  return values;
}

}  // namespace credence
