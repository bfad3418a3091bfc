#pragma once
// Percentile intervals for an ordinal model's contrasts, by drawing whole subjects with replacement.

#include <functional>

#include "core/api/job.hpp"
#include "core/ordinal/two_conditions.hpp"

namespace credence {

struct BootstrapOptions {
  Count replicates = 2000;
  Count seed = 1;
};
BOOST_DESCRIBE_STRUCT(BootstrapOptions, (), (replicates, seed))

struct OrdinalBootstrapInput : OrdinalModelInput, BootstrapOptions {};
BOOST_DESCRIBE_STRUCT(OrdinalBootstrapInput, (OrdinalModelInput, BootstrapOptions), ())

struct TwoConditionsBootstrapInput : TwoConditionsInput, BootstrapOptions {};
BOOST_DESCRIBE_STRUCT(TwoConditionsBootstrapInput, (TwoConditionsInput, BootstrapOptions), ())

struct Resamples {
  /// For each resample that could be fitted: the measures of every condition, then the odds ratio of every contrast.
  std::optional<Numbers> values;
  Count separated = 0;
};
BOOST_DESCRIBE_STRUCT(Resamples, (), (values, separated))

/// The estimates are those of the fit to the data.
struct BootstrapContrast {
  Derived oddsRatio;
  std::vector<MeasureComparison> measures;
};
BOOST_DESCRIBE_STRUCT(BootstrapContrast, (), (oddsRatio, measures))

struct OrdinalBootstrap : BootstrapOptions {
  std::string method;
  double level = 0;
  /// Resamples that are left out, since they have a single level or lack a category.
  Count failed = 0;
  /// Resamples with separation. They count at their limit, since leaving them out would narrow the intervals.
  Count separated = 0;
  /// In the order of the model's own.
  std::vector<BootstrapContrast> contrasts;
};
BOOST_DESCRIBE_STRUCT(OrdinalBootstrap, (BootstrapOptions), (method, level, failed, separated, contrasts))

Plan planResamples(const OrdinalModelInput& rows, const BootstrapOptions& options);
Resamples runResamples(const OrdinalModelInput& rows, const BootstrapOptions& options, Task task);
OrdinalBootstrap combineResamples(const OrdinalModelInput& rows, const BootstrapOptions& options,
                                  const std::vector<Resamples>& parts);

template <class In, auto asRows>
struct BootstrapJob {
  using Input = In;
  using Part = Resamples;
  using Result = OrdinalBootstrap;

  static Plan plan(const Input& input, Count /*attempt*/) { return planResamples(asRows(input), input); }
  static Part run(const Input& input, Task task) { return runResamples(asRows(input), input, task); }
  static std::optional<Result> combine(const Input& input, Count /*attempt*/, const std::vector<Part>& parts) {
    return combineResamples(asRows(input), input, parts);
  }
};

using OrdinalBootstrapJob = BootstrapJob<OrdinalBootstrapInput, std::identity{}>;
using PairedBootstrapJob = BootstrapJob<TwoConditionsBootstrapInput, pairsAsRows>;
using TwoGroupBootstrapJob = BootstrapJob<TwoConditionsBootstrapInput, groupsAsRows>;

}  // namespace credence
