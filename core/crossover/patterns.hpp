#pragma once

#include "core/numerics/binary_regression.hpp"

namespace credence {

/// The distinct rows of predictors met so far, each with its counts of successes and failures.
class Patterns {
 public:
  Patterns(std::size_t columns, std::size_t mostRows);

  void add(const Numbers& row, bool success);
  [[nodiscard]] std::size_t size() const { return successes_.size(); }
  /// It refers to this object's numbers.
  [[nodiscard]] BinaryDesign design(BinaryLink link) const;

 private:
  [[nodiscard]] bool matches(std::size_t pattern, const Numbers& row) const;

  std::vector<Numbers> columns_;
  Numbers successes_;
  Numbers failures_;
  /// An open hash table of pattern numbers, from 1. A standard map would allocate for every distinct row.
  std::vector<std::uint32_t> slots_;
};

}  // namespace credence
