#pragma once
// A sample as the Bayesian models see it: checked, and then as a likelihood.

#include "core/bayes/student_t.hpp"
#include "core/means/box_plot.hpp"
#include "core/means/group.hpp"

namespace credence {

BOOST_DEFINE_ENUM_CLASS(DataFamily, studentT, normal)

inline constexpr Count mostModelledValues = 1'000'000;

struct ModelledSample {
  /// Where errors about its spread belong.
  std::string field;
  Group group;
  /// On the scale of the analysis. Empty for summary figures.
  Numbers ordered;
  /// How many values equal the middle one. Only a majority of ties matters, and it includes that value.
  Count ties = 0;
  bool log = false;

  /// In the values' own units. Absent for summary figures.
  [[nodiscard]] std::optional<BoxPlot> box() const;
  /// With ν near 1, the Student-t likelihood, integrated over the location, behaves as σ to this power near σ = 0.
  [[nodiscard]] Count powerNearZero() const { return group.n + 1 - 2 * ties; }
  [[noreturn]] void refuseTies() const;
};

ModelledSample modelledSample(std::string_view field, const Sample& sample, bool log);

/// One sample `x`; pairs `x` and `y`, as values or as summary figures with their `correlation`; or their `differences`.
struct SampleOrPairs {
  std::optional<Sample> x;
  std::optional<Sample> y;
  std::optional<double> correlation;
  std::optional<Sample> differences;
  bool log = false;
};
BOOST_DESCRIBE_STRUCT(SampleOrPairs, (), (x, y, correlation, differences, log))

/// Of pairs, their differences. Refuses a sample that does not vary.
ModelledSample modelledSample(const SampleOrPairs& input);

/// Student t unless another is chosen or there are only summary figures, which Student t cannot use.
DataFamily familyFor(std::optional<DataFamily> chosen, bool hasValues);

/// A sample's log likelihood, with lengths measured from a rough fit and in its scale.
class SampleLikelihood {
 public:
  SampleLikelihood(const ModelledSample& sample, DataFamily family);

  /// Measures lengths in another scale, which must be above 0.
  void rescale(double scale);

  /// All but −n log σ and, for Student t, `studentTConstant`.
  [[nodiscard]] StudentTKernel kernel(double location, double scale, double nu) const {
    if (!standard_.empty()) return studentTKernel(standard_, location, scale, nu);
    const double precision = 1 / (scale * scale);
    const double squares = (squares_ + weight * location * location) * precision;
    return {-squares / 2, -weight * location * precision, squares, 0};
  }

  /// Whether outliers make the SD so much larger than the fitted scale that the posterior may have a mode at each.
  [[nodiscard]] bool hasOutliers() const { return sd > 3 * fit.scale; }

  /// Its scale is 0 if the values are all equal.
  LocationScale fit;
  double sd;
  double n;
  /// The location's precision when σ is 1: n, except where one normal sample stands in for the difference of two.
  double weight;

 private:
  Numbers standard_;
  double squares_;
};

}  // namespace credence
