#pragma once
// Long work is a job of three pure functions, so its result does not depend on who runs which task:
//   Plan plan(const Input&, Count attempt)           checks the input and counts the tasks
//   Part run(const Input&, Task)                     one chain, or one block of studies
//   std::optional<Result> combine(const Input&, Count attempt, std::vector<Part>)
// An empty result asks for another attempt. A job that has no further attempt refuses its input instead.
// A job that streams has a fourth, and its `combine` also takes the parts of the first few tasks alone:
//   Part merge(std::vector<Part>)                    folds consecutive parts into one, from the left

#include "core/api/input.hpp"

namespace credence {

struct Plan {
  Count tasks = 0;
  bool streams = false;
};
BOOST_DESCRIBE_STRUCT(Plan, (), (tasks, streams))

struct Task {
  Count attempt = 0;
  Count index = 0;
};
BOOST_DESCRIBE_STRUCT(Task, (), (attempt, index))

template <class J>
concept Job = requires(const typename J::Input& input, std::vector<typename J::Part> parts) {
  { J::plan(input, Count{}) } -> std::same_as<Plan>;
  { J::run(input, Task{}) } -> std::same_as<typename J::Part>;
  { J::combine(input, Count{}, parts) } -> std::same_as<std::optional<typename J::Result>>;
};

/// Runs a whole job on this thread.
template <Job J>
typename J::Result runJob(const typename J::Input& input) {
  for (Count attempt = 0;; ++attempt) {
    const Plan plan = J::plan(input, attempt);
    std::vector<typename J::Part> parts;
    parts.reserve(plan.tasks);
    for (Count index = 0; index < plan.tasks; ++index) parts.push_back(J::run(input, {attempt, index}));
    if (auto result = J::combine(input, attempt, std::move(parts))) return *std::move(result);
  }
}

}  // namespace credence
