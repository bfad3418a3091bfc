#pragma once

#include "core/api/input.hpp"

namespace credence {

using Labels = std::vector<std::string>;

/// A list of numbers or of labels. With labels, each value is a place in `labels`, in order of first appearance.
struct Column {
  Column() = default;
  Column(Numbers numbers, Labels names = {}) : values(std::move(numbers)), labels(std::move(names)) {}

  Numbers values;
  Labels labels;
};

inline constexpr Count mostOrdinalRows = 2'000'000;

/// An outcome as checked numbers, NaN where missing. Labels become 1, 2, ... in the order of `levels`.
Numbers scoresOf(std::string_view field, const Column& outcome, const std::optional<Labels>& levels);

void checkSameLength(std::string_view field, const Numbers& values, std::string_view otherField, const Numbers& other);

}  // namespace credence
