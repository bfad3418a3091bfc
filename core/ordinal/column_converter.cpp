#include "core/ordinal/column_converter.hpp"

#include <algorithm>

namespace credence {
namespace {

/// Gives each distinct label its place in the column's list.
class Labeller {
 public:
  explicit Labeller(Labels& labels) : labels_(labels) {}

  double placeOf(std::string label) {
    const auto [place, isNew] = places_.try_emplace(std::move(label), labels_.size());
    if (isNew) labels_.push_back(place->first);
    return place->second;
  }

 private:
  Labels& labels_;
  std::map<std::string, double> places_;
};

void decodeCoded(Value& value, Column& out, const std::string& path) {
  CodedLabels coded;
  decode(value, coded, path);
  Labeller labeller(out.labels);
  Numbers places(coded.labels.size(), missing);
  out.values = std::move(coded.codes);
  for (double& code : out.values) {
    if (std::isnan(code)) continue;
    if (code < 1 || code > places.size() || code != std::floor(code)) {
      refuse(text(path, ".codes[", &code - out.values.data(), "]"), "Must be a whole number from 1 to ", places.size(),
             ", not ", code, ".");
    }
    const auto label = static_cast<std::size_t>(code) - 1;
    if (std::isnan(places[label])) places[label] = labeller.placeOf(coded.labels[label]);
    code = places[label];
  }
}

}  // namespace

void Converter<Column>::decode(Value& value, Column& out, const std::string& path) {
  out = {};
  if (Converter<CodedLabels>::fits(value)) return decodeCoded(value, out, path);
  auto* elements = value.as<Value::List>();
  if (!elements || std::ranges::none_of(*elements, Converter<std::string>::fits)) {
    credence::decode(value, out.values, path);
    return;
  }
  Labeller labeller(out.labels);
  for (Value& element : *elements) {
    const auto* number = element.as<double>();
    const auto* words = element.as<std::string>();
    if (element.as<Value::Null>() || (number && std::isnan(*number))) {
      out.values.push_back(missing);
      continue;
    }
    if (!number && !words) detail::refuseType(element, "a number or text", text(path, "[", out.values.size(), "]"));
    out.values.push_back(labeller.placeOf(words ? *words : toText(*number)));
  }
}

std::string Converter<Column>::spell(Declarations& declarations) {
  return "Numbers | ReadonlyArray<number | string | null> | " + Converter<CodedLabels>::spell(declarations);
}

}  // namespace credence
