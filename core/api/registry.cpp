#include "core/api/registry.hpp"

#include <algorithm>

namespace credence {
namespace {

Value interfacesOf(Declarations& declarations) {
  return encode(Named<std::string>(declarations.byName.begin(), declarations.byName.end()));
}

}  // namespace

const Calls& allCalls() {
  static const Calls calls = [] {
    Calls all;
    for (const auto subject : {
             meansCalls,
             proportionsCalls,
             probabilityCalls,
             planningCalls,
             bayesCalls,
             ordinalCalls,
             crossoverCalls,
             simulationCalls,
         }) {
      all.append_range(subject());
    }
    return all;
  }();
  return calls;
}

const Call& findCall(std::string_view name) {
  const auto found = std::ranges::find(allCalls(), name, &Call::name);
  if (found == allCalls().end()) refuse("", "There is no call \"", name, "\".");
  return *found;
}

Value describeCalls() {
  Declarations inputs{.forInput = true};
  Declarations results;
  Value calls{Value::Object{}};
  for (const Call& call : allCalls()) {
    Value entry{Value::Object{}};
    entry.add("pace", encode(call.pace));
    entry.add("defaults", call.defaults());
    entry.add("input", Value(call.spellInput(inputs)));
    entry.add("result", Value(call.spellResult(results)));
    calls.add(call.name, std::move(entry));
  }
  Value description{Value::Object{}};
  description.add("calls", std::move(calls));
  description.add("inputs", interfacesOf(inputs));
  description.add("results", interfacesOf(results));
  return description;
}

}  // namespace credence
