#pragma once
// From named predictors to the columns of a model.

#include <span>
#include <variant>

#include "core/api/convert.hpp"
#include "core/ordinal/column.hpp"

namespace credence {

/// A predictor's value: a number, or a category's label.
using PredictorValue = std::variant<double, std::string>;

struct DesignOptions {
  Named<Column> predictors;
  /// Predictors whose numbers are codes. Those that hold text are always categorical.
  std::optional<Labels> categorical;
  /// The number of knots of each predictor that gets a restricted cubic spline.
  Named<Count> splines;
  /// Each names two or three predictors, and brings the interactions within it.
  std::optional<std::vector<Labels>> interactions;
  /// The value that a predictor is compared against or held at. By default the first category, or the median.
  Named<PredictorValue> reference;
};
BOOST_DESCRIBE_STRUCT(DesignOptions, (), (predictors, categorical, splines, interactions, reference))

struct PredictorSummary {
  std::string name;
  /// The reference comes first. Empty for a numeric predictor.
  Labels categories;
  /// Empty without a spline.
  Numbers knots;
  PredictorValue reference;
};
BOOST_DESCRIBE_STRUCT(PredictorSummary, (), (name, categories, knots, reference))

/// Its values are numbers, or places in `categories`.
struct OrdinalPredictor : PredictorSummary {
  Numbers values;
  double held = 0;
  /// The values at which to describe the outcome, the one to compare against first.
  Numbers settings;

  [[nodiscard]] std::string field() const { return "predictors." + name; }
  [[nodiscard]] PredictorValue shown(double value) const;
};

/// A product of one term of each of its predictors.
struct DesignColumn {
  struct Factor {
    std::size_t predictor = 0;
    std::size_t term = 0;
  };
  /// As rms writes it: `age`, `age'`, `arm=B`, `arm=B * age`.
  std::string name;
  std::vector<Factor> factors;
  /// Has a bit for each of its predictors.
  std::uint64_t involves = 0;
};

class Design {
 public:
  /// Of these rows of the predictors, none of them missing. Checks the options.
  Design(const DesignOptions& options, std::span<const std::uint32_t> rows);

  [[nodiscard]] const std::vector<OrdinalPredictor>& predictors() const { return predictors_; }
  [[nodiscard]] const std::vector<DesignColumn>& columns() const { return columns_; }
  /// Refuses `field` if there is no such predictor.
  [[nodiscard]] std::size_t find(std::string_view field, const std::string& name) const;

  /// Each column at some points, given as a list of values for each predictor.
  [[nodiscard]] std::vector<Numbers> evaluate(const std::vector<Numbers>& points) const;

 private:
  void addColumns(std::uint64_t involves);

  std::vector<OrdinalPredictor> predictors_;
  std::vector<DesignColumn> columns_;
};

}  // namespace credence
