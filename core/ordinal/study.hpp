#pragma once
// The checked data of an ordinal model, ready to be fitted.

#include "core/ordinal/design.hpp"
#include "core/ordinal/fit.hpp"
#include "core/ordinal/measures.hpp"

namespace credence {

struct OrdinalModelInput : DesignOptions, MeasureOptions {
  Column y;
  /// Orders the outcome's labels, lowest first.
  std::optional<Labels> levels;
  /// Each row's subject. Without it the rows are independent.
  std::optional<Column> cluster;
  /// The predictor whose values are contrasted, by default the first, and one at each value of which to do so.
  std::optional<std::string> compare;
  std::optional<std::string> by;
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(OrdinalModelInput, (DesignOptions, MeasureOptions), (y, levels, cluster, compare, by, level))

/// Two conditions, by their places in the list of them.
struct ConditionPair {
  std::size_t first = 0;
  std::size_t second = 0;
};

class OrdinalStudy {
 public:
  explicit OrdinalStudy(const OrdinalModelInput& input);

  /// Refuses data that have no finite fit, and says why.
  [[nodiscard]] OrdinalFit fit() const;
  /// The weights on the slopes that give the log odds ratio.
  [[nodiscard]] Numbers weightsOf(ConditionPair pair) const;
  /// Every measure of each condition in turn, under a fit whose levels have these values.
  [[nodiscard]] Numbers measuresUnder(const OrdinalFit& fit, const Numbers& values) const;

  /// The rows of the input that lack nothing.
  Places rows;
  Levels outcome;
  Design design;
  Measures measures;
  /// In the order of their levels. A column is the design's, less its centre and over its spread.
  OrdinalCells cells;
  Numbers centres;
  Numbers spreads;
  Places cellOf;
  /// Empty for independent rows.
  Places clusterOf;
  std::size_t clusters = 0;

  /// There is a condition for each setting of `compared`, within each setting of `within`.
  std::size_t compared = 0;
  std::optional<std::size_t> within;
  /// Each condition's values of the columns.
  std::vector<Numbers> conditions;
  std::vector<ConditionPair> contrasts;

 private:
  void numberClusters(const Column& cluster);
  void formCells();
  void formConditions();
  [[noreturn]] void refuseCollinear() const;
  [[noreturn]] void refuseSeparated(const Numbers& escape) const;

  OrdinalStudy(const OrdinalModelInput& input, Numbers scores);
};

/// Σ weight × column × column over the cells, row after row.
Numbers crossProductsOf(const OrdinalCells& cells);

inline constexpr std::size_t leastSubjects = 5;

}  // namespace credence
