#pragma once

#include "core/numerics/inference.hpp"

namespace credence {

struct BoxPlotInput {
  Numbers x;
  /// Finds the quartiles, fences and mean among the logs. The results stay in the values' own units.
  bool log = false;
};
BOOST_DESCRIBE_STRUCT(BoxPlotInput, (), (x, log))

struct BoxPlot {
  Count n = 0;
  double mean = 0;
  double q1 = 0;
  double median = 0;
  double q3 = 0;
  /// The furthest values within 1.5 interquartile ranges of the box.
  double lowerWhisker = 0;
  double upperWhisker = 0;
  /// The values in order; of a large sample, evenly spaced order statistics from the least to the greatest.
  Numbers dots;
  /// The share of values at or below each distinct dot, and its normal quantile wherever that is finite.
  Curve ecdf;
  Curve normalEcdf;
};
BOOST_DESCRIBE_STRUCT(BoxPlot, (), (n, mean, q1, median, q3, lowerWhisker, upperWhisker, dots, ecdf, normalEcdf))

BoxPlot boxPlot(const BoxPlotInput& input);

/// Of one or more values in order, which are logarithms if `log` is set.
BoxPlot boxOfSorted(const Numbers& ordered, bool log);

struct PairPlotInput {
  Numbers x;
  Numbers y;
  bool log = false;
};
BOOST_DESCRIBE_STRUCT(PairPlotInput, (), (x, y, log))

/// Of the complete pairs only.
struct PairPlot {
  BoxPlot x;
  BoxPlot y;
  /// x − y, or x / y on the log scale.
  BoxPlot differences;
  /// The pairs whose differences are the dots of `differences`.
  Curve pairs;
};
BOOST_DESCRIBE_STRUCT(PairPlot, (), (x, y, differences, pairs))

PairPlot pairPlot(const PairPlotInput& input);

}  // namespace credence
