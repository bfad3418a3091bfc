#pragma once
// Wald and likelihood-ratio tests of the binary models.

#include "core/numerics/binary_regression.hpp"
#include "core/numerics/inference.hpp"

namespace credence {

struct WaldOptions {
  /// For the treatment effect. Every other test is two-sided.
  Alternative alternative = Alternative::twoSided;
  double level = 0.95;
};
BOOST_DESCRIBE_STRUCT(WaldOptions, (), (alternative, level))

/// A coefficient with its Wald test. It has numbers only if its status is `converged` or `boundary`.
struct ModelTerm {
  FitStatus status = FitStatus::failed;
  /// Of an infinite coefficient: 1 or −1.
  std::optional<double> sign;
  std::optional<double> estimate;
  std::optional<double> se;
  std::optional<double> z;
  std::optional<double> p;
  std::optional<double> lower;
  std::optional<double> upper;
  /// Under the logit link.
  std::optional<Estimate> oddsRatio;
};
BOOST_DESCRIBE_STRUCT(ModelTerm, (), (status, sign, estimate, se, z, p, lower, upper, oddsRatio))

ModelTerm waldTest(const Coefficient& coefficient, double level, Alternative alternative = Alternative::twoSided,
                   BinaryLink link = BinaryLink::logit);

struct LikelihoodRatio {
  double statistic = 0;
  Count df = 0;
  double p = 1;
};
BOOST_DESCRIBE_STRUCT(LikelihoodRatio, (), (statistic, df, p))

/// These hold even where a coefficient is infinite. Each is undefined if the data cannot tell its two models apart.
struct TransitionTests {
  /// One-sided by its signed root.
  std::optional<LikelihoodRatio> treatmentTest;
  /// That every history term is 0.
  std::optional<LikelihoodRatio> noHistory;
  /// That an earlier success and an earlier failure have the same effect, so that responses are independent.
  std::optional<LikelihoodRatio> equalHistory;
  double logLikelihood = 0;
};
BOOST_DESCRIBE_STRUCT(TransitionTests, (), (treatmentTest, noHistory, equalHistory, logLikelihood))

/// A transition model's columns are the intercept, the treatments, any others, and last the history: for each lag an
/// earlier success, then an earlier failure if `withFailures` is set.
struct TransitionLayout {
  std::size_t treatments = 1;
  std::size_t order = 1;
  bool withFailures = true;
};

TransitionTests testTransition(const BinaryDesign& design, const BinaryRegression& fit, TransitionLayout layout,
                               Alternative alternative);

}  // namespace credence
