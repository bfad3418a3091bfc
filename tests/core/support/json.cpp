#include "tests/core/support/json.hpp"

#include <fstream>
#include <sstream>

#include <boost/json/src.hpp>

namespace credence {
namespace {

Value valueOf(const boost::json::value& json) {
  if (json.is_bool()) return Value(json.get_bool());
  if (json.is_number()) return Value(json.to_number<double>());
  if (json.is_string()) return Value(std::string(json.get_string()));
  if (json.is_array()) {
    Value::List elements;
    for (const auto& element : json.get_array()) elements.push_back(valueOf(element));
    return Value(std::move(elements));
  }
  if (json.is_null()) return {};
  Value object{Value::Object{}};
  for (const auto& member : json.get_object()) object.add(member.key(), valueOf(member.value()));
  return object;
}

}  // namespace

Value readJson(const std::filesystem::path& file) {
  std::stringstream contents;
  contents << std::ifstream(file).rdbuf();
  boost::json::parse_options options;
#if BOOST_VERSION >= 108300
  options.numbers = boost::json::number_precision::precise;
#endif
  return valueOf(boost::json::parse(contents.str(), {}, options));
}

}  // namespace credence
