// The module's whole surface: JavaScript values in, JavaScript values out, and no object for callers to delete.
#include <emscripten/bind.h>
#include <emscripten/em_js.h>
#include <emscripten/emscripten.h>
#include <emscripten/heap.h>
#include <emscripten/val.h>

#include "core/api/deadline.hpp"
#include "core/api/registry.hpp"

namespace credence {
namespace {

using emscripten::EM_VAL;
using emscripten::val;

enum class Shape { null, boolean, number, string, numbers, list, object, other };

// clang-format off
EM_JS_DEPS(credence, "$Emval");

// One crossing tells the Shape, where asking `val` would take one for each question and each element.
EM_JS(int, shapeOf, (EM_VAL handle), {
  const value = Emval.toValue(handle);
  if (value == null) return 0;
  const scalar = ["boolean", "number", "string"].indexOf(typeof value);
  if (scalar >= 0) return scalar + 1;
  if (ArrayBuffer.isView(value)) return "length" in value && typeof value[0] != "bigint" ? 4 : 7;
  if (!Array.isArray(value)) return Object.prototype.toString.call(value) == "[object Object]" ? 6 : 7;
  for (let i = 0; i < value.length; i++) if (typeof value[i] != "number" && value[i] != null) return 5;
  return 4;
});

// A typed array's own `set` would turn null into 0.
EM_JS(void, copyNumbers, (EM_VAL handle, double* out), {
  const value = Emval.toValue(handle);
  const heap = HEAPF64;
  const start = out >>> 3;
  if (ArrayBuffer.isView(value)) heap.set(value, start);
  else for (let i = 0; i < value.length; i++) heap[start + i] = value[i] ?? NaN;
});

// Unlike assignment, this treats a key such as "__proto__" as any other.
EM_JS(void, defineMember, (EM_VAL object, const char* key, int length, EM_VAL member), {
  // Making and interning each name afresh would be a tenth of a small call, so recent ASCII names are kept.
  if (!Module.recentNames) Module.recentNames = new Array(1024).fill("");
  const names = Module.recentNames;
  const bytes = HEAPU8;
  let slot = 0;
  for (let i = 0; i < length; i++) slot = (31 * slot + bytes[key + i]) & 1023;
  let known = names[slot].length == length;
  for (let i = 0; known && i < length; i++) known = bytes[key + i] < 128 && bytes[key + i] == names[slot].charCodeAt(i);
  const name = known ? names[slot] : names[slot] = UTF8ToString(key, length);
  const value = Emval.toValue(member);
  if (name in Object.prototype) {
    Object.defineProperty(Emval.toValue(object), name, { value, enumerable: true, writable: true, configurable: true });
  } else {
    Emval.toValue(object)[name] = value;
  }
});
// clang-format on

constexpr std::size_t longestList = 20'000'000;
constexpr int deepestNesting = 16;

std::size_t lengthOf(const val& list, const std::string& path) {
  const auto length = list["length"].as<double>();
  if (length > longestList) refuse(path, "Must have at most ", longestList, " values, not ", length, ".");
  return static_cast<std::size_t>(length);
}

Value fromJs(const val& js, const std::string& path = "", int depth = 0) {
  if (depth > deepestNesting) refuse(path, "Is nested more than ", deepestNesting, " levels deep.");
  switch (static_cast<Shape>(shapeOf(js.as_handle()))) {
    case Shape::null:
      return {};
    case Shape::boolean:
      return Value(js.isTrue());
    case Shape::number:
      return Value(js.as<double>());
    case Shape::string:
      return Value(js.as<std::string>());
    case Shape::numbers: {
      Numbers numbers(lengthOf(js, path));
      copyNumbers(js.as_handle(), numbers.data());
      return Value(std::move(numbers));
    }
    case Shape::list: {
      Value::List elements(lengthOf(js, path));
      for (std::size_t i = 0; i < elements.size(); ++i) elements[i] = fromJs(js[i], path, depth + 1);
      return Value(std::move(elements));
    }
    case Shape::object: {
      static const val objectClass = val::global("Object");
      const auto keys = objectClass.call<val>("keys", js);
      Value object{Value::Object{}};
      for (std::size_t i = 0, count = lengthOf(keys, path); i < count; ++i) {
        const val key = keys[i];
        const val member = js[key];
        if (member.isUndefined()) continue;
        const auto name = key.as<std::string>();
        object.add(name, fromJs(member, detail::memberPath(path, name), depth + 1));
      }
      return object;
    }
    case Shape::other:
      break;
  }
  refuse(path, "Must be plain data: a number, text, true or false, a list or an object of these.");
}

struct ToJs {
  val operator()(const Value& value) const { return std::visit(*this, value.data); }
  val operator()(Value::Null /*null*/) const { return val::null(); }
  val operator()(bool flag) const { return val(flag); }
  val operator()(double number) const { return val(number); }
  val operator()(const std::string& words) const { return val(words); }
  val operator()(const Numbers& numbers) const {
    // A view would detach when the memory grows.
    return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
  }
  val operator()(const Value::List& elements) const {
    val array = val::array();
    for (std::size_t i = 0; i < elements.size(); ++i) array.set(i, (*this)(elements[i]));
    return array;
  }
  val operator()(const Value::Object& members) const {
    val object = val::object();
    for (const auto& [key, value] : members) {
      defineMember(object.as_handle(), key.data(), static_cast<int>(key.size()), (*this)(value).as_handle());
    }
    return object;
  }
};

val failure(const std::string& field, const std::string& message) {
  val outcome = val::object();
  outcome.set("field", field);
  outcome.set("message", message);
  return outcome;
}

/// Errors return as values, because an exception that reaches JavaScript leaks the module's stack.
template <class Work>
val outcomeOf(const val& jsInput, Work work) {
  try {
    Value input = fromJs(jsInput);
    val outcome = val::object();
    outcome.set("value", ToJs{}(work(input)));
    return outcome;
  } catch (const InputError& error) {
    return failure(error.field(), error.what());
  } catch (const std::bad_alloc&) {
    return failure("", "There is not enough memory for an analysis of this size.");
  } catch (const std::exception& error) {
    return failure("", text("The computation failed: ", error.what()));
  }
}

val plan(const std::string& name, const val& jsInput, int attempt) {
  return outcomeOf(jsInput, [&](Value& input) { return findCall(name).plan(input, attempt); });
}

val run(const std::string& name, const val& jsInput, int attempt, int index) {
  return outcomeOf(jsInput, [&](Value& input) { return findCall(name).run(input, {attempt, index}); });
}

/// Null if the call has not ended within `milliseconds`.
val runWithin(const std::string& name, const val& jsInput, double milliseconds) {
  struct Overdue {};
  static struct {
    double deadline, lastReading;
    int stride, skipped;
  } watch;
  const double start = emscripten_get_now();
  watch = {start + milliseconds, start, 1, 0};
  // A browser's clock takes a microsecond to read, so it is read less often while the steps are short.
  deadlineWatch = [] {
    if (++watch.skipped < watch.stride) return;
    const double now = emscripten_get_now();
    if (now > watch.deadline) throw Overdue{};
    watch = {watch.deadline, now, now - watch.lastReading < 0.2 ? std::min(2 * watch.stride, 16) : 1, 0};
  };
  val outcome = val::null();
  try {
    outcome = run(name, jsInput, 0, 0);
  } catch (const Overdue&) {  // NOLINT(bugprone-empty-catch): the outcome stays null
  }
  deadlineWatch = nullptr;
  return outcome;
}

val combine(const std::string& name, const val& jsInput, int attempt, const val& jsParts) {
  return outcomeOf(jsInput, [&](Value& input) {
    Value parts = fromJs(jsParts);
    return findCall(name).combine(input, attempt, parts);
  });
}

val merge(const std::string& name, const val& jsParts) {
  return outcomeOf(jsParts, [&](Value& parts) { return findCall(name).merge(parts); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(credence) {
  emscripten::function("plan", plan);
  emscripten::function("run", run);
  emscripten::function("runWithin", runWithin);
  emscripten::function("combine", combine);
  emscripten::function("merge", merge);
  emscripten::function("describeCalls", +[] { return ToJs{}(describeCalls()); });
  emscripten::function("memoryBytes", +[] { return static_cast<double>(emscripten_get_heap_size()); });
}

}  // namespace credence
