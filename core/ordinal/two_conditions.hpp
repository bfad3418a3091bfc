#pragma once
// The forms of `ordinalModel` for two lists: pairs, and parallel groups.

#include "core/ordinal/ordinal_model.hpp"
#include "core/ordinal/rank_tests.hpp"

namespace credence {

struct TwoConditionsInput : OrderedSamples, MeasureOptions {
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(TwoConditionsInput, (OrderedSamples, MeasureOptions), (level))

/// The first condition is x, and the second y.
struct TwoConditions : OrdinalSummary, OrdinalContrast {
  Derived meanX;
  Derived meanY;
};
BOOST_DESCRIBE_STRUCT(TwoConditions, (OrdinalSummary, OrdinalContrast), (meanX, meanY))

/// The lists as long data. Both refuse, at "x" or "y", what the model cannot fit.
OrdinalModelInput pairsAsRows(const TwoConditionsInput& input);
OrdinalModelInput groupsAsRows(const TwoConditionsInput& input);

/// A subject with only one of its two values still counts.
TwoConditions pairedOrdinal(const TwoConditionsInput& input);
TwoConditions twoGroupOrdinal(const TwoConditionsInput& input);

/// The reciprocal is −1/x, so that higher values stay higher.
BOOST_DEFINE_ENUM_CLASS(MeasurementScale, raw, log, reciprocal)

struct RescaledPairs {
  Numbers x;
  Numbers y;
};
BOOST_DESCRIBE_STRUCT(RescaledPairs, (), (x, y))

struct RescaleInput : OrderedSamples {
  MeasurementScale scale = MeasurementScale::raw;
};
BOOST_DESCRIBE_STRUCT(RescaleInput, (OrderedSamples), (scale))

/// Both lists on another scale, gaps kept, to show which tests depend on it. Labels count from 1.
RescaledPairs rescale(const RescaleInput& input);

}  // namespace credence
