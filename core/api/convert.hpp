#pragma once
// The one converter. Converter<T> reads a T from a Value, writes it back, and spells its TypeScript type.

#include <array>
#include <concepts>
#include <map>
#include <span>

#include <boost/describe.hpp>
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

/// A converter behind untyped pointers. Lists and structs are walked by one function each, from tables of these,
/// because code generated for every field would be a third of the module.
struct Erased {
  void (*decode)(Value& value, void* out, const std::string& path);
  Value (*encode)(void* source);
  /// Whether a member that holds this initial value has to be given.
  bool (*isRequired)(const void* initial);
  std::string (*spell)(Declarations& declarations);
  std::size_t size;
  bool mayBeAbsent;
};

template <class T>
bool isRequired(const T& initial) {
  if constexpr (requires { Converter<T>::isRequired(initial); }) return Converter<T>::isRequired(initial);
  return false;
}

template <class T>
Value encodeAs(void* source) {
  // A type that only inputs hold needs no encoder.
  if constexpr (requires(T& typed) { Converter<T>::encode(typed); }) {
    return Converter<T>::encode(*static_cast<T*>(source));
  }
  return {};
}

template <class T>
inline constexpr Erased erased{
    [](Value& value, void* out, const std::string& path) { Converter<T>::decode(value, *static_cast<T*>(out), path); },
    encodeAs<T>,
    [](const void* initial) { return isRequired(*static_cast<const T*>(initial)); },
    Converter<T>::spell,
    sizeof(T),
    requires(T& typed) { typed.has_value(); }  // namespace detail
};  // namespace credence

struct Member {
  const char* name;
  void* (*within)(void* object);
  const Erased* type;
};

using Members = std::span<const Member>;

template <class T, auto pointer>
void* memberWithin(void* object) {
  return &(static_cast<T*>(object)->*pointer);
}

template <class T, template <class...> class List, class... Described>
constexpr std::array<Member, sizeof...(Described)> membersOf(List<Described...> /*descriptors*/) {
  return {Member{Described::name, memberWithin<T, Described::pointer>,
                 &erased<std::remove_cvref_t<decltype(std::declval<T>().*Described::pointer)>>}...};
}

template <template <class...> class List, class... Described>
constexpr std::array<const char*, sizeof...(Described)> namesOf(List<Described...> /*descriptors*/) {
  return {Described::name...};
}

void decodeStruct(Members members, Value& value, void* out, const std::string& path);
/// With `onlyDefaults`, it leaves out the members that have to be given.
Value encodeStruct(Members members, void* source, bool onlyDefaults);
bool anyRequired(Members members, const void* initial);
std::string declareStruct(Members members, void* initial, boost::typeindex::ctti_type_index type,
                          Declarations& declarations);

void decodeList(const Erased& element, Value::List& elements, void* out, const std::string& path);
Value encodeList(const Erased& element, void* source, std::size_t length);
std::string spellList(const Erased& element, Declarations& declarations);
std::string spellOptional(const Erased& held, Declarations& declarations);

[[noreturn]] void refuseType(const Value& value, std::string_view wanted, const std::string& path);
std::size_t indexOfChoice(Value& value, std::span<const char* const> choices, const std::string& path);
Value encodeChoice(const char* choice);
std::string spellChoices(std::span<const char* const> choices, std::string_view separator);
std::string memberPath(const std::string& parent, std::string_view key);
Value::List& elementsOf(Value& value, const std::string& path);
bool isList(Value& value);
/// An absent result is left out of its object.
void addUnlessNull(Value& object, std::string_view key, Value member);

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
  static Value encode(T source) { return detail::encodeChoice(names.at(static_cast<std::size_t>(source))); }
  static std::string spell(Declarations& /*declarations*/) { return detail::spellChoices(names, " | "); }
};

template <class T>
struct Converter<std::optional<T>> {
  static void decode(Value& value, std::optional<T>& out, const std::string& path) {
    if (value.as<Value::Null>()) return out.reset();
    credence::decode(value, out.emplace(), path);
  }
  static Value encode(std::optional<T>& source) { return source ? detail::encodeAs<T>(&*source) : Value(); }
  static std::string spell(Declarations& declarations) {
    return detail::spellOptional(detail::erased<T>, declarations);
  }
};

template <class T>
struct Converter<std::vector<T>> {
  static bool fits(Value& value) { return detail::isList(value); }
  static bool isRequired(const std::vector<T>& initial) { return initial.empty(); }
  static void decode(Value& value, std::vector<T>& out, const std::string& path) {
    auto& elements = detail::elementsOf(value, path);
    out = std::vector<T>(elements.size());
    detail::decodeList(detail::erased<T>, elements, out.data(), path);
  }
  static Value encode(std::vector<T>& source) {
    return detail::encodeList(detail::erased<T>, source.data(), source.size());
  }
  static std::string spell(Declarations& declarations) { return detail::spellList(detail::erased<T>, declarations); }
};

/// An object whose keys are data, such as the names of predictors. It keeps their order.
template <class T>
using Named = std::vector<std::pair<std::string, T>>;

template <class T>
struct Converter<Named<T>> {
  static void decode(Value& value, Named<T>& out, const std::string& path) {
    auto* members = value.as<Value::Object>();
    if (!members) detail::refuseType(value, "an object", path);
    out = Named<T>(members->size());
    for (std::size_t i = 0; i < out.size(); ++i) {
      auto& [key, member] = (*members)[i];
      out[i].first = key;
      credence::decode(member, out[i].second, detail::memberPath(path, key));
    }
  }
  static Value encode(Named<T>& source) {
    Value object{Value::Object{}};
    for (auto& [key, member] : source) detail::addUnlessNull(object, key, detail::encodeAs<T>(&member));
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
    return source.index() == 0 ? detail::encodeAs<A>(&std::get<A>(source)) : detail::encodeAs<B>(&std::get<B>(source));
  }
  static std::string spell(Declarations& declarations) {
    return text(Converter<A>::spell(declarations), " | ", Converter<B>::spell(declarations));
  }
};

template <class T>
  requires boost::describe::has_describe_members<T>::value
struct Converter<T> {
  static detail::Members members() {
    using namespace boost::describe;
    static constexpr auto table = detail::membersOf<T>(describe_members<T, mod_public | mod_inherited>{});
    return table;
  }
  static bool fits(Value& value) { return value.as<Value::Object>() != nullptr; }
  static bool isRequired(const T& initial) { return detail::anyRequired(members(), &initial); }
  static void decode(Value& value, T& out, const std::string& path) {
    detail::decodeStruct(members(), value, &out, path);
  }
  static Value encode(T& source) { return detail::encodeStruct(members(), &source, false); }
  static Value defaults() {
    T initial{};
    return detail::encodeStruct(members(), &initial, true);
  }
  static std::string spell(Declarations& declarations) {
    T initial{};
    return detail::declareStruct(members(), &initial, boost::typeindex::ctti_type_index::type_id<T>(), declarations);
  }
};

}  // namespace credence
