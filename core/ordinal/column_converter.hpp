#pragma once

#include "core/api/convert.hpp"
#include "core/ordinal/column.hpp"

namespace credence {

/// A list of labels in the form of R's factors, which is far quicker to pass: `codes` count from 1.
struct CodedLabels {
  Labels labels;
  Numbers codes;
};
BOOST_DESCRIBE_STRUCT(CodedLabels, (), (labels, codes))

/// A list that holds any text is read as labels, numbers included.
template <>
struct Converter<Column> {
  static bool isRequired(const Column& initial) { return initial.values.empty(); }
  static void decode(Value& value, Column& out, const std::string& path);
  /// Columns are inputs without a default, so none is ever written.
  static Value encode(Column& /*source*/) { return {}; }
  static std::string spell(Declarations& declarations);
};

}  // namespace credence
