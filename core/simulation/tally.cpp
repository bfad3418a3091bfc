#include "core/simulation/tally.hpp"

#include "core/proportions/intervals.hpp"

namespace credence {
namespace {

template <class T>
T& grownTo(std::vector<T>& list, std::size_t index) {
  if (index >= list.size()) list.resize(index + 1);
  return list[index];
}

}  // namespace

std::optional<Rate> rateOf(double count, double of) {
  if (of == 0) return std::nullopt;
  Rate rate{.count = static_cast<Count>(count), .of = static_cast<Count>(of)};
  const Interval limits = wilsonLimits(rate.count, rate.of, 0.025);
  static_cast<Estimate&>(rate) = {count / of, limits.lower, limits.upper};
  return rate;
}

void StudyTally::add(std::size_t row, std::size_t column, double amount) {
  grownTo(grownTo(sums, row), column) += amount;
}

void StudyTally::keep(std::size_t row, double value) { grownTo(kept, row).push_back(value); }

double StudyTally::sum(std::size_t row, std::size_t column) const {
  return row < sums.size() && column < sums[row].size() ? sums[row][column] : 0;
}

std::span<const double> StudyTally::keptIn(std::size_t row) const {
  return row < kept.size() ? kept[row] : std::span<const double>();
}

Rate StudyTally::rate(std::size_t row, std::size_t column) const { return *rateOf(sum(row, column), studies); }

StudyTally mergeTallies(const std::vector<StudyTally>& parts) {
  StudyTally total;
  for (const StudyTally& part : parts) {
    total.studies += part.studies;
    for (std::size_t row = 0; row < part.sums.size(); ++row) {
      for (std::size_t column = part.sums[row].size(); column-- > 0;) total.add(row, column, part.sums[row][column]);
    }
    for (std::size_t row = 0; row < part.kept.size(); ++row) {
      for (const double value : part.kept[row]) total.keep(row, value);
    }
  }
  return total;
}

}  // namespace credence
