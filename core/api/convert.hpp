#pragma once
// The one converter. Converter<T> reads a T from a Value, writes it back, and spells its TypeScript type.

#include <concepts>
#include <map>
#include <span>

#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>
#include <boost/type_index/ctti_type_index.hpp>

#include "core/api/value.hpp"

namespace credence {

/// The TypeScript declarations met so far. Inputs take looser types than results give, so each has its own set.
struct Declarations {
  bool forInput = false;
  std::map<std::string, std::string> byName;
};

template <class T>
struct Converter;

/// Moves `value` into `out`, or refuses it at `path`.
template <class T>
void decode(Value& value, T& out, const std::string& path) {
  Converter<T>::decode(value, out, path);
}

template <class T>
Value encode(T source) {
  return Converter<T>::encode(source);
}

namespace detail {

[[noreturn]] void refuseType(const Value& value, std::string_view wanted, const std::string& path);
void refuseUnknownKeys(Value& object, std::span<const char* const> known, const std::string& path);
std::size_t indexOfChoice(Value& value, std::span<const char* const> choices, const std::string& path);
std::string spellChoices(std::span<const char* const> choices, std::string_view separator);
std::string memberPath(const std::string& parent, std::string_view key);
std::string unqualified(std::string_view typeName);
Value::List& elementsOf(Value& value, const std::string& path);
bool isList(Value& value);

template <class T>
using Members = boost::describe::describe_members<T, boost::describe::mod_public | boost::describe::mod_inherited>;

template <template <class...> class List, class... Described>
constexpr std::array<const char*, sizeof...(Described)> namesOf(List<Described...> /*descriptors*/) {
  return {Described::name...};
}

/// Whether a member that holds this initial value has to be given.
template <class T>
bool isRequired(const T& initial) {
  if constexpr (requires { Converter<T>::isRequired(initial); }) return Converter<T>::isRequired(initial);
  return false;
}

template <class T>
void decodeMember(Value& object, const char* key, T& out, const std::string& parent) {
  if (Value* value = object.find(key)) {
    decode(*value, out, memberPath(parent, key));
  } else if (isRequired(out)) {
    refuse(memberPath(parent, key), "A value is needed.");
  }
}

template <class T>
void encodeMember(Value& object, const char* key, T& source) {
  Value value = Converter<T>::encode(source);
  if (!value.as<Value::Null>()) object.add(key, std::move(value));
}

template <class T>
void spellMember(std::string& body, const char* key, const T& initial, Declarations& declarations) {
  const bool optional = declarations.forInput ? !isRequired(initial) : requires { initial.has_value(); };
  body += text("  ", key, optional ? "?: " : ": ", Converter<T>::spell(declarations), ";\n");
}

/// The defaults of an input: its members that hold a value and need not be given.
template <class T>
void addDefault(Value& object, const char* key, T& initial) {
  if (!isRequired(initial)) encodeMember(object, key, initial);
}

}  // namespace detail

template <>
struct Converter<bool> {
  static void decode(Value& value, bool& out, const std::string& path);
  static Value encode(bool source);
  static std::string spell(Declarations& /*declarations*/) { return "boolean"; }
};

template <>
struct Converter<double> {
  static bool fits(Value& value) { return value.as<double>() != nullptr; }
  static bool isRequired(double initial) { return std::isnan(initial); }
  static void decode(Value& value, double& out, const std::string& path);
  /// Throws on NaN: a result that is undefined is an empty optional, so NaN means that a computation broke down.
  static Value encode(double source);
  static std::string spell(Declarations& /*declarations*/) { return "number"; }
};

template <>
struct Converter<Count> {
  static bool isRequired(Count initial) { return initial == Count{required}; }
  static void decode(Value& value, Count& out, const std::string& path);
  static Value encode(Count source);
  static std::string spell(Declarations& /*declarations*/) { return "number"; }
};

template <>
struct Converter<std::string> {
  static bool fits(Value& value) { return value.as<std::string>() != nullptr; }
  static void decode(Value& value, std::string& out, const std::string& path);
  static Value encode(std::string& source);
  static std::string spell(Declarations& /*declarations*/) { return "string"; }
};

template <>
struct Converter<Numbers> {
  static bool fits(Value& value) { return detail::isList(value); }
  static bool isRequired(const Numbers& initial) { return initial.empty(); }
  static void decode(Value& value, Numbers& out, const std::string& path);
  static Value encode(Numbers& source);
  static std::string spell(Declarations& declarations) { return declarations.forInput ? "Numbers" : "Float64Array"; }
};

template <class T>
  requires std::is_enum_v<T>
struct Converter<T> {
  static constexpr auto names = detail::namesOf(boost::describe::describe_enumerators<T>{});
  static void decode(Value& value, T& out, const std::string& path) {
    out = static_cast<T>(detail::indexOfChoice(value, names, path));
  }
  static Value encode(T source) { return Value(std::string(names.at(static_cast<std::size_t>(source)))); }
  static std::string spell(Declarations& /*declarations*/) { return detail::spellChoices(names, " | "); }
};

template <class T>
struct Converter<std::optional<T>> {
  static void decode(Value& value, std::optional<T>& out, const std::string& path) {
    if (value.as<Value::Null>()) return out.reset();
    credence::decode(value, out.emplace(), path);
  }
  static Value encode(std::optional<T>& source) { return source ? Converter<T>::encode(*source) : Value(); }
  static std::string spell(Declarations& declarations) {
    return Converter<T>::spell(declarations) + (declarations.forInput ? " | null" : "");
  }
};

template <class T>
struct Converter<std::vector<T>> {
  static bool fits(Value& value) { return detail::isList(value); }
  static bool isRequired(const std::vector<T>& initial) { return initial.empty(); }
  static void decode(Value& value, std::vector<T>& out, const std::string& path) {
    auto& elements = detail::elementsOf(value, path);
    out.assign(elements.size(), T{});
    for (std::size_t i = 0; i < out.size(); ++i) {
      credence::decode(elements[i], out[i], path + "[" + std::to_string(i) + "]");
    }
  }
  static Value encode(std::vector<T>& source) {
    Value::List elements;
    elements.reserve(source.size());
    for (auto& element : source) elements.push_back(Converter<T>::encode(element));
    return Value(std::move(elements));
  }
  static std::string spell(Declarations& declarations) {
    return text(declarations.forInput ? "ReadonlyArray<" : "Array<", Converter<T>::spell(declarations), ">");
  }
};

/// An object whose keys are data, such as the names of predictors. It keeps their order.
template <class T>
using Named = std::vector<std::pair<std::string, T>>;

template <class T>
struct Converter<Named<T>> {
  static void decode(Value& value, Named<T>& out, const std::string& path) {
    auto* members = value.as<Value::Object>();
    if (!members) detail::refuseType(value, "an object", path);
    out.clear();
    for (auto& [key, member] : *members) {
      credence::decode(member, out.emplace_back(key, T{}).second, detail::memberPath(path, key));
    }
  }
  static Value encode(Named<T>& source) {
    Value object{Value::Object{}};
    for (auto& [key, member] : source) detail::encodeMember(object, key.c_str(), member);
    return object;
  }
  static std::string spell(Declarations& declarations) {
    return text("Record<string, ", Converter<T>::spell(declarations), ">");
  }
};

/// Two forms of one input, told apart by shape: the second where it fits, else the first.
template <class A, class B>
struct Converter<std::variant<A, B>> {
  static bool isRequired(const std::variant<A, B>& initial) {
    return initial.index() == 0 && detail::isRequired(std::get<A>(initial));
  }
  static void decode(Value& value, std::variant<A, B>& out, const std::string& path) {
    if (Converter<B>::fits(value)) {
      credence::decode(value, out.template emplace<B>(), path);
    } else {
      credence::decode(value, out.template emplace<A>(), path);
    }
  }
  static Value encode(std::variant<A, B>& source) {
    return source.index() == 0 ? Converter<A>::encode(std::get<A>(source)) : Converter<B>::encode(std::get<B>(source));
  }
  static std::string spell(Declarations& declarations) {
    return text(Converter<A>::spell(declarations), " | ", Converter<B>::spell(declarations));
  }
};

template <class T>
  requires boost::describe::has_describe_members<T>::value
struct Converter<T> {
  using Members = detail::Members<T>;

