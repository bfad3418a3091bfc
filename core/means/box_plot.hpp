#pragma once

#include "core/api/input.hpp"

namespace credence {

struct BoxPlotInput {
  Numbers x;
  /// Finds the quartiles and fences among the logs. The results stay in the values' own units.
  bool log = false;
};
BOOST_DESCRIBE_STRUCT(BoxPlotInput, (), (x, log))

struct BoxPlot {
  Count n = 0;
  double q1 = 0;
  double median = 0;
  double q3 = 0;
  /// The furthest values within 1.5 interquartile ranges of the box.
  double lowerWhisker = 0;
  double upperWhisker = 0;
  /// The values in order; of a large sample, evenly spaced order statistics from the least to the greatest.
  Numbers dots;
};
BOOST_DESCRIBE_STRUCT(BoxPlot, (), (n, q1, median, q3, lowerWhisker, upperWhisker, dots))

BoxPlot boxPlot(const BoxPlotInput& input);

}  // namespace credence
