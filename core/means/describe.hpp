#pragma once

#include "core/means/box_plot.hpp"

namespace credence {

struct DescribeInput {
  Numbers x;
  /// Describes the logarithms of the values.
  bool log = false;
  double level = 0.95;
  /// Of the quantiles.
  Numbers probabilities{0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95};
  /// Roughly how many bars the histogram has, since their width is a round number. By default the data decide.
  std::optional<Count> bins;
};
BOOST_DESCRIBE_STRUCT(DescribeInput, (), (x, log, level, probabilities, bins))

struct Description {
  Count n = 0;
  Count missing = 0;
  double mean = 0;
  double median = 0;
  double min = 0;
  double max = 0;
  double q1 = 0;
  double q3 = 0;
  double sd = 0;
  /// The mean absolute difference over all pairs of values.
  double giniMeanDifference = 0;
  double meanAbsDevFromMean = 0;
  double meanAbsDevFromMedian = 0;
  /// Not rescaled to estimate a normal SD.
  double medianAbsDev = 0;
  /// For normal data. Values that do not vary have neither.
  std::optional<Interval> meanInterval;
  std::optional<Interval> sdInterval;
  Numbers quantiles;
  /// `x` holds the edges, one more than the counts in `y`. A bar includes its lower edge.
  Curve histogram;
  BoxPlot box;
};
BOOST_DESCRIBE_STRUCT(Description, (),
                      (n, missing, mean, median, min, max, q1, q3, sd, giniMeanDifference, meanAbsDevFromMean,
                       meanAbsDevFromMedian, medianAbsDev, meanInterval, sdInterval, quantiles, histogram, box))

Description describe(const DescribeInput& input);

}  // namespace credence
