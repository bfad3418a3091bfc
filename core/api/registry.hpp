#pragma once

#include <array>

#include "core/api/convert.hpp"
#include "core/api/job.hpp"

namespace credence {

/// Where the API runs a call: a quick one on the caller's thread unless it is large or overdue, the rest on workers.
BOOST_DEFINE_ENUM_CLASS(Pace, quick, slow, job)

/// An analysis with its types erased. A plain call has only `run`, and ignores the task.
struct Call {
  std::string_view name;
  Pace pace = Pace::quick;
  Value (*run)(Value& input, Task task) = nullptr;
  Value (*plan)(Value& input, Count attempt) = nullptr;
  Value (*combine)(Value& input, Count attempt, Value& parts) = nullptr;
  Value (*merge)(Value& parts) = nullptr;
  Value (*defaults)() = nullptr;
  std::string (*spellInput)(Declarations&) = nullptr;
  std::string (*spellResult)(Declarations&) = nullptr;
};

using Calls = std::vector<Call>;

const Calls& allCalls();
const Call& findCall(std::string_view name);

/// The TypeScript types of every call, with each call's pace and defaults.
Value describeCalls();

namespace detail {

template <class T>
T decoded(Value& value) {
  T out{};
  decode(value, out, "");
  return out;
}

template <class Result, class Input>
std::decay_t<Input> inputOf(Result (*)(Input));

template <class Input, class Result>
Call typedCall(std::string_view name, Pace pace) {
  return {.name = name,
          .pace = pace,
          .defaults = Converter<Input>::defaults,
          .spellInput = Converter<Input>::spell,
          .spellResult = Converter<Result>::spell};
}

}  // namespace detail

template <auto analysis>
Call bindCall(std::string_view name, Pace pace = Pace::quick) {
  using Input = decltype(detail::inputOf(analysis));
  Call call = detail::typedCall<Input, decltype(analysis(Input{}))>(name, pace);
  call.run = [](Value& input, Task) { return encode(analysis(detail::decoded<Input>(input))); };
  return call;
}

template <Job J>
Call bindJob(std::string_view name) {
  using Input = typename J::Input;
  using detail::decoded;
  Call call = detail::typedCall<Input, typename J::Result>(name, Pace::job);
  call.plan = [](Value& input, Count attempt) { return encode(J::plan(decoded<Input>(input), attempt)); };
  call.run = [](Value& input, Task task) { return encode(J::run(decoded<Input>(input), task)); };
  call.combine = [](Value& input, Count attempt, Value& parts) {
    return encode(J::combine(decoded<Input>(input), attempt, decoded<std::vector<typename J::Part>>(parts)));
  };
  if constexpr (requires { J::merge({}); }) {
    call.merge = [](Value& parts) { return encode(J::merge(decoded<std::vector<typename J::Part>>(parts))); };
  }
  return call;
}

// Each subject lists its calls in its own calls.cpp.
Calls meansCalls();
Calls proportionsCalls();
Calls probabilityCalls();
Calls planningCalls();
Calls bayesCalls();
Calls ordinalCalls();
Calls crossoverCalls();
Calls simulationCalls();

}  // namespace credence
