#include "core/crossover/patterns.hpp"

#include <bit>

namespace credence {

Patterns::Patterns(std::size_t columns, std::size_t mostRows)
    : columns_(columns), slots_(std::bit_ceil(2 * mostRows + 1)) {}

bool Patterns::matches(std::size_t pattern, const Numbers& row) const {
  for (std::size_t j = 0; j < row.size(); ++j) {
    if (columns_[j][pattern] != row[j]) return false;
  }
  return true;
}

void Patterns::add(const Numbers& row, bool success) {
  std::uint64_t hash = 0;
  for (const double value : row) {
    hash ^= std::bit_cast<std::uint64_t>(value);
    hash = (hash ^ (hash >> 32U)) * 0x9E3779B97F4A7C15U;
  }
  const std::size_t mask = slots_.size() - 1;
  auto slot = static_cast<std::size_t>(hash >> 32U) & mask;
  while (slots_[slot] != 0 && !matches(slots_[slot] - 1, row)) slot = (slot + 1) & mask;
  if (slots_[slot] == 0) {
    for (std::size_t j = 0; j < row.size(); ++j) columns_[j].push_back(row[j]);
    successes_.push_back(0);
    failures_.push_back(0);
    slots_[slot] = size();
  }
  ++(success ? successes_ : failures_)[slots_[slot] - 1];
}

BinaryDesign Patterns::design(BinaryLink link) const {
  return {{columns_.begin(), columns_.end()}, successes_, failures_, link};
}

}  // namespace credence
