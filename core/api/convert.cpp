#include "core/api/convert.hpp"

#include <algorithm>

namespace credence {
namespace detail {

void refuseType(const Value& value, std::string_view wanted, const std::string& path) {
  refuse(path, "Must be ", wanted, ", not ", value.inWords(), ".");
}

void addUnlessNull(Value& object, std::string_view key, Value member) {
  if (!member.as<Value::Null>()) object.add(key, std::move(member));
}

void decodeStruct(Members members, Value& value, void* out, const std::string& path) {
  const auto* given = value.as<Value::Object>();
  if (!given) refuseType(value, "an object", path);
  for (const auto& [key, unused] : *given) {
    if (std::ranges::contains(members, key, &Member::name)) continue;
    std::vector<const char*> known(members.size());
    std::ranges::transform(members, known.begin(), &Member::name);
    refuse(memberPath(path, key), "There is no option \"", key, "\". The options are ", spellChoices(known, ", "), ".");
  }
  for (const auto& [name, within, type] : members) {
    if (Value* member = value.find(name)) {
      type->decode(*member, within(out), memberPath(path, name));
    } else if (type->isRequired(within(out))) {
      refuse(memberPath(path, name), "A value is needed.");
    }
  }
}

Value encodeStruct(Members members, void* source, bool onlyDefaults) {
  Value object{Value::Object{}};
  object.as<Value::Object>()->reserve(members.size());
  for (const auto& [name, within, type] : members) {
    if (!onlyDefaults || !type->isRequired(within(source))) addUnlessNull(object, name, type->encode(within(source)));
  }
  return object;
}

bool anyRequired(Members members, const void* initial) {
  return std::ranges::any_of(members, [&](const Member& member) {
    return member.type->isRequired(member.within(const_cast<void*>(initial)));
  });
}

std::string declareStruct(Members members, void* initial, boost::typeindex::ctti_type_index type,
                          Declarations& declarations) {
  std::string body;
  for (const Member& member : members) {
    const bool optional =
        declarations.forInput ? !member.type->isRequired(member.within(initial)) : member.type->mayBeAbsent;
    body += text("  ", member.name, optional ? "?: " : ": ", member.type->spell(declarations), ";\n");
  }
  const std::string qualified = type.pretty_name();
  const std::string name = qualified.substr(qualified.rfind(':') + 1);
  declarations.byName[name] = std::move(body);
  return (declarations.forInput ? "Input." : "Result.") + name;
}

void decodeList(const Erased& element, Value::List& elements, void* out, const std::string& path) {
  for (std::size_t i = 0; i < elements.size(); ++i) {
    element.decode(elements[i], static_cast<std::byte*>(out) + i * element.size, path + "[" + std::to_string(i) + "]");
  }
}

Value encodeList(const Erased& element, void* source, std::size_t length) {
  Value::List elements(length);
  for (std::size_t i = 0; i < length; ++i) {
    elements[i] = element.encode(static_cast<std::byte*>(source) + i * element.size);
  }
  return Value(std::move(elements));
}

std::string spellList(const Erased& element, Declarations& declarations) {
  return text(declarations.forInput ? "ReadonlyArray<" : "Array<", element.spell(declarations), ">");
}

std::string spellOptional(const Erased& held, Declarations& declarations) {
  return held.spell(declarations) + (declarations.forInput ? " | null" : "");
}

Value encodeChoice(const char* choice) { return Value(std::string(choice)); }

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
