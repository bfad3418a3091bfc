#pragma once
// The populations from which simulated samples are drawn.

#include <span>

#include "core/simulation/quick_random.hpp"

namespace credence {

BOOST_DEFINE_ENUM_CLASS(PopulationShape, normal, logNormal, exponential, studentT, contaminated)

/// Each shape is in its standard form, and reads only its own options.
struct Population {
  PopulationShape distribution = PopulationShape::normal;
  double sdLog = 1;
  double df = 3;
  /// A standard normal in which this share of the values are outliers, themselves normal.
  double outlierShare = 0.1;
  double outlierMean = 0;
  double outlierSd = 10;
};
BOOST_DESCRIBE_STRUCT(Population, (), (distribution, sdLog, df, outlierShare, outlierMean, outlierSd))

void checkPopulation(const Population& population);
double meanOf(const Population& population);
void drawFrom(const Population& population, QuickRandom& random, std::span<double> values);

}  // namespace credence
