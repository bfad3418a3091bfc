#pragma once

#include <functional>

#include "core/api/input.hpp"

namespace credence {

struct Search {
  double guess = 0;
  /// The likely size of the guess's error.
  double step = 1;
  double least = -infinity;
  double most = infinity;
};

/// Where an increasing function crosses zero. Empty if it does not within the range: never the range's end.
std::optional<double> findCrossing(const std::function<double(double)>& increasing, Search search);

/// The first count in [least, most] from which `holds` is true. The closer the guess, the fewer the evaluations.
std::optional<Count> firstCount(const std::function<bool(Count)>& holds, Count guess, Count least, Count most);

}  // namespace credence
