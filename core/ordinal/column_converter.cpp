#include "core/ordinal/column_converter.hpp"

#include <algorithm>

namespace credence {

void Converter<Column>::decode(Value& value, Column& out, const std::string& path) {
  out = {};
  auto* elements = value.as<Value::List>();
  if (!elements || std::ranges::none_of(*elements, Converter<std::string>::fits)) {
    credence::decode(value, out.values, path);
    return;
  }
  std::map<std::string, double> places;
  for (Value& element : *elements) {
    const auto* number = element.as<double>();
    const auto* words = element.as<std::string>();
    if (element.as<Value::Null>() || (number && std::isnan(*number))) {
      out.values.push_back(missing);
      continue;
    }
    if (!number && !words) detail::refuseType(element, "a number or text", text(path, "[", out.values.size(), "]"));
    const auto [place, isNew] = places.try_emplace(words ? *words : toText(*number), out.labels.size());
    if (isNew) out.labels.push_back(place->first);
    out.values.push_back(place->second);
  }
}

}  // namespace credence