  static bool fits(Value& value) { return value.as<Value::Object>() != nullptr; }
  static bool isRequired(const T& initial) {
    bool any = false;
    boost::mp11::mp_for_each<Members>([&](auto member) { any = any || detail::isRequired(initial.*member.pointer); });
    return any;
  }
  static void decode(Value& value, T& out, const std::string& path) {
    static constexpr auto names = detail::namesOf(Members{});
    detail::refuseUnknownKeys(value, names, path);
    boost::mp11::mp_for_each<Members>(
        [&](auto member) { detail::decodeMember(value, member.name, out.*member.pointer, path); });
  }
  static Value encode(T& source) {
    Value object{Value::Object{}};
    boost::mp11::mp_for_each<Members>(
        [&](auto member) { detail::encodeMember(object, member.name, source.*member.pointer); });
    return object;
  }
  static Value defaults() {
    T initial{};
    Value object{Value::Object{}};
    boost::mp11::mp_for_each<Members>(
        [&](auto member) { detail::addDefault(object, member.name, initial.*member.pointer); });
    return object;
  }
  static std::string spell(Declarations& declarations) {
    const T initial{};
    std::string body;
    boost::mp11::mp_for_each<Members>(
        [&](auto member) { detail::spellMember(body, member.name, initial.*member.pointer, declarations); });
    auto name = detail::unqualified(boost::typeindex::ctti_type_index::type_id<T>().pretty_name());
    declarations.byName[name] = std::move(body);
    return (declarations.forInput ? "Input." : "Result.") + name;
  }
};

}  // namespace credence
