#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/api/input.hpp"

namespace credence {

/// Untyped data as it crosses the core's boundary: from JavaScript in the module, from JSON in the native tests.
struct Value {
  struct Member;
  using Null = std::monostate;
  using List = std::vector<Value>;
  using Object = std::vector<Member>;

  /// A list of nothing but numbers and gaps is held as Numbers, with NaN for the gaps.
  std::variant<Null, bool, double, std::string, Numbers, List, Object> data;

  template <class T>
  [[nodiscard]] T* as() {
    return std::get_if<T>(&data);
  }
  /// The member with this key, or nullptr.
  [[nodiscard]] Value* find(std::string_view key);
  /// Adds a member to an object.
  void add(std::string_view key, Value value);
  /// How a message refers to this value.
  [[nodiscard]] std::string inWords() const;

  // Defined out of line: inlined at every field, they would be a third of the module.
  Value();
  template <class T>
    requires(!std::is_same_v<T, Value>)
  explicit Value(T held) : data(std::move(held)) {}
  Value(Value&& other) noexcept;
  Value& operator=(Value&& other) noexcept;
  Value(const Value& other);
  Value& operator=(const Value& other);
  ~Value();
};

struct Value::Member {
  std::string key;
  Value value;
};

}  // namespace credence
