#include "core/api/value.hpp"

namespace credence {

Value::Value() = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::Value(const Value& other) = default;
Value& Value::operator=(const Value& other) = default;
Value::~Value() = default;

Value* Value::find(std::string_view key) {
  if (auto* members = as<Object>()) {
    for (auto& member : *members) {
      if (member.key == key) return &member.value;
    }
  }
  return nullptr;
}

void Value::add(std::string_view key, Value value) {
  std::get<Object>(data).push_back({std::string(key), std::move(value)});
}

std::string Value::inWords() const {
  if (const auto* flag = std::get_if<bool>(&data)) return *flag ? "true" : "false";
  if (const auto* number = std::get_if<double>(&data)) return toText(*number);
  if (const auto* words = std::get_if<std::string>(&data)) return text("the text \"", *words, "\"");
  if (std::holds_alternative<Null>(data)) return "null";
  return std::holds_alternative<Object>(data) ? "an object" : "a list";
}

}  // namespace credence
