// Runs every case in tests/reference through the registry, as the module does. Run from the project's root.
#include <algorithm>

#include <gtest/gtest.h>

#include "core/api/registry.hpp"
#include "tests/core/support/json.hpp"

namespace credence {
namespace {

Value perform(const Call& call, const Value& input) {
  // Each step consumes its input.
  Value copy = input;
  if (call.pace != Pace::job) return call.run(copy, {});
  for (Count attempt = 0;; ++attempt) {
    const auto tasks = static_cast<Count>(*call.plan(copy = input, attempt).find("tasks")->as<double>());
    Value parts{Value::List{}};
    for (Count index = 0; index < tasks; ++index)
      parts.as<Value::List>()->push_back(call.run(copy = input, {attempt, index}));
    Value result = call.combine(copy = input, attempt, parts);
    if (!result.as<Value::Null>()) return result;
  }
}

double numberAt(Value& tree, const std::string& path) {
  const std::size_t dot = path.find('.');
  const std::string key = path.substr(0, dot);
  if (const auto* numbers = tree.as<Numbers>()) return numbers->at(std::stoul(key));
  Value* branch = tree.as<Value::List>() ? &tree.as<Value::List>()->at(std::stoul(key)) : tree.find(key);
  if (!branch) return missing;
  if (dot != std::string::npos) return numberAt(*branch, path.substr(dot + 1));
  return branch->as<double>() ? *branch->as<double>() : missing;
}

double numberOr(Value& object, std::string_view key, double fallback) {
  return object.find(key) ? *object.find(key)->as<double>() : fallback;
}

void expectMatch(const std::string& label, double actual, Value& wanted, double tolerance) {
  const double value = wanted.as<double>() ? *wanted.as<double>() : numberOr(wanted, "value", missing);
  EXPECT_NEAR(actual, value, numberOr(wanted, "within", value == 0 ? 1e-10 : tolerance * std::abs(value))) << label;
}

void expectShare(Value& result, Value& share) {
  const std::string& name = *share.find("of")->as<std::string>();
  const Numbers& draws = *result.find("draws")->find(name)->as<Numbers>();
  const double above = numberOr(share, "above", -infinity);
  const double below = numberOr(share, "below", infinity);
  const auto inside = std::ranges::count_if(draws, [&](double draw) { return draw > above && draw < below; });
  expectMatch("share of " + name, static_cast<double>(inside) / draws.size(), share, 0);
}

void check(Value& one) {
  Value* refuses = one.find("refuses");
  try {
    Value result = perform(findCall(*one.find("call")->as<std::string>()), *one.find("input"));
    ASSERT_FALSE(refuses) << "answered, but should refuse";
    for (auto& [path, wanted] : *one.find("expect")->as<Value::Object>()) {
      expectMatch(path, numberAt(result, path), wanted, numberOr(one, "tolerance", 0));
    }
    if (Value* shares = one.find("shares")) {
      for (Value& share : *shares->as<Value::List>()) expectShare(result, share);
    }
  } catch (const InputError& error) {
    const std::string field = error.field().substr(0, error.field().find_first_of(".["));
    const auto named = [&](Value& allowed) { return *allowed.as<std::string>() == field; };
    EXPECT_TRUE(refuses && std::ranges::any_of(*refuses->as<Value::List>(), named)) << field << ": " << error.what();
  }
}

std::vector<std::string> referenceFiles() {
  std::vector<std::string> stems;
  for (const auto& entry : std::filesystem::directory_iterator("tests/reference")) {
    if (entry.path().extension() == ".json") stems.push_back(entry.path().stem());
  }
  std::ranges::sort(stems);
  return stems;
}

class Reference : public testing::TestWithParam<std::string> {};

TEST_P(Reference, Matches) {
  Value cases = readJson("tests/reference/" + GetParam() + ".json");
  ASSERT_FALSE(cases.as<Value::List>()->empty());
  for (Value& one : *cases.as<Value::List>()) {
    SCOPED_TRACE(*one.find("name")->as<std::string>());
    check(one);
  }
}

INSTANTIATE_TEST_SUITE_P(All, Reference, testing::ValuesIn(referenceFiles()), [](const auto& file) {
  std::string name = file.param;
  std::ranges::replace(name, '-', '_');
  return name;
});

}  // namespace
}  // namespace credence
