#pragma once

#include "core/planning/power_model.hpp"

namespace credence {

struct Solution {
  const PowerModel& model;
  const Allocation& allocation;
  Study study;
  /// The power that was asked for, if any was.
  std::optional<double> target;
};

/// The curves and the table around a solved plan. `effects` chooses the table's rows.
PowerSensitivity sensitivityOf(const Solution& solution, std::optional<Count> nStable,
                               const std::optional<Numbers>& effects);

}  // namespace credence
