#pragma once
// What a block of simulated studies leaves behind. Its size does not depend on the number of studies.

#include <span>

#include "core/numerics/inference.hpp"

namespace credence {

/// A share of the studies, with its 95% Monte Carlo interval (Wilson's).
struct Rate : Estimate {
  Count count = 0;
  Count of = 0;
};
BOOST_DESCRIBE_STRUCT(Rate, (Estimate), (count, of))

/// Empty where there are no studies to count.
std::optional<Rate> rateOf(double count, double of);

/// Each simulation names its own rows.
struct StudyTally {
  Count studies = 0;
  /// Tallies merge by adding these, cell by cell.
  std::vector<Numbers> sums;
  /// Tallies merge by appending these, so a simulation keeps values from its first few studies only.
  std::vector<Numbers> kept;

  void add(std::size_t row, std::size_t column, double amount = 1);
  void keep(std::size_t row, double value);
  /// 0 for a cell to which nothing was added.
  [[nodiscard]] double sum(std::size_t row, std::size_t column) const;
  [[nodiscard]] std::span<const double> keptIn(std::size_t row) const;
  /// A cell as a share of all the studies.
  [[nodiscard]] Rate rate(std::size_t row, std::size_t column) const;
};
BOOST_DESCRIBE_STRUCT(StudyTally, (), (studies, sums, kept))

StudyTally mergeTallies(const std::vector<StudyTally>& parts);

}  // namespace credence
