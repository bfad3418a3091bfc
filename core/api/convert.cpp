#include "core/api/convert.hpp"

#include <algorithm>

namespace credence {
namespace detail {

void refuseType(const Value& value, std::string_view wanted, const std::string& path) {
  refuse(path, "Must be ", wanted, ", not ", value.inWords(), ".");
}

void refuseUnknownKeys(Value& object, std::span<const char* const> known, const std::string& path) {
  const auto* members = object.as<Value::Object>();
  if (!members) refuseType(object, "an object", path);
  for (const auto& member : *members) {
    if (std::ranges::find(known, member.key) == known.end()) {
      refuse(memberPath(path, member.key), "There is no option \"", member.key, "\". The options are ",
             spellChoices(known, ", "), ".");
    }
  }
}

std::size_t indexOfChoice(Value& value, std::span<const char* const> choices, const std::string& path) {
  const auto* name = value.as<std::string>();
  const auto found = name ? std::ranges::find(choices, *name) : choices.end();
  if (found == choices.end()) refuseType(value, "one of " + spellChoices(choices, ", "), path);
  return found - choices.begin();
}

std::string spellChoices(std::span<const char* const> choices, std::string_view separator) {
  std::string joined;
  for (const char* choice : choices) joined += text(joined.empty() ? "" : separator, "\"", choice, "\"");
  return joined;
}

std::string memberPath(const std::string& parent, std::string_view key) {
  return parent.empty() ? std::string(key) : text(parent, ".", key);
}

std::string unqualified(std::string_view typeName) { return std::string(typeName.substr(typeName.rfind(':') + 1)); }

bool isList(Value& value) { return value.as<Numbers>() || value.as<Value::List>(); }

Value::List& elementsOf(Value& value, const std::string& path) {
  if (const auto* numbers = value.as<Numbers>()) {
    Value::List elements;
    for (const double number : *numbers) elements.push_back(std::isnan(number) ? Value() : Value(number));
    value = Value(std::move(elements));
  }
  auto* elements = value.as<Value::List>();
  if (!elements) refuseType(value, "a list", path);
  return *elements;
}

}  // namespace detail

void Converter<bool>::decode(Value& value, bool& out, const std::string& path) {
  const auto* flag = value.as<bool>();
  if (!flag) detail::refuseType(value, "true or false", path);
  out = *flag;
}

Value Converter<bool>::encode(bool source) { return Value(source); }

void Converter<double>::decode(Value& value, double& out, const std::string& path) {
  const auto* number = value.as<double>();
  if (!number || std::isnan(*number)) detail::refuseType(value, "a number", path);
  out = *number;
}

Value Converter<double>::encode(double source) {
  if (std::isnan(source)) refuse("", "These inputs are too extreme for the result to be computed accurately.");
  return Value(source);
}

void Converter<Count>::decode(Value& value, Count& out, const std::string& path) {
  constexpr double largestExactInteger = 9007199254740991;
  const auto* number = value.as<double>();
  if (!number || *number != std::trunc(*number)) detail::refuseType(value, "a whole number", path);
  if (std::abs(*number) > largestExactInteger) detail::refuseType(value, "a whole number of at most 15 digits", path);
  out = static_cast<Count>(*number);
}

Value Converter<Count>::encode(Count source) { return Value(static_cast<double>(source)); }

void Converter<std::string>::decode(Value& value, std::string& out, const std::string& path) {
  auto* words = value.as<std::string>();
  if (!words) detail::refuseType(value, "text", path);
  out = std::move(*words);
}

Value Converter<std::string>::encode(std::string& source) { return Value(std::move(source)); }

void Converter<Numbers>::decode(Value& value, Numbers& out, const std::string& path) {
  if (auto* numbers = value.as<Numbers>()) {
    out = std::move(*numbers);
    return;
  }
  if (!value.as<Value::List>()) detail::refuseType(value, "a list of numbers", path);
  out.clear();
  for (auto& element : *value.as<Value::List>()) {
    const auto* number = element.as<double>();
    if (!number && !element.as<Value::Null>())
      detail::refuseType(element, "a number", text(path, "[", out.size(), "]"));
    out.push_back(number ? *number : missing);
  }
}

Value Converter<Numbers>::encode(Numbers& source) { return Value(std::move(source)); }

}  // namespace credence
